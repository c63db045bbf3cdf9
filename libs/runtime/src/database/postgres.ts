import { Kysely, PostgresDialect, sql } from 'kysely';
import { messageOf, StartError } from '../failure';
import type { Log } from '../log';
import { Connections } from './connections';
import type { Database } from './database';
import { setDriver } from './statement';

export async function openPostgres(url: string, log: Log): Promise<Database> {
  // Loaded late, so that telemetry can instrument it first.
  const {
    Pool,
    TypeOverrides,
    types: { builtins },
  } = await import('pg');
  // Times and positions are far below 2^53, and PGlite reads them as numbers too.
  const types = new TypeOverrides();
  types.setTypeParser(builtins.INT8, Number);
  const pool = new Pool({
    connectionString: url,
    types,
    max: 10,
    connectionTimeoutMillis: 5000,
    // A new connection has to plan every statement again.
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    // A service has one commit in flight. The system's own delay would leave it on a dead connection for two hours.
    keepAliveInitialDelayMillis: 10_000,
    application_name: 'fragua',
  });
  // Without a listener an idle connection that drops would end the process.
  pool.on('error', (error) => log.warn({ reason: messageOf(error) }, 'an idle database connection was lost'));

  const connections = new Connections(pool);
  const database: Database = new Kysely({ dialect: new PostgresDialect({ pool: connections }) });
  setDriver(database, (text, values) => connections.queryOnKept(text, values));
  try {
    const { rows } = await sql<{ mode: string }>`select current_setting('synchronous_commit') as mode`.execute(
      database,
    );
    if (rows[0]?.mode === 'off') log.warn('synchronous_commit is off: a crash of Postgres can lose or duplicate goods');
  } catch (error) {
    await database.destroy();
    throw new StartError(`cannot use the Postgres that DATABASE_URL names: ${messageOf(error)}.`);
  }
  return database;
}
