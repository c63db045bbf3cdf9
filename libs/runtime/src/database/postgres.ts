import { Kysely, sql } from 'kysely';
import { messageOf, StartError, systemCode } from '../failure';
import type { Log } from '../log';
import { Connections } from './connections';
import type { Database } from './database';
import { PooledDialect } from './pooled-dialect';
import { setDriver } from './statement';

const CONNECT_TIMEOUT = 5000;

/** Node's codes for a certificate whose signer it does not know. */
const UNKNOWN_SIGNER = /SELF_SIGNED_CERT|^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;
const TRUST_IT =
  " Name the authority's certificate with sslmode=verify-full&sslrootcert=FILE, or encrypt without checking the server with sslmode=no-verify.";

/** A role that does not exist gets either, by how the server checks logins. */
const LOGIN_REFUSED = ['28000', '28P01'];
const MAKE_ROLES = ' An upgrade may have added this role: infra/postgres/roles.sql makes it, and sets its password.';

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
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    // A new connection has to plan every statement again.
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    // A service has one commit in flight. The system's own delay would leave it on a dead connection for two hours.
    keepAliveInitialDelayMillis: 10_000,
    application_name: 'fragua',
  });
  const spare = new Pool({
    connectionString: url,
    max: 1,
    connectionTimeoutMillis: CONNECT_TIMEOUT,
    query_timeout: CONNECT_TIMEOUT,
    // A restore takes a name that begins with ours for a program that is still running.
    application_name: 'probe of fragua',
  });
  // Without a listener an idle connection that drops would end the process.
  for (const each of [pool, spare])
    each.on('error', (error) => log.warn({ reason: messageOf(error) }, 'an idle database connection was lost'));

  const connections = new Connections(pool, spare, log);
  const database: Database = new Kysely({ dialect: new PooledDialect({ pool: connections }) });
  setDriver(database, (text, values) => connections.queryOnKept(text, values));
  try {
    if (!(await connections.prepareIfDirect())) log.info('Postgres is behind a pooler, so statements are not prepared');
    const { rows } = await sql<{ mode: string }>`select current_setting('synchronous_commit') as mode`.execute(
      database,
    );
    if (rows[0]?.mode === 'off') log.warn('synchronous_commit is off: a crash of Postgres can lose or duplicate goods');
  } catch (error) {
    await connections.end();
    const code = systemCode(error) ?? '';
    const isOurRole = LOGIN_REFUSED.includes(code) && url.includes('//fragua_');
    const remedy = UNKNOWN_SIGNER.test(code) ? TRUST_IT : isOurRole ? MAKE_ROLES : '';
    throw new StartError(`cannot use the Postgres that DATABASE_URL names: ${messageOf(error)}.${remedy}`);
  }
  return database;
}
