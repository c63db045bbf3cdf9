import { playerBlocked, playerUnblocked } from '@fragua/contracts';
import type { Instant } from '@fragua/kernel';
import { anyOf, type Database } from '@fragua/runtime';
import { sql } from 'kysely';
import type { Erased } from '../clean-ups';
import { tablesOfGateway } from '../tables';
import { holds } from './blocklist';

/**
 * Within an erasure. A block keeps its mark and its end, and loses its player and its reason. That player stays off the
 * boards, in a row that leads to no mark.
 */
export async function detachBlocks(
  within: Database,
  erased: Erased,
  marks: readonly string[],
  now: Instant,
): Promise<void> {
  const { guild, players } = erased;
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
    .set({ author: null, reason: null })
    .where('guild', '=', guild)
    .where('author', '=', anyOf(players))
    .execute();
  await clearReasons(within, erased);
}

/** As the staff log does, it clears those by or about these people, and any other that names them. */
async function clearReasons(within: Database, { guild, players, holdsIdOrName }: Erased): Promise<void> {
  const tables = tablesOfGateway(within);
  const types = [playerBlocked.name, playerUnblocked.name];
  const blocks = await tables.selectFrom('blocks').select(['hash', 'reason']).where('guild', '=', guild).execute();
  const naming = blocks.flatMap(({ hash, reason }) => (reason !== null && holdsIdOrName(reason) ? hash : []));
  await tables.updateTable('blocks').set({ reason: null }).where('hash', '=', anyOf(naming)).execute();

  // Only these events are looked into, as Postgres may be unable to read the text of others as JSON.
  const { rows } = await sql<{ position: number; player: string | null; author: string | null; reason: string | null }>`
    select position, data #>> '{data,player}' as player, data #>> '{data,by}' as author, data #>> '{data,reason}' as reason
    from gateway.log where guild = ${guild} and type = any(${types}::text[])`.execute(within);
  const gone = new Set<string | null>(players);
  const theirs = rows.flatMap(({ position, player, author, reason }) =>
    reason !== null && (gone.has(player) || gone.has(author) || holdsIdOrName(reason)) ? String(position) : [],
  );
  await sql`
    update gateway.log set data = (data::jsonb #- '{data,reason}')::json
    where guild = ${guild} and position = any(${theirs}::text[]::bigint[])`.execute(within);
}
