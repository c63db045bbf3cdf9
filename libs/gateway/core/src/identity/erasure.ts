import { DAY, type GuildId, type Instant } from '@fragua/kernel';
import type { Database } from '@fragua/runtime';
import type { Gateway } from '../gateway';
import { tablesOfGateway } from '../tables';
import { PERSON, type UserId } from './people';
import { newStandIn } from './stand-in';
import { erasedIn, removeOrphans, removeOwnRows } from './traces';

/** How long an erased person cannot start afresh, which would bring another `daily` and reset every limit per player. */
export const ERASURE_WAIT = 7 * DAY;
const AT_A_TIME = 2000;

/**
 * Cuts the link between people and their players, and returns how many there were. The events stay, under a random id
 * that now leads to nobody, so the books still balance. If it is cut short, running it again completes it.
 */
export async function erase(gateway: Gateway, guild: GuildId, who: { user: UserId } | 'everyone'): Promise<number> {
  const { database, people, clock } = gateway;
  const until = clock.now() + ERASURE_WAIT;
  let erased = 0;
  for (let last = AT_A_TIME; last === AT_A_TIME; erased += last) {
    last = await database.transaction().execute(async (within) => {
      const tables = tablesOfGateway(within);
      const all = tables.selectFrom('people').select('player').where('guild', '=', guild).limit(AT_A_TIME);
      const chosen = who === 'everyone' ? all : all.where('user_id', '=', who.user);
      const rows = await tables.deleteFrom('people').where('player', 'in', chosen).returning(PERSON).execute();
      if (rows.length === 0) return 0;
      await tables
        .insertInto('erasures')
        .values(
          rows.map(({ user }) => ({ hash: people.markOf(guild, user), stand_in: newStandIn(until), expires: until })),
        )
        .onConflict((conflict) =>
          conflict.column('hash').doUpdateSet(({ ref }) => ({ stand_in: ref('excluded.stand_in'), expires: until })),
        )
        .execute();
      await removeOwnRows(within, rows);
      await gateway.cleanUps.erasing(within, erasedIn(guild, rows));
      return rows.length;
    });
    if (last > 0) people.announceErasure(guild);
  }
  return erased;
}

export async function forgetErasures(database: Database, now: Instant): Promise<void> {
  await tablesOfGateway(database).deleteFrom('erasures').where('expires', '<=', now).execute();
  await removeOrphans(database);
}
