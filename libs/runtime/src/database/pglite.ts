import type { PGlite, Results } from '@electric-sql/pglite';
import { lockFolder, writeManifest } from '@fragua/servers';
import { Kysely, PostgresDialect, type PostgresPool, type PostgresPoolClient, type PostgresQueryResult } from 'kysely';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Outage, StartError, systemCode } from '../failure';
import type { Database } from './database';
import { howToRestore, refuseDamaged } from './pglite-damage';
import { Disk } from './pglite-disk';
import { createPglite } from './pglite-setup';
import { PgliteStatements } from './pglite-statements';
import { Upkeep } from './pglite-upkeep';

const SETTINGS = [
  // Its buffers are this process's memory, and the system caches the files anyway.
  'shared_buffers=32MB',
  // A plan is kept until its table is analysed, so one that was made for a small table must not scan it.
  'enable_seqscan=off',
  // Everyone waits for a statement. These keep short an analysis, the merge of a GIN index's new entries, and the start of a new segment of the log.
  'default_statistics_target=5',
  'gin_pending_list_limit=64kB',
  'wal_init_zero=off',
].flatMap((setting) => ['-c', setting]);

const READ_ONLY = '25006';

/**
 * Opens the embedded database in a folder. While its disk is short, it refuses writes. Without a folder it is in memory,
 * and begins empty or as a PGlite dump.
 */
export async function openPglite(place?: string | Disk | Blob): Promise<Database> {
  const disk = typeof place === 'string' ? new Disk(place) : place instanceof Disk ? place : undefined;
  const loadDataDir = place instanceof Blob ? place : undefined;
  const lock = disk && lockFolder(disk.folder);
  const path = disk && join(disk.folder, 'pglite');
  const closed = (): void => {
    if (path) writeManifest(path);
    lock?.release();
  };
  try {
    if (disk) await prepare(disk);
    const { PGlite, parse, protocol } = await import('@electric-sql/pglite');
    const pglite = await PGlite.create(path, { startParams: [...PGlite.defaultStartParams, ...SETTINGS], loadDataDir });
    const pool = new OneConnection(pglite, new PgliteStatements(pglite, { parse, protocol }), disk, closed);
    const database: Database = new Kysely({ dialect: new PostgresDialect({ pool }) });
    // Kysely closes only a pool that it has used.
    await database.connection().execute(() => Promise.resolve());
    return database;
  } catch (error) {
    lock?.release();
    if (error instanceof StartError) throw error;
    const remedy =
      disk && path && existsSync(path) ? ` If it is damaged, move ${path} away and ${howToRestore(disk.folder)}` : '';
    throw new StartError(`cannot open the database in ${disk?.folder ?? 'memory'}: ${messageOf(error)}.${remedy}`);
  }
}

async function prepare(disk: Disk): Promise<void> {
  const path = join(disk.folder, 'pglite');
  if (existsSync(path)) {
    refuseDamaged(disk.folder);
    disk.requireRoomToRead();
  } else {
    disk.requireRoom();
    await createPglite(path);
  }
}

/** Behind so many others, statements run without giving way for this many milliseconds. */
const LONG_LINE = 4;
const STINT = 15;

/** PGlite has one connection, so its users take turns. Using the outer handle inside a transaction waits for ever. */
class OneConnection implements PostgresPool {
  private free: Promise<void> = Promise.resolve();
  private readonly upkeep = new Upkeep((text) => this.runInTurn(text));
  private users = 0;
  private gaveWay = 0;
  private readOnly = false;
  private defaultsToReadOnly = false;

  constructor(
    private readonly pglite: PGlite,
    private readonly statements: PgliteStatements,
    private readonly disk: Disk | undefined,
    private readonly closed: () => void,
  ) {}

  async connect(): Promise<PostgresPoolClient> {
    const turn = this.free;
    const inLine = this.users++ >= LONG_LINE;
    let pass = (): void => undefined;
    this.free = new Promise((resolve) => (pass = resolve));
    const release = (): void => {
      this.users--;
      pass();
    };
    await turn;
    // PGlite answers without leaving the microtask queue, so a busy store would starve sockets and timers. If it gave way
    // after every statement, though, the last in a long line would wait for as many turns of all other work.
    if (!inLine || performance.now() - this.gaveWay > STINT) {
      await new Promise((resolve) => setImmediate(resolve));
      this.gaveWay = performance.now();
    }
    const query = async <R>(text: string, parameters: readonly unknown[]): Promise<PostgresQueryResult<R>> => {
      this.upkeep.noteUse();
      const { rows, affectedRows = 0 } = await this.run<R>(text, parameters);
      // Kysely passes a row count on for any command that writes, whichever it is called.
      return { command: 'UPDATE', rowCount: affectedRows, rows };
    };
    // The other form of `query` takes a cursor, which Kysely uses only when given a cursor class.
    return { query: query as PostgresPoolClient['query'], release };
  }

  private async run<R>(text: string, parameters: readonly unknown[]): Promise<Results<R>> {
    await this.heedDisk();
    return this.statements.run<R>(text, parameters).catch((error: unknown) => {
      if (!this.readOnly || systemCode(error) !== READ_ONLY) throw error;
      throw new Outage(`the disk of ${this.disk?.folder} is nearly full`, false);
    });
  }

  /** Postgres knows best which statements write, so it is the one to refuse them. */
  private async heedDisk(): Promise<void> {
    const isShort = this.disk?.isShort() ?? false;
    if (!this.pglite.isInTransaction()) {
      if (isShort !== this.defaultsToReadOnly) await this.pglite.exec(`set default_transaction_read_only = ${isShort}`);
      this.readOnly = this.defaultsToReadOnly = isShort;
    } else if (isShort && !this.readOnly) {
      // A restore is one long transaction. One that has failed takes no setting, and writes nothing either.
      await this.pglite.exec('set transaction read only').catch(() => undefined);
      this.readOnly = true;
    }
  }

  private async runInTurn<R>(text: string): Promise<Results<R>> {
    const connection = await this.connect();
    return this.run<R>(text, []).finally(() => connection.release());
  }

  async end(): Promise<void> {
    this.upkeep.stop();
    const connection = await this.connect();
    try {
      await this.pglite.close();
    } finally {
      this.closed();
      connection.release();
    }
  }
}
