import { type Migrations, statements } from '../database/migrate';

/**
 * The tables of one service. Payloads are `json`, not `jsonb`, which would reorder keys and refuse some text that
 * players can type. Times are milliseconds since 1970.
 */
export function storeMigrations(schema: string): Migrations {
  const s = `"${schema}"`;
  return {
    '001-event-store': statements(
      `create table ${s}.events (
        stream text collate "C" not null,
        version integer not null check (version > 0),
        type text not null,
        schema smallint not null,
        at bigint not null,
        data json not null,
        primary key (stream, version))`,
      `create function ${s}.refuse_change() returns trigger language plpgsql as $$
        begin raise exception 'events are append-only'; end $$`,
      `create trigger append_only before update or delete or truncate on ${s}.events
        for each statement execute function ${s}.refuse_change()`,
      `create table ${s}.receipts (key text collate "C" primary key, expires bigint not null, data json not null)`,
      `create index on ${s}.receipts (expires)`,
      `create table ${s}.outbox (
        id text collate "C" primary key,
        due bigint not null,
        attempts integer not null default 0,
        data json not null)`,
      `create index on ${s}.outbox (due)`,
      `create table ${s}.snapshots (
        stream text collate "C" primary key,
        version integer not null,
        fold integer not null,
        state bytea not null)`,
      `create table ${s}.views (
        guild text collate "C" not null,
        view text collate "C" not null,
        key text collate "C" not null,
        grp text collate "C" not null,
        rank double precision not null,
        data json not null,
        primary key (guild, view, key))`,
      `create index on ${s}.views (guild, view, grp, rank, key)`,
      `create table ${s}.unreadable (at bigint not null, reason text not null, message json not null)`,
      `create table ${s}.secrets (name text primary key, value text not null)`,
      commitFunction(s),
    ),
  };
}

/**
 * A function, so that a whole batch is one round trip with cached plans. Plans made while a table was still empty
 * would scan it for ever after, hence `enable_seqscan`. Events go in sorted, so that two replicas rarely deadlock.
 */
function commitFunction(s: string): string {
  return `
    create function ${s}.commit_batch(
      p_expected text, p_events text, p_receipts text, p_outbox text, p_settled text, p_views text, p_snapshots text)
    returns json language plpgsql set enable_seqscan = off set jit = off as $$
    declare
      stale json;
      seen json;
    begin
      select json_agg(checked) into stale from (
        select x.stream, x.version,
          coalesce((select max(e.version) from ${s}.events e where e.stream = x.stream collate "C"), 0) as actual
        from json_to_recordset(p_expected::json) x(stream text, version integer) offset 0) checked
      where checked.actual <> checked.version;
      if p_receipts is not null then
        select json_agg(r.data) into seen from ${s}.receipts r
        where r.key = any(array(select x.key from json_to_recordset(p_receipts::json) x(key text)));
      end if;
      if stale is not null or seen is not null then
        return json_build_object('stale', coalesce(stale, '[]'), 'seen', coalesce(seen, '[]'));
      end if;

      if p_events is not null then
        insert into ${s}.events (stream, version, type, schema, at, data)
        select x.stream, x.version, x.type, x.schema, x.at, x.data::json
        from json_to_recordset(p_events::json) x(stream text, version integer, type text, schema smallint, at bigint, data text)
        order by x.stream collate "C", x.version;
      end if;
      if p_receipts is not null then
        insert into ${s}.receipts (key, expires, data)
        select x.key, x.expires, x.data::json from json_to_recordset(p_receipts::json) x(key text, expires bigint, data text);
      end if;
      if p_outbox is not null then
        insert into ${s}.outbox (id, due, data)
        select x.id, x.due, x.data::json from json_to_recordset(p_outbox::json) x(id text, due bigint, data text);
      end if;
      if p_settled is not null then
        delete from ${s}.outbox o where o.id = any(array(select json_array_elements_text(p_settled::json)));
      end if;
      if p_views is not null then
        with x as (
          select * from json_to_recordset(p_views::json)
            x(guild text, view text, key text, grp text, rank double precision, data text, removed boolean)),
        gone as (
          delete from ${s}.views v using x
          where x.removed and v.guild = x.guild collate "C" and v.view = x.view collate "C" and v.key = x.key collate "C")
        insert into ${s}.views (guild, view, key, grp, rank, data)
        select x.guild, x.view, x.key, x.grp, x.rank, x.data::json from x where not x.removed
        on conflict (guild, view, key) do update set grp = excluded.grp, rank = excluded.rank, data = excluded.data;
      end if;
      if p_snapshots is not null then
        insert into ${s}.snapshots (stream, version, fold, state)
        select x.stream, x.version, x.fold, decode(x.state, 'base64')
        from json_to_recordset(p_snapshots::json) x(stream text, version integer, fold integer, state text)
        on conflict (stream) do update set version = excluded.version, fold = excluded.fold, state = excluded.state;
      end if;
      return null;
    end $$`;
}
