import { type DialectAdapter, PostgresAdapter, PostgresDialect, sql } from 'kysely';
import type { Database } from './database';

/** Kysely's own key, so that a program of an earlier version waits for the same lock. */
const MIGRATION_LOCK = '3853314791062309107';

/**
 * Kysely's migration lock belongs to a session. Behind a pooler it would be taken in one session and released in
 * another, and so be held for ever. This one opens the migrator's transaction early, and ends with it.
 */
class PooledAdapter extends PostgresAdapter {
  override async acquireMigrationLock(connection: Database): Promise<void> {
    await sql.raw(`begin; select pg_advisory_xact_lock(${MIGRATION_LOCK})`).execute(connection);
  }

  override releaseMigrationLock(): Promise<void> {
    return Promise.resolve();
  }
}

/** Postgres, with nothing left in a session from one transaction to the next. */
export class PooledDialect extends PostgresDialect {
  override createAdapter(): DialectAdapter {
    return new PooledAdapter();
  }
}
