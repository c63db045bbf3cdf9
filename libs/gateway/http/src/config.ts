import { type Config, configSchema } from '@fragua/runtime';
import { z } from 'zod';

function perMinute(usual: number): z.ZodType<number, string | undefined> {
  return z
    .string()
    .regex(/^\d{1,9}$/, 'must be a whole number of requests a minute, or 0 for no limit')
    .transform(Number)
    .default(usual);
}

function isPlainWebUrl(text: string): boolean {
  return /^https?:\/\/[^\s?#@]{1,300}$/.test(text) && URL.canParse(text);
}

const tokenSchema = z
  .string()
  .regex(/^[\x21-\x7e]+$/, 'must be printable ASCII without spaces')
  .optional();

export const httpConfigFields = {
  FRAGUA_API_TOKEN: tokenSchema,
  /** Opens `/metrics` and nothing else, so that Prometheus need not hold the operator's. */
  FRAGUA_METRICS_TOKEN: tokenSchema,
  /** A role that may read every service's events, where the gateway's own may not. */
  AUDIT_DATABASE_URL: configSchema.shape.DATABASE_URL,
  /** Where browsers reach the gateway, when that is not the address on which it listens. */
  PUBLIC_URL: z
    .string()
    .refine(isPlainWebUrl, 'must be a URL like https://fragua.example.org')
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  FRAGUA_PLAYER_RATE_LIMIT: perMinute(3000),
  FRAGUA_TOKEN_RATE_LIMIT: perMinute(6000),
};

export type HttpConfig = Config & z.infer<z.ZodObject<typeof httpConfigFields>>;

/** What one server is started with. It is also the token under which Nest provides it. */
export abstract class HttpOptions {
  abstract readonly config: HttpConfig;
  abstract readonly operatorToken: string;
}
