import { z } from 'zod';

const none = z.object({});

/** What only HTTP callers meet. */
export const httpRefusals = {
  unauthorized: none,
  not_found: none,
  method_not_allowed: z.object({ allowed: z.array(z.string()) }),
  /** Not readable as HTTP: a broken URL, oversized headers, a body that never ended. */
  malformed_request: z.object({ reason: z.string() }),
  unsupported_media_type: z.object({ given: z.string() }),
  invalid_json: z.object({ reason: z.string() }),
  too_deep: z.object({ limit: z.int() }),
  rate_limited: z.object({ per: z.enum(['player', 'token']), limit: z.int(), seconds: z.int() }),
  too_many_streams: z.object({ limit: z.int() }),
  too_many_tokens: z.object({ limit: z.int() }),
  /** A granting token would pass its daily limit of that kind. The day ends in `seconds`. */
  grant_limit: z.object({
    kind: z.enum(['coins', 'gems', 'xp', 'items']),
    limit: z.int(),
    left: z.int(),
    seconds: z.int(),
  }),
  /** Events behind the cursor are gone, as the log keeps them for this many days. */
  cursor_expired: z.object({ days: z.int() }),
};
