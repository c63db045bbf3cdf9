import type { Kysely } from 'kysely';

/** A connection pool. Each user narrows it to its own schema and tables with `withSchema` and `withTables`. */
export type Database = Kysely<Record<never, never>>;
