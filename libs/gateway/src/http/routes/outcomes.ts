import { refuse } from '@fragua/contracts';
import { idSchema } from '@fragua/kernel';
import { z } from 'zod';
import { viewSchema } from '../../chat/view';
import { forbid } from '../access/bearer';
import { deferred, isNoVerdict } from '../requests/deferral';
import { GUILD, route } from '../route';
import { runAudit } from './audit-run';

const TAG = 'outcomes';

const outcome = route({
  id: 'getOutcome',
  method: 'GET',
  path: `${GUILD}/requests/{id}`,
  tag: TAG,
  summary: 'The outcome of a request that was answered with 202.',
  description: 'It answers as the first route would have, or 202 again. Only the token that sent the request sees it.',
  access: 'write',
  input: z.object({}),
  reply: z.looseObject({}),
  mayDefer: true,
  refusals: ['not_found'],
  async run(asked) {
    const {
      api,
      bearer,
      guild,
      params: { id = '' },
    } = asked;
    const kept = await api.pending.find(guild, id);
    const first = api.routes.find((candidate) => candidate.id === kept?.route);
    if (!first || kept?.token !== bearer.grant.id) return refuse('not_found', {});

    const { params, user = '', given } = kept;
    const result = await first.run({ ...asked, params, user, given, input: first.input.parse(given), id });
    if (result.status === 'pending') return deferred(first, id, asked.language, result.data);
    return isNoVerdict(first, result) ? deferred(first, id, asked.language) : result;
  },
});

export const noticeSchema = z.object({
  id: z.string().describe('The same if a notice comes twice.'),
  type: z.string().describe('The public event that caused it.'),
  user: z.string(),
  view: viewSchema,
});

const notices = route({
  id: 'streamNotices',
  method: 'GET',
  path: `${GUILD}/notices`,
  tag: TAG,
  summary: "Server-sent events: what the guild's players are told without having asked.",
  description:
    "Each event is named `notice`, and its data is a `Notice` as JSON. A player's token gets only its own. Nothing is replayed after a reconnection.",
  access: 'guild',
  input: z.object({ user: idSchema.optional().describe("Only this user's notices.") }),
  reply: noticeSchema,
  answers: 'stream',
  refusals: ['too_many_streams'],
  async run({ api: { streams }, bearer, guild, input }) {
    const own = bearer.grant.scope === 'player' ? (bearer.grant.user ?? '') : undefined;
    const user = input.user ?? own;
    if (own !== undefined && user !== own) return forbid('other_player');
    return (
      streams.barred(bearer) ?? {
        status: 'streamed',
        start: (reply) => streams.open(guild, { bearer, user, response: reply.hijack().raw }),
      }
    );
  },
});

const books = route({
  id: 'audit',
  method: 'GET',
  path: '/v1/audit',
  tag: TAG,
  summary: 'Checks from the raw events of every guild that nothing was lost or duplicated.',
  access: 'operator',
  input: z.object({}),
  reply: z.object({
    ok: z.boolean(),
    openExchanges: z.int().describe('Exchanges on their way. Their goods count as in flight.'),
    problems: z.array(z.looseObject({ guild: z.string(), code: z.string(), message: z.string() })),
    guilds: z.int(),
    events: z.int(),
  }),
  run: ({ api }) => runAudit(api),
});

export const outcomeRoutes = [outcome, notices, books];
