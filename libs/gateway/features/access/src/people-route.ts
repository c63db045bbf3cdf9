import { tablesOfGateway } from '@fragua/gateway/core';
import { GUILD, route } from '@fragua/gateway/http';
import { done, idSchema, pageFields, pagingFields } from '@fragua/kernel';
import { sql } from 'kysely';
import { z } from 'zod';

const TAG = 'players';

const personSchema = z.object({
  user: z.string(),
  name: z.string().nullable(),
  player: z.string().describe('The random id by which public events name this user.'),
});

export const peopleRoute = route({
  id: 'listPlayers',
  method: 'GET',
  path: `${GUILD}/players`,
  tag: TAG,
  summary: 'The people whom the guild knows, by user id.',
  access: 'observe',
  input: z.object({
    search: z
      .string()
      .max(100)
      .regex(/^[^\0]*$/, 'must not hold a NUL')
      .default('')
      .describe('Part of a name or of a user id.'),
    player: idSchema.optional().describe('Only the person behind this player id of a public event.'),
    ...pagingFields,
  }),
  reply: z.object(pageFields(personSchema)),
  async run({ api, guild, input: { search, player, cursor = '0', limit } }) {
    const [place, after] = cursor.split(':');
    const matching = tablesOfGateway(api.gateway.database)
      .selectFrom('people')
      .select(['user_id as user', 'name', 'player'])
      .where('guild', '=', guild)
      .where('user_id', '>', after ?? '')
      .where(sql<boolean>`strpos(lower(user_id || ' ' || coalesce(name, '')), lower(${search})) > 0`)
      .orderBy('user_id')
      .limit(limit + 1)
      .offset(after === undefined ? Number(place) : 0);
    const found = await (player === undefined ? matching : matching.where('player', '=', player)).execute();
    const rows = found.slice(0, limit);
    return done({ rows, next: found.length > limit ? `0:${rows.at(-1)?.user}` : null });
  },
});
