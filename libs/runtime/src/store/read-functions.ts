// Functions for the reasons of `commitFunction`. As a plain statement, a load is planned anew each time, which costs more
// than running it. They are part of a migration: to change one, add a migration that replaces it.

const PLANNED_ONCE =
  'set enable_seqscan = off set enable_bitmapscan = off set jit = off set plan_cache_mode = force_generic_plan';

/** For each stream its snapshot, if that is of the fold and later than `afters`, and then its events. In order. */
export function loadFunction(s: string): string {
  return `
    create function ${s}.load_streams(streams text[], afters integer[], folds integer[])
    returns table (place integer, version integer, type text, schema integer, at float8, data text, state bytea)
    language plpgsql stable ${PLANNED_ONCE} as $$
    declare
      reached integer;
    begin
      for i in 1..cardinality(streams) loop
        place := i;
        select k.version, k.state into version, state from ${s}.snapshots k
        where k.stream = streams[i] collate "C" and k.fold = folds[i] and k.version > afters[i];
        if found then return next; end if;
        reached := coalesce(version, afters[i]);
        return query
          select i, e.version, e.type, e.schema::integer, e.at::float8, e.data::text, null::bytea from ${s}.events e
          where e.stream = streams[i] collate "C" and e.version > reached order by e.version;
      end loop;
    end $$`;
}

/** Whether each stream ends at its version. It is all that a query needs of the commit function, at less cost. */
export function checkFunction(s: string): string {
  return `
    create function ${s}.streams_stand(streams text[], versions integer[])
    returns boolean language plpgsql stable ${PLANNED_ONCE} as $$
    begin
      return not exists (
        select from (select unnest(streams) as stream, unnest(versions) as version) x
        where x.version <> coalesce((select e.version from ${s}.events e
          where e.stream = x.stream collate "C" and e.version >= x.version order by e.version desc limit 1), 0));
    end $$`;
}
