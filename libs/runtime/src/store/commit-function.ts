import { flatMap } from '@fragua/kernel';
import { serialize } from 'node:v8';
import { lines, numbers, texts } from '../database/columns';
import { byGuild } from '../event-log/event-log';
import { payloadOf } from './payload';
import type { CheckpointMove, CommitResult, Obstacles, StreamVersion, Writes } from './store';

/**
 * A function, so that a whole batch is one round trip with cached plans. Plans made while a table was still empty
 * would scan it for ever after, hence `enable_seqscan`. The first look at a stream is bounded from below, or Postgres
 * would compare a whole index page of a long one. Checkpoints are locked first and log heads last, so a guild's head is
 * held for little more than the flush. One outbox row stands for all that a guild logged, and is due after `OVERDUE`.
 * It is part of a migration: to change it, add a migration that replaces it.
 */
export function commitFunction(s: string): string {
  const column = (name: string): string => `unnest(string_to_array(${name}, chr(10)))`;
  return `
    create function ${s}.commit_writes(
      read_streams text[], read_versions integer[],
      event_streams text[], event_versions integer[], event_types text[], event_schemas smallint[],
      event_times bigint[], event_data text,
      receipt_keys text[], receipt_expiries bigint[], receipt_data text,
      outbox_ids text[], outbox_dues bigint[], outbox_data text,
      settled_ids text[],
      view_guilds text[], view_names text[], view_keys text[], view_groups text[], view_ranks float8[], view_data text,
      gone_guilds text[], gone_names text[], gone_keys text[],
      snapshot_streams text[], snapshot_versions integer[], snapshot_folds integer[], snapshot_states text,
      move_guilds text[], move_names text[], move_froms bigint[], move_tos bigint[],
      log_guilds text[], log_sizes integer[], log_floor bigint,
      entry_types text[], entry_times bigint[], entry_data text)
    returns json language plpgsql
    set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
    declare
      stale json;
      seen json;
      overtaken integer[];
      stands bigint;
      ends bigint[];
      entries text[];
      low integer;
      high integer;
    begin
      if move_guilds is not null then
        for i in 1..cardinality(move_guilds) loop
          select position into stands from ${s}.checkpoints
          where guild = move_guilds[i] collate "C" and subscription = move_names[i] collate "C" for update;
          if not found then
            insert into ${s}.checkpoints as c (guild, subscription, position) values (move_guilds[i], move_names[i], 0)
            on conflict (guild, subscription) do update set position = c.position returning c.position into stands;
          end if;
          if stands <> move_froms[i] then overtaken := overtaken || i; end if;
        end loop;
        if overtaken is not null then return json_build_object('overtaken', overtaken); end if;
      end if;

      if exists (
          select from (select unnest(read_streams) as stream, unnest(read_versions) as version) x
          where x.version <> coalesce((select e.version from ${s}.events e
            where e.stream = x.stream collate "C" and e.version >= x.version order by e.version desc limit 1), 0))
        or exists (select from ${s}.receipts r where r.key = any(receipt_keys collate "C"))
      then
        select json_agg(checked) into stale from (
          select x.stream, x.version,
            coalesce((select e.version from ${s}.events e where e.stream = x.stream collate "C"
              order by e.version desc limit 1), 0) as actual
          from (select unnest(read_streams) as stream, unnest(read_versions) as version) x offset 0) checked
        where checked.actual <> checked.version;
        select json_agg(r.data) into seen from ${s}.receipts r where r.key = any(receipt_keys collate "C");
        if stale is not null or seen is not null then
          return json_build_object('stale', coalesce(stale, '[]'), 'seen', coalesce(seen, '[]'));
        end if;
      end if;

      if event_streams is not null then
        insert into ${s}.events (stream, version, type, schema, at, data)
        select unnest(event_streams), unnest(event_versions), unnest(event_types), unnest(event_schemas),
          unnest(event_times), ${column('event_data')}::json;
      end if;
      if receipt_keys is not null then
        insert into ${s}.receipts (key, expires, data)
        select unnest(receipt_keys), unnest(receipt_expiries), ${column('receipt_data')}::json;
      end if;
      if outbox_ids is not null then
        insert into ${s}.outbox (id, due, data)
        select unnest(outbox_ids), unnest(outbox_dues), ${column('outbox_data')}::json;
      end if;
      if settled_ids is not null then
        delete from ${s}.outbox o where o.id = any(settled_ids collate "C");
      end if;
      if gone_keys is not null then
        delete from ${s}.views v
        using (select unnest(gone_guilds) as guild, unnest(gone_names) as view, unnest(gone_keys) as key) x
        where v.guild = x.guild collate "C" and v.view = x.view collate "C" and v.key = x.key collate "C";
      end if;
      if view_keys is not null then
        insert into ${s}.views (guild, view, key, grp, rank, data)
        select unnest(view_guilds), unnest(view_names), unnest(view_keys), unnest(view_groups), unnest(view_ranks),
          ${column('view_data')}::json
        on conflict (guild, view, key) do update set grp = excluded.grp, rank = excluded.rank, data = excluded.data;
      end if;
      if snapshot_streams is not null then
        insert into ${s}.snapshots (stream, version, fold, state)
        select unnest(snapshot_streams), unnest(snapshot_versions), unnest(snapshot_folds),
          decode(${column('snapshot_states')}, 'base64')
        on conflict (stream) do update set version = excluded.version, fold = excluded.fold, state = excluded.state;
      end if;
      if move_guilds is not null then
        for i in 1..cardinality(move_guilds) loop
          update ${s}.checkpoints set position = move_tos[i]
          where guild = move_guilds[i] collate "C" and subscription = move_names[i] collate "C";
        end loop;
      end if;
      if log_guilds is null then return null; end if;

      entries := string_to_array(entry_data, chr(10));
      for i in 1..cardinality(log_guilds) loop
        low := coalesce(high, 0) + 1;
        high := low + log_sizes[i] - 1;
        update ${s}.log_heads set position = greatest(position, log_floor) + log_sizes[i], at = entry_times[high]
        where guild = log_guilds[i] collate "C" returning position into stands;
        if not found then
          insert into ${s}.log_heads as h (guild, position, at)
          values (log_guilds[i], log_floor + log_sizes[i], entry_times[high])
          on conflict (guild) do update set position = greatest(h.position, log_floor) + log_sizes[i], at = excluded.at
          returning h.position into stands;
        end if;
        insert into ${s}.log (guild, position, type, at, data)
        select log_guilds[i], generate_series(stands - log_sizes[i] + 1, stands), unnest(entry_types[low:high]),
          unnest(entry_times[low:high]), unnest(entries[low:high])::json;
        insert into ${s}.outbox (id, due, data)
        values ('log/' || log_guilds[i] || '/' || stands, entry_times[1] + 2000, json_build_object(
          'trace', '{}'::json,
          'message', json_build_object('kind', 'log', 'guild', log_guilds[i], 'after', stands - log_sizes[i], 'through', stands)));
        ends[i] := stands;
      end loop;
      return json_build_object('ends', ends);
    end $$`;
}

