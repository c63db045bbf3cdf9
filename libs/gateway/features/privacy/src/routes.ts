import { refuse } from '@fragua/contracts';
import { erase, Erasures } from '@fragua/gateway/core';
import { GUILD, route } from '@fragua/gateway/http';
import { done, idSchema } from '@fragua/kernel';
import { z } from 'zod';

export const erasureRoute = route({
  id: 'erasePeople',
  method: 'POST',
  path: `${GUILD}/erasures`,
  tag: 'players',
  summary: "Erases the id and name of one of the guild's people, or of all, for good.",
  description: 'They lose all that they had, and can start afresh after 7 days. Repeating it is harmless.',
  access: 'operator',
  input: z
    .strictObject({ user: idSchema.optional(), everyone: z.literal(true).optional() })
    .refine(({ user, everyone }) => (user === undefined) !== (everyone === undefined), {
      path: ['user'],
      error: 'give either "user" or "everyone": true',
    }),
  reply: z.object({ erased: z.int().describe('How many people this request erased.') }),
  run: async ({ api, guild, id, input: { user } }) =>
    done({ erased: await erase(api.gateway, guild, user === undefined ? 'everyone' : { user }, id, 'operator') }),
  async outcome({ gateway }, id) {
    const erased = await gateway.get(Erasures).finish(id);
    return erased === undefined ? refuse('not_found', {}) : done({ erased });
  },
});
