import { decodeText } from '@fragua/text';
import { parse } from 'dotenv';
import { existsSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { isNatsUrl } from './bus/nats-url';
import { StartError } from './failure';

export type Environment = Readonly<Record<string, string | undefined>>;

const PORT_RANGE = 'must be a whole number from 0 to 65535';
export const portSchema = z
  .string()
  .regex(/^\d+$/, PORT_RANGE)
  .transform(Number)
  .pipe(z.number().max(65535, PORT_RANGE));

export function urlSchema(protocol: RegExp, example: string): z.ZodType<string, string> {
  return z
    .string()
    .refine(
      (text) => protocol.test(text) && URL.canParse(text.replace('@/', '@localhost/')),
      `must be a URL like ${example}`,
    );
}

/** What every process reads. */
export const configSchema = z.object({
  DATABASE_URL: urlSchema(/^postgres(ql)?:\/\//, 'postgres://user:password@localhost:5432/fragua').optional(),
  NATS_URL: z
    .string()
    .refine(isNatsUrl, 'must be a URL like nats://localhost:4222, or several with commas between them and one login')
    .optional(),
  NATS_CREDS: z.string().optional(),
  NATS_EVENTS_MB: z
    .string()
    .regex(/^[1-9]\d{0,7}$/, 'must be a whole number of megabytes, from 1 to 99999999')
    .transform(Number)
    .optional(),
  HOST: z.string().default('127.0.0.1'),
  PORT: portSchema.default(3000),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});
export type Config = z.infer<typeof configSchema>;

/** Adds the variables of `.env` to the environment; those already set win. */
export function loadDotEnv(file: string = '.env'): void {
  if (!existsSync(file)) return;
  for (const [name, value] of Object.entries(parse(decodeText(readFileSync(file)).text))) process.env[name] ??= value;
}

/** An empty variable counts as unset. The error names each wrong variable and never shows its value. */
export function readConfig<S extends z.ZodType>(schema: S, environment: Environment = process.env): z.output<S> {
  const given = Object.entries(environment).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new StartError(`${parsed.error.issues.map(({ path, message }) => `${path.join('.')} ${message}`).join('; ')}.`);
}

export function required(config: Config, name: 'DATABASE_URL' | 'NATS_URL'): string {
  const value = config[name];
  if (value === undefined) throw new StartError(`${name} is not set, and this program needs it.`);
  return value;
}
