import { type Kysely, sql } from 'kysely';
import { SCHEMAS } from './records';

/** The audit cannot see every service, and part of the books would prove nothing. */
export class IncompleteView extends Error {
  override readonly name = 'IncompleteView';
}

/** They came with the table of checkpoints. A store that has no such table has never met them, and is whole without. */
const LATER: readonly string[] = ['progress'];

/** Returns the schemas to read. */
export async function requireWholeView(database: Kysely<Record<never, never>>): Promise<string[]> {
  const { rows } = await sql<{ schema: string; readable: boolean }>`
    select n.nspname::text as schema,
      has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select') as readable
    from pg_class c join pg_namespace n on n.oid = c.relnamespace where c.relname = 'events'`.execute(database);
  const { rows: upgraded } = await sql`
    select 1 from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where c.relname = 'checkpoints' and n.nspname = any(${SCHEMAS}::text[])`.execute(database);
  const schemas = SCHEMAS.filter((name) => upgraded.length > 0 || !LATER.includes(name));
  const absent = schemas.filter((name) => !rows.some(({ schema }) => schema === name));
  if (absent.length > 0)
    throw new IncompleteView(
      `the database has no events of ${absent.join(', ')}; an audit is one cut of all the services, so they must be in one database`,
    );
  const closed = schemas.filter((name) => rows.some(({ schema, readable }) => schema === name && !readable));
  if (closed.length > 0) throw new IncompleteView(`this role may not read the events of ${closed.join(', ')}`);
  return schemas;
}
