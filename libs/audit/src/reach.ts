import { type Kysely, sql } from 'kysely';
import { SCHEMAS } from './records';

/** The audit cannot see every service, and part of the books would prove nothing. */
export class IncompleteView extends Error {
  override readonly name = 'IncompleteView';
}

export async function requireWholeView(database: Kysely<Record<never, never>>): Promise<void> {
  const { rows } = await sql<{ schema: string; readable: boolean }>`
    select n.nspname::text as schema,
      has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select') as readable
    from pg_class c join pg_namespace n on n.oid = c.relnamespace where c.relname = 'events'`.execute(database);
  const absent = SCHEMAS.filter((name) => !rows.some(({ schema }) => schema === name));
  if (absent.length > 0)
    throw new IncompleteView(
      `the database has no events of ${absent.join(', ')}; an audit is one cut of all the services, so they must be in one database`,
    );
  const closed = SCHEMAS.filter((name) => rows.some(({ schema, readable }) => schema === name && !readable));
  if (closed.length > 0) throw new IncompleteView(`this role may not read the events of ${closed.join(', ')}`);
}
