import { LATER_SERVICES } from '@fragua/kernel';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../database/database';

export interface Column {
  readonly name: string;
  /** As Postgres writes it in a cast. */
  readonly type: string;
}

export interface Table {
  readonly schema: string;
  readonly name: string;
  readonly columns: readonly Column[];
}

/** Kysely's own, which migrating writes, and those that a rebuild makes for a while. */
const BOOKKEEPING = [
  'kysely_migration',
  'kysely_migration_lock',
  ...['views', 'snapshots'].flatMap((table) => [`${table}_draft`, `${table}_mends`]),
];

/** The tables of these schemas as the database itself lists them, so that none that is added later is overlooked. */
export async function tablesOf(database: Database, schemas: readonly string[]): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select n.nspname::text as schema, c.relname::text as name,
      json_agg(json_build_object('name', a.attname, 'type', format_type(a.atttypid, a.atttypmod)) order by a.attnum)
        as columns
    from pg_class c
    join pg_namespace n on n.oid = c.relnamespace
    join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped and a.attgenerated = ''
    where c.relkind in ('r', 'p') and not c.relispartition
      and n.nspname = any(${schemas}::text[]) and c.relname <> all(${BOOKKEEPING}::text[])
    group by n.nspname, c.relname order by n.nspname, c.relname`.execute(database);
  return rows;
}

/**
 * Those of these schemas that a store with these tables has yet to be given. Checkpoints came with the later services, so
 * in a store that has some, a later service without tables keeps them in another database.
 */
export function yetToCome(tables: readonly Table[], schemas: readonly string[]): string[] {
  if (tables.length === 0 || tables.some(({ name }) => name === 'checkpoints')) return [];
  return LATER_SERVICES.filter((later) => schemas.includes(later));
}

export function idOf({ schema, name }: Pick<Table, 'schema' | 'name'>): RawBuilder<unknown> {
  return sql.id(schema, name);
}

/** The rows of a query, some at a time. It must run within a transaction, and only one may be open in it. */
export async function* inBatches<R>(transaction: Database, query: RawBuilder<R>): AsyncGenerator<R[]> {
  await sql`declare batches no scroll cursor for ${query}`.execute(transaction);
  for (;;) {
    const { rows } = await sql<R>`fetch 500 from batches`.execute(transaction);
    if (rows.length === 0) break;
    yield rows;
  }
  await sql`close batches`.execute(transaction);
}
