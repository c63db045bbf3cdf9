import type { PGlite } from '@electric-sql/pglite';
import { HOUR } from '@fragua/kernel';
import { lockFolder } from '@fragua/servers';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, type PostgresQueryResult } from 'kysely';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, StartError } from '../failure';
import type { Database } from './database';
import { createPglite } from './pglite-setup';
import { PgliteStatements } from './pglite-statements';

const SETTINGS = [
  // Its buffers are this process's memory, and the system caches the files anyway.
  'shared_buffers=32MB',
  // A plan is kept until the next vacuum, so one that was made for a small table must not scan it.
  'enable_seqscan=off',
].flatMap((setting) => ['-c', setting]);

/** Opens the embedded database in `folder`, or in memory without one. */
export async function openPglite(folder?: string): Promise<Database> {
  const lock = folder === undefined ? undefined : lockFolder(folder);
  const unlock = (): void => lock?.release();
  try {
    const { PGlite, parse, protocol } = await import('@electric-sql/pglite');
    const path = folder === undefined ? undefined : join(folder, 'pglite');
    if (path !== undefined && !existsSync(path)) await createPglite(path);
    const pglite = await PGlite.create(path, { startParams: [...PGlite.defaultStartParams, ...SETTINGS] });
    const pool = new OneConnection(pglite, new PgliteStatements(pglite, { parse, protocol }), unlock);
    const database: Database = new Kysely({ dialect: new PostgresDialect({ pool }) });
    // Kysely closes only a pool that it has used.
    await database.connection().execute(() => Promise.resolve());
    return database;
  } catch (error) {
    unlock();
    throw new StartError(`cannot open the database in ${folder ?? 'memory'}: ${messageOf(error)}.`);
  }
}

/** PGlite has one connection, so its users take turns. Using the outer handle inside a transaction waits for ever. */
class OneConnection implements PostgresPool {
  private free: Promise<void> = Promise.resolve();
  /** PGlite has no autovacuum, so it would never reuse the space of sent messages and replaced rows. */
  private readonly vacuuming = setInterval(() => void this.vacuum(), HOUR).unref();

  constructor(
    private readonly pglite: PGlite,
    private readonly statements: PgliteStatements,
    private readonly unlock: () => void,
  ) {}

  async connect(): Promise<PostgresPoolClient> {
    const turn = this.free;
    let release = (): void => undefined;
    this.free = new Promise((resolve) => (release = resolve));
    await turn;
    // PGlite answers without leaving the microtask queue; this keeps a busy store from starving sockets and timers.
    await new Promise((resolve) => setImmediate(resolve));
    const query = async <R>(text: string, parameters: readonly unknown[]): Promise<PostgresQueryResult<R>> => {
      const { rows, affectedRows = 0 } = await this.statements.run<R>(text, parameters);
      // Kysely passes a row count on for any command that writes, whichever it is called.
      return { command: 'UPDATE', rowCount: affectedRows, rows };
    };
    // The other form of `query` takes a cursor, which Kysely uses only when given a cursor class.
    return { query: query as PostgresPoolClient['query'], release };
  }

  private async vacuum(): Promise<void> {
    const connection = await this.connect();
    // One that fails is made up for by the next.
    await this.pglite.exec('vacuum (analyze)').catch(() => undefined);
    connection.release();
  }

  async end(): Promise<void> {
    clearInterval(this.vacuuming);
    const connection = await this.connect();
    try {
      await this.pglite.close();
    } finally {
      this.unlock();
      connection.release();
    }
  }
}
