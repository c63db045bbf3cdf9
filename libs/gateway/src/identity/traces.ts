import type { GuildId } from '@fragua/kernel';
import { type Database, idOf, type Table, tablesOf } from '@fragua/runtime';
import { sql } from 'kysely';
import { GATEWAY_SCHEMA } from '../migrations';
import type { Person } from './people';

/** A Discord id stands for its user wherever it appears. An id like `7` or `ana` does so only in a mention. */
const NAMED = /(?:@!?|%40(?:%21)?)([\w-]+)|(\d{17,20})/g;
const QUOTED = /"([\w-]{1,64})"(?!:)/g;

/** The gateway's tables whose rows each belong to a player. To have a `player` column is to be exported and erased. */
export async function playersTables(database: Database): Promise<Table[]> {
  const tables = await tablesOf(database, [GATEWAY_SCHEMA]);
  return tables.filter(({ name, columns }) => name !== 'people' && columns.some((column) => column.name === 'player'));
}

/** Removes the rows of these people, and those of others that name them. */
export async function removeTraces(within: Database, guild: GuildId, people: readonly Person[]): Promise<void> {
  const players = people.map(({ player }) => player);
  for (const table of await playersTables(within))
    await sql`delete from ${idOf(table)} where player = any(${players}::text[])`.execute(within);

  const users = new Set(people.map(({ user }) => user));
  const names = people.flatMap(({ name }) => name ?? []);
  const holdsId = (text: string): boolean =>
    [...text.matchAll(NAMED), ...text.matchAll(QUOTED)].some(([, one, other]) => users.has(one ?? other ?? ''));
  const holdsEither = (text: string): boolean => holdsId(text) || names.some((name) => holdsWord(text, name));
  const among = async (table: string, column: string, holds: typeof holdsId, which = sql`true`): Promise<string[]> => {
    const { rows } = await sql<{ id: string; text: string }>`
      select id, ${sql.id(column)} as text from ${sql.id(GATEWAY_SCHEMA, table)}
      where guild = ${guild} and ${sql.id(column)} is not null and ${which}`.execute(within);
    return rows.filter(({ text }) => holds(text)).map(({ id }) => id);
  };

  // The commands themselves still finish; only the way to their late replies goes.
  const requests = await among('pending_requests', 'request', holdsId);
  await sql`delete from gateway.pending_requests where id = any(${requests}::text[])`.execute(within);
  // A role that someone has paid for names nobody else, and a name that looks like part of it must not cancel it.
  const parcels = await among('discord_deliveries', 'parcel', holdsEither, sql`kind in ('notice', 'reply')`);
  await sql`update gateway.discord_deliveries set due = null, parcel = null where id = any(${parcels}::text[])`.execute(
    within,
  );
  const labels = await among('tokens', 'label', holdsEither);
  await sql`update gateway.tokens set label = null where id = any(${labels}::text[])`.execute(within);
  await sql`
    delete from gateway.actions where id in (
      select id from gateway.actions, regexp_matches(action, ${NAMED.source}::text, 'g') found
      where coalesce(found[1], found[2]) in (select unnest(${[...users]}::text[])))`.execute(within);
}

/** A request that was under way during an erasure may have written a row after it. */
export async function removeOrphans(database: Database): Promise<void> {
  for (const table of await playersTables(database)) {
    await sql`
      delete from ${idOf(table)} t where t.player is not null
        and not exists (select from gateway.people p where p.player = t.player)
        and not exists (select from gateway.erasures e where e.stand_in = t.player)`.execute(database);
  }
}

/** Whether the name stands in the text on its own, plainly or as JSON writes it. */
function holdsWord(text: string, name: string): boolean {
  return [name, JSON.stringify(name).slice(1, -1)].some((word) => {
    for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
      const startsWord = /(^|\\n|[^\p{L}\p{N}])$/u.test(text.slice(Math.max(0, at - 2), at));
      if (startsWord && !/^([\p{L}\p{N}]|":)/u.test(text.slice(at + word.length, at + word.length + 2))) return true;
    }
    return false;
  });
}