/** Rows that stay locked until the commit, in the one order in which two replicas cannot deadlock on them. */
export interface LockOrder {
  readonly moves: readonly CheckpointMove[];
  readonly guilds: ReturnType<typeof byGuild>;
}

/** `overtaken` are places among the moves, from 1, and `ends` each guild's last position. */
export type Returned = Partial<Pick<Obstacles, 'stale' | 'seen'> & Record<'overtaken' | 'ends', number[]>>;

export function lockOrderOf({ checkpoints = [], announced = [] }: Writes): LockOrder {
  const moves = checkpoints.toSorted((a, b) => (a.guild + a.subscription < b.guild + b.subscription ? -1 : 1));
  return { moves, guilds: byGuild(announced) };
}

/** The function's arguments, in its order: a column each, and null for the columns of a table with no rows. */
export function commitArguments(
  expected: readonly StreamVersion[],
  writes: Writes,
  { moves, guilds }: LockOrder,
  logFloor: number,
): unknown[] {
  const { receipts, outbox, settled } = writes;
  const events = writes.events.toSorted(byStream);
  const entries = flatMap(guilds, ([, own]) => own);
  const changes = lastOf(writes.views, (row) => `${row.guild}/${row.view}/${row.key}`);
  const views = changes.filter((row) => !row.removed);
  const gone = changes.filter((row) => row.removed);
  const snapshots = lastOf(writes.snapshots, (row) => row.stream);
  return [
    texts(expected, (row) => row.stream),
    numbers(expected, (row) => row.version),
    texts(events, (row) => row.stream),
    numbers(events, (row) => row.version),
    texts(events, (row) => row.event.type),
    numbers(events, (row) => row.schema),
    numbers(events, (row) => row.at),
    lines(events, (row) => payloadOf(row.event)),
    texts(receipts, (row) => row.key),
    numbers(receipts, (row) => row.expires),
    lines(receipts, (row) => JSON.stringify(row)),
    texts(outbox, (row) => row.id),
    numbers(outbox, (row) => Math.ceil(row.due)),
    lines(outbox, ({ message, trace }) => JSON.stringify({ message, trace })),
    texts(settled, (id) => id),
    texts(views, (row) => row.guild),
    texts(views, (row) => row.view),
    texts(views, (row) => row.key),
    texts(views, (row) => row.group),
    numbers(views, (row) => row.rank),
    lines(views, (row) => JSON.stringify(row.data ?? null)),
    texts(gone, (row) => row.guild),
    texts(gone, (row) => row.view),
    texts(gone, (row) => row.key),
    texts(snapshots, (row) => row.stream),
    numbers(snapshots, (row) => row.version),
    numbers(snapshots, (row) => row.snapshotVersion),
    lines(snapshots, (row) => serialize(row.state).toString('base64')),
    texts(moves, (move) => move.guild),
    texts(moves, (move) => move.subscription),
    numbers(moves, (move) => move.from),
    numbers(moves, (move) => move.to),
    texts(guilds, ([guild]) => guild),
    numbers(guilds, ([, own]) => own.length),
    logFloor,
    texts(entries, (entry) => entry.type),
    numbers(entries, (entry) => entry.at),
    lines(entries, (entry) => JSON.stringify(entry)),
  ];
}

export function resultOf(returned: Returned | null, { moves, guilds }: LockOrder): CommitResult {
  const { stale = [], seen = [], overtaken, ends } = returned ?? {};
  if (overtaken) return { stale, seen, overtaken: moves.filter((_, place) => overtaken.includes(place + 1)) };
  if (!ends) return { stale, seen };
  const logged = guilds.map(([guild, { length }], place) => {
    const through = ends[place] ?? 0;
    return { guild, after: through - length, through };
  });
  return { stale, seen, logged };
}

/** Events go in sorted, so that two replicas rarely deadlock. */
function byStream(a: StreamVersion, b: StreamVersion): number {
  return a.stream === b.stream ? a.version - b.version : a.stream < b.stream ? -1 : 1;
}

/** One statement may not write a row twice. */
function lastOf<T>(rows: readonly T[], keyOf: (row: T) => string): readonly T[] {
  if (rows.length < 2) return rows;
  const last = new Map<string, T>();
  for (const row of rows) last.set(keyOf(row), row);
  return last.size === rows.length ? rows : [...last.values()];
}
