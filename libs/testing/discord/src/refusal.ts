import type { z } from 'zod';

/** An error answer of Discord's API that a correct bot can also meet, such as a missing permission. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

/** An error answer that only a faulty bot can get. It is recorded, and fails the test. */
export class Violation extends Refusal {}

export const invalidForm = (why: string): Violation => new Violation(400, 50035, why);

export function parseForm<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw invalidForm(
    parsed.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`).join('; '),
  );
}
