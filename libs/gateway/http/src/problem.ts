import { type CurrencyLooks, looksOf, type RefusalCode } from '@fragua/contracts';
import { COMMON_TEXTS, Phrasing, RefusalBook } from '@fragua/gateway/chat';
import { type Gateway, isPlayerId, type Person, stringsIn } from '@fragua/gateway/core';
import type { GuildId, Language, Refusal } from '@fragua/kernel';
import type { FastifyReply } from 'fastify';
import { type IncomingHttpHeaders, STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { FORBIDDEN_REASONS } from './access/bearer';
import { httpRefusalTexts, httpTexts } from './texts';

export const PROBLEM_TYPE = 'application/problem+json';

export const problemSchema = z.object({
  type: z.literal('about:blank'),
  title: z.string().describe('The name of the HTTP status.'),
  status: z.int(),
  code: z.string().describe('Stable, and the same as in chat. Branch on this.'),
  detail: z.string().describe('What is wrong, for people: in Spanish if Accept-Language prefers it, else in English.'),
  details: z.record(z.string(), z.unknown()).describe('The facts of the refusal. Each code has its own.'),
});
export type Problem = z.infer<typeof problemSchema>;

const STATUSES: Partial<Record<RefusalCode, number>> = {
  invalid_json: 400,
  malformed_request: 400,
  too_deep: 400,
  unauthorized: 401,
  forbidden: 403,
  not_yours: 403,
  not_seller: 403,
  no_duel: 404,
  no_raid: 404,
  no_season: 404,
  not_found: 404,
  method_not_allowed: 405,
  cursor_expired: 410,
  too_large: 413,
  too_heavy: 413,
  unsupported_media_type: 415,
  ambiguous: 422,
  idempotency_conflict: 422,
  rate_limited: 429,
  too_many_streams: 429,
  internal_error: 500,
  import_incomplete: 503,
  overloaded: 503,
  unavailable: 503,
};

/** Whatever else the rules refuse conflicts with the state of the game. */
export function statusOf(code: string): number {
  const fixed: Partial<Record<string, number>> = STATUSES;
  return fixed[code] ?? (code.startsWith('unknown_') ? 404 : code.startsWith('invalid_') ? 422 : 409);
}

export function languageOf(headers: IncomingHttpHeaders): Language {
  return /(?:^|,)\s*(es|en)\b/i.exec(headers['accept-language'] ?? '')?.[1]?.toLowerCase() === 'es' ? 'es' : 'en';
}

/** What it takes to word a refusal. Without a guild there are only those of HTTP itself and the common ones. */
export interface Wordings {
  readonly book?: RefusalBook;
  readonly prefix?: string;
  readonly looks?: CurrencyLooks;
  readonly people?: Map<string, Person>;
}

const OWN_BOOK = new RefusalBook([httpRefusalTexts]);

function detailOf(
  refusal: Refusal,
  language: Language,
  { book = OWN_BOOK, prefix = '!', looks, people = new Map() }: Wordings,
): string {
  const texts = httpTexts[language];
  const { code, details } = refusal;
  if (code === 'internal_error') return texts.failed;
  if (code === 'idempotency_conflict') return texts.keyReused;
  if (code === 'forbidden' && details['needs'] === undefined)
    return texts.forbidden[FORBIDDEN_REASONS.find((reason) => reason === details['reason']) ?? 'service'];
  const nobody = { guild: '', user: '', admin: false };
  return book.textOf(
    refusal,
    new Phrasing(language, COMMON_TEXTS[language].units, prefix, nobody, { items: new Map(), people }, looks),
  );
}

export function problemOf(refusal: Refusal, language: Language, wordings: Wordings = {}): Problem {
  const { code, details } = refusal;
  const status = statusOf(code);
  const detail = detailOf(refusal, language, wordings);
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail, details };
}

/** For what a guild's rules refuse: it names people by user id, and commands with the guild's prefix. */
export async function problemIn(
  gateway: Gateway,
  guild: GuildId,
  refusal: Refusal,
  language: Language,
): Promise<Problem> {
  const people = await gateway.people.behind(guild, stringsIn(refusal.details).filter(isPlayerId));
  const settings = await gateway.settings.of(guild);
  const details = problemSchema.shape.details.parse(await gateway.people.reveal(guild, refusal.details));
  const wordings = { book: gateway.get(RefusalBook), prefix: settings.prefix, looks: looksOf(settings), people };
  return { ...problemOf(refusal, language, wordings), details };
}

export function sendProblem(reply: FastifyReply, problem: Problem): FastifyReply {
  const { status, code, details } = problem;
  const { seconds, allowed } = details;
  if (typeof seconds === 'number') reply.header('retry-after', Math.ceil(seconds));
  else if (status === 429 || status === 503) reply.header('retry-after', 1);
  if (code === 'unauthorized') reply.header('www-authenticate', 'Bearer');
  if (code === 'method_not_allowed' && Array.isArray(allowed)) reply.header('allow', allowed.join(', '));
  return reply.code(status).type(PROBLEM_TYPE).header('cache-control', 'no-store').send(JSON.stringify(problem));
}

export function sendRefusal(reply: FastifyReply, refusal: Refusal, wordings?: Wordings): FastifyReply {
  return sendProblem(reply, problemOf(refusal, languageOf(reply.request.raw.headers), wordings));
}
