import type { PostgresPool, PostgresPoolClient } from 'kysely';
import type { Pool, PoolClient, QueryResult } from 'pg';
import { MAX_PREPARED } from './statement';

/** One for each service that a process can hold, and no more than half of the pool. */
const MAX_KEPT = 5;

/** A pool whose connections parse and plan each statement only once. Kysely itself sends every one unnamed. */
export class Connections implements PostgresPool {
  private readonly names = new Map<string, string>();
  private readonly known = new WeakMap<PoolClient, PostgresPoolClient>();
  private readonly kept = new Set<PoolClient>();

  constructor(private readonly pool: Pool) {
    // A connection that drops would end the process if nothing listened.
    pool.on('connect', (client) => client.on('error', () => this.giveBack(client)));
  }

  async connect(): Promise<PostgresPoolClient> {
    const client = await this.pool.connect();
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
    const client = kept && this.kept.delete(kept) ? kept : await this.pool.connect();
    const result = await this.query(client, text, values).catch((error: unknown) => {
      client.release();
      throw error;
    });
    if (this.kept.size < MAX_KEPT && !this.pool.ending) this.kept.add(client);
    else client.release();
    return result;
  }

  end(): Promise<void> {
    for (const client of this.kept) this.giveBack(client);
    return this.pool.end();
  }

  private giveBack(client: PoolClient): void {
    if (this.kept.delete(client)) client.release(true);
  }

  private query(client: PoolClient, text: string, values: unknown[]): Promise<QueryResult> {
    if (values.length > 0 && !this.names.has(text) && this.names.size < MAX_PREPARED)
      this.names.set(text, `fragua_${this.names.size}`);
    return client.query({ name: this.names.get(text), text, values });
  }
}
