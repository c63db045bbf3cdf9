import type { GuildId } from '@fragua/kernel';
import { type Database, idOf, type Table, tablesOf } from '@fragua/runtime';
import { sql } from 'kysely';
import type { Erased } from '../clean-ups';
import { GATEWAY_SCHEMA } from '../tables';
import type { Person } from './people';

/** A Discord id stands for its user wherever it appears. An id like `7` or `ana` does so only in a mention. */
export const NAMED = /(?:@!?|%40(?:%21)?)([\w-]+)|(\d{17,20})/g;
const QUOTED = /"([\w-]{1,64})"(?!:)/g;

/** The gateway's tables whose rows each belong to a player. To have a `player` column is to be exported and erased. */
export async function playersTables(database: Database): Promise<Table[]> {
  const tables = await tablesOf(database, [GATEWAY_SCHEMA]);
  return tables.filter(({ name, columns }) => name !== 'people' && columns.some((column) => column.name === 'player'));
}

export async function removeOwnRows(within: Database, people: readonly Person[]): Promise<void> {
  const players = people.map(({ player }) => player);
  for (const table of await playersTables(within))
    await sql`delete from ${idOf(table)} where player = any(${players}::text[])`.execute(within);
}

export function erasedIn(guild: GuildId, people: readonly Person[]): Erased {
  const users = new Set(people.map(({ user }) => user));
  const names = people.flatMap(({ name }) => name ?? []);
  const holdsId = (text: string): boolean =>
    [...text.matchAll(NAMED), ...text.matchAll(QUOTED)].some(([, one, other]) => users.has(one ?? other ?? ''));
  return {
    guild,
    users: [...users],
    players: people.map(({ player }) => player),
    holdsId,
    holdsIdOrName: (text) => holdsId(text) || names.some((name) => holdsWord(text, name)),
  };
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
