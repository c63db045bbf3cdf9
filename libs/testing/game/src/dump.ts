import { type Database, idOf, tablesOf } from '@fragua/runtime';
import { sql } from 'kysely';

/** Every row of every table in every schema as text, sorted, by `schema.table`. */
export async function dump(database: Database): Promise<Record<string, string[]>> {
  const { rows: schemas } = await sql<{ name: string }>`
    select nspname::text as name from pg_namespace where nspname !~ '^pg_|^information_schema$'`.execute(database);
  const found: Record<string, string[]> = {};
  for (const table of await tablesOf(
    database,
    schemas.map(({ name }) => name),
  )) {
    // Bytes are escaped and not in hex, so that text within a snapshot can be searched for.
    const values = table.columns.map(({ name, type }) =>
      type === 'bytea' ? sql`encode(${sql.id(name)}, 'escape')` : sql`${sql.id(name)}::text`,
    );
    const { rows } = await sql<{ row: string }>`
      select array_to_string(array[${sql.join(values)}], ' | ', 'NULL') as row from ${idOf(table)}`.execute(database);
    found[`${table.schema}.${table.name}`] = rows.map(({ row }) => row).sort();
  }
  return found;
}
