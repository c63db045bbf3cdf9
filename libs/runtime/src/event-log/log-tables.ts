import { flatMap, type GuildId, type Instant } from '@fragua/kernel';
import type { PublishedEvent } from '../bus/messages';
import { lines, numbers, texts } from '../database/columns';
import type { byGuild } from './event-log';

export interface LogTables {
  log: { guild: GuildId; position: number; type: string; at: Instant; data: PublishedEvent };
  log_heads: { guild: GuildId; position: number; at: Instant; pruned: number };
}

/**
 * A guild's row in `log_heads` gives out its positions, and stays locked until the commit. So they become visible in
 * order, which a sequence would not ensure. These are part of migrations: to change one, add a migration.
 */
export function logStatements(s: string): string[] {
  return [
    `create table ${s}.log (
      guild text collate "C" not null,
      position bigint not null,
      type text not null,
      at bigint not null,
      data json not null,
      primary key (guild, position))`,
    `create table ${s}.log_heads (
      guild text collate "C" primary key,
      position bigint not null,
      at bigint not null,
      pruned bigint not null default 0) with (fillfactor = 50)`,
    `create function ${s}.append_log(
      guilds text[], sizes integer[], types text[], times bigint[], events text, lowest bigint)
    returns bigint[] language plpgsql as $$
    declare
      lines text[] := string_to_array(events, chr(10));
      ends bigint[] := '{}';
      head bigint;
      low integer;
      high integer := 0;
    begin
      for i in 1..cardinality(guilds) loop
        low := high + 1;
        high := high + sizes[i];
        insert into ${s}.log_heads as h (guild, position, at) values (guilds[i], lowest + sizes[i], times[high])
        on conflict (guild) do update set position = greatest(h.position, lowest) + sizes[i], at = excluded.at
        returning h.position into head;
        insert into ${s}.log (guild, position, type, at, data)
        select guilds[i], head - sizes[i] + e.place, e.type, e.at, e.line::json
        from unnest(types[low:high], times[low:high], lines[low:high]) with ordinality e(type, at, line, place);
        ends := ends || head;
      end loop;
      return ends;
    end $$`,
  ];
}

/** The arguments of `append_log`. */
export function logArguments(guilds: ReturnType<typeof byGuild>, lowest: number): unknown[] {
  const events = flatMap(guilds, ([, own]) => own);
  return [
    texts(guilds, ([guild]) => guild),
    numbers(guilds, ([, own]) => own.length),
    texts(events, (event) => event.type),
    numbers(events, (event) => event.at),
    lines(events, (event) => JSON.stringify(event)),
    lowest,
  ];
}
