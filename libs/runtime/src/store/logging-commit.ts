import { numbers, texts } from '../database/columns';
import type { LogRange } from '../event-log/event-log';
import type { CheckpointMove } from './store';

/** A row is published as soon as it has committed; the sweep takes it only if it is still there after this long. */
export const OVERDUE = 2000;

/** The types of `commit_batch`'s arguments. */
const BATCH =
  `text[] integer[] text[] integer[] text[] smallint[] bigint[] text text[] bigint[] text text[] bigint[] text
  text[] text[] text[] text[] text[] float8[] text text[] text[] text[] text[] integer[] integer[] text`.split(/\s+/);

/**
 * `commit_batch`, between checkpoints and the log. Checkpoints are locked first and log heads last, each in order, so
 * two replicas cannot deadlock on them, and a guild's head is held for little more than the flush. One outbox row
 * stands for all that a guild logged. It is part of a migration: to change it, add a migration that replaces it.
 */
export function loggingCommitFunction(s: string): string {
  return `
    create function ${s}.commit_and_log(
      ${BATCH.join(', ')},
      log_guilds text[], log_sizes integer[], log_types text[], log_times bigint[], log_data text, log_floor bigint,
      mark_guilds text[], mark_names text[], mark_froms bigint[], mark_tos bigint[])
    returns json language plpgsql set enable_seqscan = off as $$
    declare
      obstacles json;
      overtaken integer[];
      stands bigint;
      ends bigint[];
    begin
      for i in 1..coalesce(cardinality(mark_guilds), 0) loop
        insert into ${s}.checkpoints as c (guild, subscription, position) values (mark_guilds[i], mark_names[i], 0)
        on conflict (guild, subscription) do update set position = c.position returning c.position into stands;
        if stands <> mark_froms[i] then overtaken := overtaken || (i - 1); end if;
      end loop;
      if overtaken is not null then return json_build_object('overtaken', overtaken); end if;

      obstacles := ${s}.commit_batch(${BATCH.map((_, place) => `$${place + 1}`).join(', ')});
      if obstacles is not null then return obstacles; end if;

      for i in 1..coalesce(cardinality(mark_guilds), 0) loop
        update ${s}.checkpoints set position = mark_tos[i]
        where guild = mark_guilds[i] collate "C" and subscription = mark_names[i] collate "C";
      end loop;
      if log_guilds is null then return null; end if;
      ends := ${s}.append_log(log_guilds, log_sizes, log_types, log_times, log_data, log_floor);
      insert into ${s}.outbox (id, due, data)
      select 'log/' || x.guild || '/' || x.head, log_times[1] + ${OVERDUE}, json_build_object('trace', '{}'::json, 'message',
        json_build_object('kind', 'log', 'guild', x.guild, 'after', x.head - x.size, 'through', x.head))
      from unnest(log_guilds, log_sizes, ends) x(guild, size, head);
      return json_build_object('ends', ends);
    end $$`;
}

/** The id that the function gives to a range's outbox row. */
export function outboxIdOf({ guild, through }: LogRange): string {
  return `log/${guild}/${through}`;
}

export function checkpointArguments(moves: readonly CheckpointMove[]): unknown[] {
  return [
    texts(moves, (move) => move.guild),
    texts(moves, (move) => move.subscription),
    numbers(moves, (move) => move.from),
    numbers(moves, (move) => move.to),
  ];
}
