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

export const httpConfigFields = {
  FRAGUA_API_TOKEN: z
    .string()
    .regex(/^[\x21-\x7e]+$/, 'must be printable ASCII without spaces')
    .optional(),
  /** Where browsers reach the gateway, when that is not the address on which it listens. */
  PUBLIC_URL: z
    .string()
    .refine(isPlainWebUrl, 'must be a URL like https://fragua.example.org')
    .transform((url) => url.replace(/\/+$/, ''))
    .optional(),
  FRAGUA_PLAYER_RATE_LIMIT: perMinute(3000),
  FRAGUA_TOKEN_RATE_LIMIT: perMinute(6000),
};
