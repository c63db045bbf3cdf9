import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { hash } from 'node:crypto';
import type { Pool, PoolClient, QueryResult, QueryResultRow } from 'pg';
import type { Log } from '../log';
import { MAX_PREPARED } from './statement';
import { Watchdog } from './watchdog';

/** One for each service that a process can hold, and no more than half of the pool. */
const MAX_KEPT = 5;

/** A pool whose connections parse and plan each statement only once. Kysely itself sends every one unnamed. */
export class Connections implements PostgresPool {
  private readonly names = new Map<string, string>();
  private readonly known = new WeakMap<PoolClient, PostgresPoolClient>();
  private readonly kept = new Set<PoolClient>();
  private readonly watchdog: Watchdog;
  private prepares = false;

  /** @param spare a pool of one, in which a probe never waits behind the work that it asks about */
  constructor(
    private readonly pool: Pool,
    private readonly spare: Pool,
    log: Log,
  ) {
    this.watchdog = new Watchdog(() => answers(spare), log);
    // A connection that drops would end the process if nothing listened.
    pool.on('connect', (client) => client.on('error', () => this.giveBack(client)));
  }

  /**
   * Starts to prepare statements, unless a pooler may give each to another session, and says which. A pooler greets a
   * client with a process id that it made up.
   */
  async prepareIfDirect(): Promise<boolean> {
    const client = await this.take();
    const { rows } = await this.query<{ pid: number }>(client, 'select pg_backend_pid() as pid', []).finally(() =>
      client.release(),
    );
    this.prepares = 'processID' in client && client.processID === rows[0]?.pid;
    return this.prepares;
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.take();
    const query = (text: string, values: unknown[]): Promise<unknown> => this.query(client, text, values);
    // Kysely tells connections apart by identity. The other form of `query` takes a cursor, which it is never given.
    const connection = this.known.get(client) ?? {
      query: query as PostgresPoolClient['query'],
      release: (discard?: boolean) => client.release(discard),
    };
    this.known.set(client, connection);
    return connection;
  }

  /** Runs a statement and keeps its connection in hand, which spares the next the pool's queue and timers. */
  async queryOnKept(text: string, values: unknown[]): Promise<QueryResult> {
    const [kept] = this.kept;
    const client = kept && this.kept.delete(kept) ? kept : await this.take();
    const result = await this.query(client, text, values).catch((error: unknown) => {
      client.release();
      throw error;
    });
    if (this.kept.size < MAX_KEPT && !this.pool.ending) this.kept.add(client);
    else client.release();
    return result;
  }

  async end(): Promise<void> {
    for (const client of this.kept) this.giveBack(client);
    await this.pool.end();
    this.watchdog.stop();
    await this.spare.end();
  }

  /** The pool has a time limit of its own, so there is nothing to cut. */
  private take(): Promise<PoolClient> {
    return this.watchdog.watch(
      () => this.pool.connect(),
      () => undefined,
    );
  }

  private giveBack(client: PoolClient): void {
    if (this.kept.delete(client)) client.release(true);
  }

  private async query<R extends QueryResultRow>(
    client: PoolClient,
    text: string,
    values: unknown[],
  ): Promise<QueryResult<R>> {
    const name = this.prepares && values.length > 0 ? this.nameOf(text) : undefined;
    const result = await this.watchdog.watch(
      () => client.query<R>({ name, text, values }),
      (error) => client.connection.stream.destroy(error),
    );
    this.watchdog.heard();
    return result;
  }

  /** A name means one text in every process, whichever sessions they come to share. */
  private nameOf(text: string): string | undefined {
    if (!this.names.has(text) && this.names.size < MAX_PREPARED)
      this.names.set(text, `fragua_${hash('sha256', text, 'base64url')}`);
    return this.names.get(text);
  }
}

/** A refusal by the server, as when it has no connection to spare, is an answer too. */
function answers(pool: Pool): Promise<boolean> {
  return pool.query('select 1').then(
    () => true,
    (error: unknown) => typeof error === 'object' && error !== null && 'severity' in error,
  );
}
