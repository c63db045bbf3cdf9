import { tablesOfGateway } from '@fragua/gateway/core';
import { GUILD, route } from '@fragua/gateway/http';
import { done, idSchema, pageFields, pagingFields } from '@fragua/kernel';
import { anyOf } from '@fragua/runtime';
import { type RawBuilder, sql } from 'kysely';
import { z } from 'zod';

const TAG = 'players';

const personSchema = z.object({
  user: z.string(),
  name: z.string().nullable(),
  player: z.string().describe('The random id by which public events name this user.'),
});

const MAX_NAMES = 50;

const searchSchema = z
  .string()
  .max(100)
  .regex(/^[^\0]*$/, 'must not hold a NUL')
  .default('')
  .describe('Part of a name or of a user id.');

function matches(search: string): RawBuilder<boolean> {
  return sql<boolean>`strpos(lower(user_id || ' ' || coalesce(name, '')), lower(${search})) > 0`;
}

export const namesRoute = route({
  id: 'listNames',
  method: 'GET',
  path: `${GUILD}/names`,
  tag: TAG,
  summary: "The names of up to 50 of the guild's players, to show them or to find one.",
  access: 'guild',
  input: z.object({
    search: searchSchema,
    users: z.array(idSchema).max(MAX_NAMES).optional().describe('Only these.'),
    limit: z.int().min(1).max(MAX_NAMES).default(MAX_NAMES),
  }),
  reply: z.object({ rows: z.array(personSchema.omit({ player: true })) }),
  async run({ api, guild, input: { search, users, limit } }) {
    const rows = await tablesOfGateway(api.gateway.database)
      .selectFrom('people')
      .select(['user_id as user', 'name'])
      .where('guild', '=', guild)
      .where(matches(search))
      .$if(users !== undefined, (some) => some.where('user_id', '=', anyOf(users ?? [])))
      .orderBy(sql`length(coalesce(name, user_id))`)
      .orderBy('user_id')
      .limit(limit)
      .execute();
    return done({ rows });
  },
});

export const peopleRoute = route({
  id: 'listPlayers',
  method: 'GET',
  path: `${GUILD}/players`,
  tag: TAG,
  summary: 'The people whom the guild knows, by user id.',
  access: 'observe',
  input: z.object({
    search: searchSchema,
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
      .where(matches(search))
      .orderBy('user_id')
      .limit(limit + 1)
      .offset(after === undefined ? Number(place) : 0);
    const found = await (player === undefined ? matching : matching.where('player', '=', player)).execute();
    const rows = found.slice(0, limit);
    return done({ rows, next: found.length > limit ? `0:${rows.at(-1)?.user}` : null });
  },
});
