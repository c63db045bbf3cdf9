// Parts of earlier migrations, which never change. Today's commit is in `commit-function.ts`.

export function batchCommitFunction(s: string): string {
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

/** The types of `commit_batch`'s arguments. */
const BATCH =
  `text[] integer[] text[] integer[] text[] smallint[] bigint[] text text[] bigint[] text text[] bigint[] text
  text[] text[] text[] text[] text[] float8[] text text[] text[] text[] text[] integer[] integer[] text`.split(/\s+/);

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
      select 'log/' || x.guild || '/' || x.head, log_times[1] + 2000, json_build_object('trace', '{}'::json, 'message',
        json_build_object('kind', 'log', 'guild', x.guild, 'after', x.head - x.size, 'through', x.head))
      from unnest(log_guilds, log_sizes, ends) x(guild, size, head);
      return json_build_object('ends', ends);
    end $$`;
}

/**
 * A replica of the first release that is still running would misread today's events. It asks `commit_batch` before every
 * answer, and takes this class of error for an outage, so its callers try again and its slips come again.
 */
export function retiredBatchFunction(s: string): string {
  return `
    create function ${s}.commit_batch(${BATCH.join(', ')}) returns json language plpgsql as $$
    begin
      raise object_not_in_prerequisite_state
        using message = 'a later version of Fragua has upgraded this store; upgrade the program';
    end $$`;
}
