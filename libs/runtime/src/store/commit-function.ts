import { serialize } from 'node:v8';
import { lines, numbers, texts } from '../database/columns';
import type { StreamVersion, Writes } from './store';

/**
 * A function, so that a whole batch is one round trip with cached plans. Plans made while a table was still empty
 * would scan it for ever after, hence `enable_seqscan`. Events go in sorted, so that two replicas rarely deadlock.
 * It is part of a migration: to change it, add a migration that replaces it.
 */
export function commitFunction(s: string): string {
  const column = (name: string): string => `string_to_table(${name}, chr(10))`;
  return `
    create function ${s}.commit_batch(
      read_streams text[], read_versions integer[],
      event_streams text[], event_versions integer[], event_types text[], event_schemas smallint[],
      event_times bigint[], event_data text,
      receipt_keys text[], receipt_expiries bigint[], receipt_data text,
      outbox_ids text[], outbox_dues bigint[], outbox_data text,
      settled_ids text[],
      view_guilds text[], view_names text[], view_keys text[], view_groups text[], view_ranks float8[], view_data text,
      gone_guilds text[], gone_names text[], gone_keys text[],
      snapshot_streams text[], snapshot_versions integer[], snapshot_folds integer[], snapshot_states text)
    returns json language plpgsql
    set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
    declare
      stale json;
      seen json;
    begin
      if read_streams is not null then
        select json_agg(checked) into stale from (
          select x.stream, x.version,
            coalesce((select e.version from ${s}.events e where e.stream = x.stream collate "C"
              order by e.version desc limit 1), 0) as actual
          from (select unnest(read_streams) as stream, unnest(read_versions) as version) x offset 0) checked
        where checked.actual <> checked.version;
      end if;
      if receipt_keys is not null then
        select json_agg(r.data) into seen from ${s}.receipts r where r.key = any(receipt_keys collate "C");
      end if;
      if stale is not null or seen is not null then
        return json_build_object('stale', coalesce(stale, '[]'), 'seen', coalesce(seen, '[]'));
      end if;

      if event_streams is not null then
        insert into ${s}.events (stream, version, type, schema, at, data)
        select unnest(event_streams) collate "C", unnest(event_versions), unnest(event_types), unnest(event_schemas),
          unnest(event_times), ${column('event_data')}::json
        order by 1, 2;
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
      return null;
    end $$`;
}

/** The function's arguments, in its order: a column each, and null for the columns of a table with no rows. */
export function commitArguments(expected: readonly StreamVersion[], writes: Writes): unknown[] {
  const { events, receipts, outbox, settled } = writes;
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
    lines(events, (row) => JSON.stringify(row.event)),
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
  ];
}

/** One statement may not write a row twice. */
function lastOf<T>(rows: readonly T[], keyOf: (row: T) => string): readonly T[] {
  if (rows.length < 2) return rows;
  const last = new Map<string, T>();
  for (const row of rows) last.set(keyOf(row), row);
  return last.size === rows.length ? rows : [...last.values()];
}
