import { DAY, type GuildId } from '@fragua/kernel';
import { sql } from 'kysely';
import type { Gateway } from '../gateway';
import type { Person, UserId } from './people';
import { newStandIn } from './stand-in';
import { removeOrphans, removeTraces } from './traces';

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
      const { rows } = await sql<Person>`
        delete from gateway.people where player in (
          select player from gateway.people
          where guild = ${guild} ${who === 'everyone' ? sql`` : sql`and user_id = ${who.user}`} limit ${AT_A_TIME})
        returning player, user_id as user, name`.execute(within);
      if (rows.length === 0) return 0;
      await sql`
        insert into gateway.erasures (hash, stand_in, expires)
        select *, ${until}::bigint from unnest(
          ${rows.map(({ user }) => people.markOf(guild, user))}::text[], ${rows.map(() => newStandIn(until))}::text[])
        on conflict (hash) do update set stand_in = excluded.stand_in, expires = excluded.expires`.execute(within);
      await removeTraces(within, guild, rows);
      return rows.length;
    });
    if (last > 0) people.announceErasure(guild);
  }
  return erased;
}

export async function forgetErasures({ database, clock }: Gateway): Promise<void> {
  await sql`delete from gateway.erasures where expires <= ${clock.now()}`.execute(database);
  await removeOrphans(database);
}
