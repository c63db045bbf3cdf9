import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import type { Pool, PoolClient } from 'pg';
import { messageOf, StartError } from '../failure';
import type { Log } from '../log';
import type { Database } from './database';
import { StatementNames } from './statement-names';

/** Kysely itself sends every statement unnamed, to be parsed and planned anew. */
function preparing(pool: Pool): PostgresPool {
  const names = new StatementNames();
  const wrapped = new WeakMap<PoolClient, PostgresPoolClient>();
  const wrap = (client: PoolClient): PostgresPoolClient => {
    const query = (text: string, values: unknown[]): Promise<unknown> =>
      client.query({ name: names.of(text, values), text, values });
    // The other form of `query` takes a cursor, which Kysely uses only when given a cursor class.
    const connection = {
      query: query as PostgresPoolClient['query'],
      release: (discard?: boolean) => client.release(discard),
    };
    wrapped.set(client, connection);
    return connection;
  };
  return {
    connect: () => pool.connect().then((client) => wrapped.get(client) ?? wrap(client)),
    end: () => pool.end(),
  };
}

export async function openPostgres(url: string, log: Log): Promise<Database> {
  // Loaded late, so that telemetry can instrument it first.
  const pg = await import('pg');
  const pool = new pg.Pool({
    connectionString: url,
    max: 10,
    connectionTimeoutMillis: 5000,
    // A new connection has to plan every statement again.
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    // A service has one commit in flight. The system's own delay would leave it on a dead connection for two hours.
    keepAliveInitialDelayMillis: 10_000,
    application_name: 'fragua',
  });
  // Without these listeners a connection that drops would end the process.
  pool.on('error', (error) => log.warn({ reason: messageOf(error) }, 'an idle database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  const database: Database = new Kysely({ dialect: new PostgresDialect({ pool: preparing(pool) }) });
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
