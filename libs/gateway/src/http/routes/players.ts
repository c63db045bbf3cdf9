import { combat, economy, inventory, match } from '@fragua/contracts';
import { type Contract, done, idSchema, pageFields, pagingFields } from '@fragua/kernel';
import { sql } from 'kysely';
import { z } from 'zod';
import { allRows } from '../../guilds/pages';
import { GUILD, PLAYER, type Route, route } from '../route';
import { routeOf } from './contracts';

const TAG = 'players';

/** A second, shorter address for a contract that most callers need. */
function shortcut(id: string, path: string, contract: Contract, more: Partial<Route> = {}): Route {
  return { ...routeOf(contract), id, path, tag: TAG, ...more };
}

const wholeBag = route({
  id: 'getInventory',
  method: 'GET',
  path: `${PLAYER}/inventory`,
  tag: TAG,
  summary: "All that is in a player's bag. Worn gear is not.",
  access: 'guild',
  input: z.object({}),
  reply: z.object({ items: z.array(z.object({ item: z.string(), quantity: z.int() })) }),
  async run({ api: { gateway }, bearer, guild, user }) {
    const player = await gateway.people.playerOf(guild, user);
    const rows = await allRows((paging) => gateway.ask(inventory.bag, guild, { player, ...paging }, bearer.actor));
    return rows.status === 'refused'
      ? rows
      : done({ items: rows.data.map(({ item, quantity }) => ({ item, quantity })) });
  },
});

const personSchema = z.object({
  user: z.string(),
  name: z.string().nullable(),
  player: z.string().describe('The random id by which public events name this user.'),
});

const people = route({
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
    const { rows: found } = await sql<z.infer<typeof personSchema>>`
      select user_id as user, name, player from gateway.people
      where guild = ${guild} and user_id > ${after ?? ''} ${player === undefined ? sql`` : sql`and player = ${player}`}
        and strpos(lower(user_id || ' ' || coalesce(name, '')), lower(${search})) > 0
      order by user_id limit ${limit + 1} offset ${after === undefined ? Number(place) : 0}`.execute(
      api.gateway.database,
    );
    const rows = found.slice(0, limit);
    return done({ rows, next: found.length > limit ? `0:${rows.at(-1)?.user}` : null });
  },
});

export function playerRoutes(): Route[] {
  return [
    people,
    shortcut('grant', `${PLAYER}/grants`, economy.grant, { example: { coins: 100 } }),
    shortcut('purchase', `${PLAYER}/purchases`, economy.buy, { example: { item: 'espada_hierro', quantity: 1 } }),
    shortcut('getWallet', `${PLAYER}/wallet`, economy.wallet),
    wholeBag,
    shortcut('getProfile', `${PLAYER}/profile`, combat.profile),
    shortcut('getDuel', `${PLAYER}/duel`, match.duel),
    shortcut('getMob', `${GUILD}/mobs/{key}`, combat.scaledMob, { tag: 'world', fromPath: { name: 'key' } }),
  ];
}
