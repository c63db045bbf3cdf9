import type { httpRefusals } from '@fragua/contracts';
import type { RefusalTexts } from '@fragua/gateway/chat';
import type * as es from './es';

export const http: typeof es.http = {
  forbidden: {
    other_guild: 'This token belongs to another guild.',
    other_player: 'This token cannot act as that player.',
    weak_token: "This token's scope does not allow that.",
    made_by_token: 'A token that another token made cannot make more.',
    service: 'This token has no right to that.',
  },
  failed: 'Something failed on our side. Repeat the request with the same Idempotency-Key to learn what became of it.',
  keyReused: 'That Idempotency-Key was already used with other input or on another route. Send this with a new key.',
};

export const refusals: RefusalTexts<typeof httpRefusals> = {
  unauthorized: () => 'The token is missing, unknown, expired or revoked. Send it as “Authorization: Bearer TOKEN”.',
  not_found: () => 'There is nothing at that address. The routes are listed at /docs.',
  method_not_allowed: ({ allowed }, say) => `That route takes only ${say.list(allowed)}.`,
  malformed_request: ({ reason }) => `The request cannot be read: ${reason}.`,
  unsupported_media_type: ({ given }) =>
    `A body of “${given}” cannot be read. Send uncompressed JSON, with “Content-Type: application/json”.`,
  invalid_json: ({ reason }) => `The body is not valid JSON: ${reason}.`,
  too_deep: ({ limit }) => `The body is nested more than ${limit} levels deep.`,
  rate_limited: ({ per, limit, seconds }, say) =>
    `Too many requests: the limit is ${say.number(limit)} a minute for each ${per}. Try again in ${say.duration(seconds)}.`,
  too_many_streams: ({ limit }, say) => `${say.number(limit)} notice streams are open already. Close one first.`,
  cursor_expired: ({ days }) =>
    `The cursor is too old: events are kept for ${days} days. Read the state afresh, and start without a cursor.`,
  grant_limit: ({ kind, limit, left, seconds }, say) =>
    `This token grants up to ${say.number(limit)} ${kind === 'items' ? 'items' : say.asset(kind)} a day, and has ${say.number(left)} left. The day ends in ${say.duration(seconds)}.`,
  too_many_tokens: ({ limit }) => `This token has already made ${limit} tokens that are still valid. Revoke one first.`,
};
