import { HOUR, type Instant } from '@fragua/kernel';
import { type RawBuilder, sql } from 'kysely';
import { type Backlog, FIRST_RETRY, LAST_RETRY } from '../store/store';

/** How many of a row's retries wait less than the longest. */
const DOUBLINGS = Math.ceil(Math.log2(LAST_RETRY / FIRST_RETRY));

/**
 * Reads the outbox alone, as an open exchange is a slip that home keeps there; timers further off than a retry are not
 * read. Each claim has moved a row's `due`, so its back-offs are taken off again. Postgres cannot look into JSON that
 * holds an escaped NUL, so those escapes are made harmless first.
 */
export function backlogQuery(schema: string, now: Instant): RawBuilder<Backlog> {
  return sql<Backlog>`
    with near as materialized (
      select id, replace(data::text, ${'\\u'}, ${'\\n'})::json -> 'message' as message,
        ${now}::bigint - due + ${FIRST_RETRY}::bigint * ((1 << least(attempts, ${DOUBLINGS}::int)) - 1)
          + ${LAST_RETRY}::bigint * greatest(0, attempts - ${DOUBLINGS}::int) as late
      from ${sql.id(schema, 'outbox')} where due <= ${now + LAST_RETRY}::bigint),
    overdue as (select late from near where late > 0 and message ->> 'untilClosed' is distinct from 'true'),
    opened as (
      select (select at from ${sql.id(schema, 'events')}
        where stream = ((message #>> '{slip,guild}') || '/exchange/' || id) collate "C" and version = 1) as at
      from near where message ->> 'untilClosed' = 'true')
    select (select count(*) from overdue)::float8 as overdue,
      (select coalesce(max(late), 0) from overdue)::float8 as lag,
      (select count(*) from opened)::float8 as "openExchanges",
      (select greatest(0, ${now}::bigint - min(at)) from opened)::float8 as "oldestExchange",
      (select count(*) from ${sql.id(schema, 'unreadable')} where at > ${now - HOUR}::bigint)::float8 as "setAside"`;
}
