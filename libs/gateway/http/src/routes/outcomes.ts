import { refuse } from '@fragua/contracts';
import { z } from 'zod';
import { deferred, isNoVerdict } from '../requests/deferral';
import { GUILD, route, type Route } from '../route';

const TAG = 'outcomes';

/** @param routes those whose requests it can finish */
export function outcomeRoute(routes: readonly Route[]): Route {
  return route({
    id: 'getOutcome',
    method: 'GET',
    path: `${GUILD}/requests/{id}`,
    tag: TAG,
    summary: 'The outcome of a request that was answered with 202.',
    description:
      'It answers as the first route would have, or 202 again. Only the token that sent the request sees it.',
    access: 'write',
    right: 'grant',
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
      const first = routes.find((candidate) => candidate.id === kept?.route);
      if (!first || kept?.token !== bearer.grant.id) return refuse('not_found', {});
      if (first.outcome) return first.outcome(api, id);

      const { params, user = '', given } = kept;
      const result = await first.run({ ...asked, params, user, given, input: first.input.parse(given), id });
      if (result.status === 'pending') return deferred(first, id, asked.language, result.data);
      return isNoVerdict(first, result) ? deferred(first, id, asked.language) : result;
    },
  });
}
