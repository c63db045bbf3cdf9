import type { Database } from '@fragua/runtime';
import { sql } from 'kysely';

export interface Size {
  readonly rows: number;
  /** In bytes. The table's include its long values, which Postgres keeps apart. */
  readonly table: number;
  readonly indexes: number;
}

export interface Sizes {
  /** By `schema.table`. */
  readonly tables: Record<string, Size>;
  /** By `schema.type`: the stored events, and the bytes of their rows without indexes. */
  readonly events: Record<string, { readonly rows: number; readonly bytes: number }>;
}

/** From the catalogue, so that it finds those of any release. */
async function tablesOf(database: Database): Promise<{ schema: string; name: string }[]> {
  const { rows } = await sql<{ schema: string; name: string }>`
    select schemaname as schema, relname as name from pg_stat_user_tables order by 1, 2`.execute(database);
  return rows;
}

async function countRows(database: Database, schema: string, name: string): Promise<number> {
  const { rows } = await sql<{ count: number }>`select count(*) from ${sql.id(schema, name)}`.execute(database);
  return rows[0]?.count ?? 0;
}

export async function countStoredEvents(database: Database): Promise<number> {
  let events = 0;
  for (const { schema, name } of await tablesOf(database))
    if (name === 'events') events += await countRows(database, schema, name);
  return events;
}

/**
 * Rewrites each table without its dead rows, and measures it. Events stay as they grew: none of them dies, and a
 * rewrite would pack their index tighter than a running game's ever is.
 */
export async function liveSizes(database: Database): Promise<Sizes> {
  const sizes: Sizes = { tables: {}, events: {} };
  for (const { schema, name } of await tablesOf(database)) {
    const table = sql.id(schema, name);
    await (name === 'events' ? sql`vacuum ${table}` : sql`vacuum full ${table}`).execute(database);
    const measured = await sql<Size>`
      select (select count(*) from ${table}) as rows, pg_table_size(relid) as table, pg_indexes_size(relid) as indexes
      from pg_stat_user_tables where schemaname = ${schema} and relname = ${name}`.execute(database);
    for (const size of measured.rows) sizes.tables[`${schema}.${name}`] = size;
    if (name !== 'events') continue;
    const types = await sql<{ type: string; rows: number; bytes: number }>`
      select type, count(*) as rows, sum(pg_column_size(e.*)) as bytes from ${table} e group by type`.execute(database);
    for (const { type, ...size } of types.rows) sizes.events[`${schema}.${type}`] = size;
  }
  return sizes;
}
