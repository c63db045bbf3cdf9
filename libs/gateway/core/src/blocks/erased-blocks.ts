import { playerBlocked, playerUnblocked } from '@fragua/contracts';
import type { GuildId, Instant, PlayerId } from '@fragua/kernel';
import { anyOf, type Database } from '@fragua/runtime';
import { sql } from 'kysely';
import { tablesOfGateway } from '../tables';
import { holds } from './blocklist';

/**
 * Within an erasure. A block keeps its mark and its end, and loses its player and its reason. That player stays off the
 * boards, in a row that leads to no mark.
 */
export async function detachBlocks(
  within: Database,
  guild: GuildId,
  players: readonly PlayerId[],
  marks: readonly string[],
  now: Instant,
): Promise<void> {
  const tables = tablesOfGateway(within);
  const blocks = await tables
    .selectFrom('blocks')
    .select(['holder', 'until'])
    .where('hash', '=', anyOf(marks))
    .execute();
  const struck = blocks.flatMap((block) =>
    block.holder !== null && holds(block, now) ? { guild, former: block.holder } : [],
  );
  if (struck.length > 0)
    await tables
      .insertInto('struck_off')
      .values(struck)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  await tables
    .updateTable('blocks')
    .set({ holder: null, reason: null, due: null })
    .where('hash', '=', anyOf(marks))
    .execute();
  await tables
    .updateTable('blocks')
    .set({ author: null })
    .where('guild', '=', guild)
    .where('author', '=', anyOf(players))
    .execute();
  // The `case` keeps Postgres from looking into other events, whose text it may be unable to read as JSON.
  await sql`
    update gateway.log set data = (data::jsonb #- '{data,reason}')::json
    where guild = ${guild} and case when type in (${playerBlocked.name}, ${playerUnblocked.name})
      then data #>> '{data,player}' = any(${players}::text[]) end`.execute(within);
}
