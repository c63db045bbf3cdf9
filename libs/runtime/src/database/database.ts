import { type Kysely, type RawBuilder, sql } from 'kysely';

/** A connection pool, or a transaction. Its `bigint` columns are read as numbers. */
export type Database = Kysely<Record<never, never>>;

/** The same handle for the query builder, narrowed to the tables of one schema. */
export function tablesIn<Tables extends Record<keyof Tables, object>>(
  database: Database,
  schema: string,
): Kysely<Tables> {
  // Migrations make the tables, and the compiler cannot read those.
  return database.withSchema(schema) as unknown as Kysely<Tables>;
}

/** For `where(column, '=', anyOf(values))`. Unlike `in`, it is one statement for any number of values, also for none. */
export function anyOf(values: readonly string[]): RawBuilder<string> {
  return sql`any(${values}::text[])`;
}
