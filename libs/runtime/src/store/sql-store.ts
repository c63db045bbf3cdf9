import type { GuildId, Instant, Listed, Listing } from '@fragua/kernel';
import { type RawBuilder, sql } from 'kysely';
import type { Database } from '../database/database';
import { migrate } from '../database/migrate';
import { storedSecret } from '../database/secrets';
import { statement, type Statement } from '../database/statement';
import { systemCode, messageOf, Outage } from '../failure';
import { type Backlog, backlogQuery } from '../telemetry/backlog';
import { commitArguments } from './commit-function';
import { StreamLoader } from './stream-loader';
import { storeMigrations } from './migrations';
import {
  FIRST_RETRY,
  type History,
  LAST_RETRY,
  type Obstacles,
  type OutboxRow,
  type Receipt,
  SET_ASIDE_LIFE,
  type Store,
  type StoredEvent,
  type StreamVersion,
  type Writes,
} from './store';

const PURGE_CHUNK = 10_000;
/** A unique violation or a deadlock: another replica got in between the check and the insert. */
const RACES = new Set(['23505', '40P01']);
const RACE_ATTEMPTS = 20;
/** Postgres error classes that blame the statement or its data, not the server. */
const OUR_FAULT = /^(2[123]|42|54|P0)[0-9A-Z]{3}$/;

/** The same SQL serves Postgres and PGlite. */
export class SqlStore implements Store {
  private readonly loader: StreamLoader;
  private commitText?: string;

  private constructor(
    private readonly database: Database,
    private readonly schema: string,
    readonly secret: string,
    readonly epoch: string | undefined,
  ) {
    this.loader = new StreamLoader(schema, (query) => this.rows(query));
  }

  static async open(database: Database, schema: string): Promise<SqlStore> {
    await migrate(database, schema, storeMigrations(schema));
    const { rows } = await sql<{ value: string }>`
      select value from ${sql.id(schema, 'secrets')} where name = 'epoch'`.execute(database);
    return new SqlStore(database, schema, await storedSecret(database, schema, 'random'), rows[0]?.value);
  }

  /** The same store inside a transaction of the caller's. */
  within(transaction: Database): SqlStore {
    return new SqlStore(transaction, this.schema, this.secret, this.epoch);
  }

  load(stream: string, after: number, snapshotVersion: number): Promise<History> {
    return this.loader.load(stream, after, snapshotVersion);
  }

  readBackward(stream: string, from: number, limit: number): Promise<StoredEvent[]> {
    return this.rows(sql<StoredEvent>`
      select stream, version, schema, at::float8 as at, data as event from ${this.table('events')}
      where stream = ${stream} and version <= ${from}::bigint order by version desc limit ${limit}`);
  }

  async commit(expected: readonly StreamVersion[], writes: Writes): Promise<Obstacles> {
    const values = commitArguments(expected, writes);
    this.commitText ??= `select "${this.schema}".commit_batch(${values.map((_, place) => `$${place + 1}`).join()}) as obstacles`;
    const call = statement<{ obstacles: Obstacles | null }>(this.commitText, values);
    for (let attempt = 1; ; attempt++) {
      try {
        const [row] = await this.rows(call);
        return row?.obstacles ?? { stale: [], seen: [] };
      } catch (error) {
        // Run again, the statement sees what the winner wrote and names it.
        if (!RACES.has(systemCode(error) ?? '') || attempt === RACE_ATTEMPTS) throw error;
      }
    }
  }

  async receipt(key: string): Promise<Receipt | undefined> {
    const [row] = await this.rows(
      sql<{ data: Receipt }>`select data from ${this.table('receipts')} where key = ${key}`,
    );
    return row?.data;
  }

  list(guild: GuildId, view: string, listing: Listing): Promise<Listed<unknown>[]> {
    const { group = '', prefix, limit, after, offset = 0 } = listing;
    if (prefix !== undefined) {
      return this.rows(sql<Listed<unknown>>`
        select key, rank, data from ${this.table('views')}
        where guild = ${guild} and view = ${view} and key >= ${prefix} and key < ${`${prefix}\u{10ffff}`}
          ${after ? sql`and key < ${after.key}` : sql``}
        order by key desc limit ${limit} offset ${offset}`);
    }
    return this.rows(sql<Listed<unknown>>`
      select key, rank, data from ${this.table('views')}
      where guild = ${guild} and view = ${view} and grp = ${group}
        ${after ? sql`and (rank, key) < (${after.rank}::float8, ${after.key})` : sql``}
      order by rank desc, key desc limit ${limit} offset ${offset}`);
  }

  async claim(now: Instant, limit: number): Promise<OutboxRow[]> {
    const rows = await this.rows(sql<{ id: string; due: Instant; data: Omit<OutboxRow, 'id' | 'due'> }>`
      with picked as (
        select id, due from ${this.table('outbox')} where due <= ${now} order by due limit ${limit} for update skip locked)
      update ${this.table('outbox')} o
      set attempts = attempts + 1,
        due = ${now}::bigint + least(${LAST_RETRY}::bigint, ${FIRST_RETRY}::bigint << least(attempts, 10))
      from picked where o.id = picked.id
      returning o.id, picked.due::float8 as due, o.data`);
    return rows.map(({ id, due, data }) => ({ id, due, ...data })).sort((a, b) => a.due - b.due);
  }

  async forgetReceipts(now: Instant): Promise<void> {
    const receipts = this.table('receipts');
    const chunk = sql`
      delete from ${receipts} where key in (
        select key from ${receipts} where expires <= ${now} limit ${PURGE_CHUNK} for update skip locked)
      returning 1`;
    let forgotten = PURGE_CHUNK;
    while (forgotten === PURGE_CHUNK) forgotten = (await this.rows(chunk)).length;
    await this.rows(sql`delete from ${this.table('unreadable')} where at <= ${now - SET_ASIDE_LIFE}`);
  }

  async setAside(message: string, reason: string, now: Instant): Promise<void> {
    await this.rows(
      sql`insert into ${this.table('unreadable')} values (${now}, ${reason}, ${JSON.stringify(message)}::text::json)`,
    );
  }

  async ping(): Promise<void> {
    await this.rows(sql`select 1`);
  }

  async backlog(now: Instant): Promise<Backlog | undefined> {
    return (await this.rows(backlogQuery(this.schema, now)))[0];
  }

  private table(name: string): RawBuilder<unknown> {
    return sql.id(this.schema, name);
  }

  private async rows<R>(query: Statement<R>): Promise<R[]> {
    try {
      return (await query.execute(this.database)).rows;
    } catch (error) {
      const code = systemCode(error) ?? '';
      if (RACES.has(code) || OUR_FAULT.test(code)) throw error;
      throw new Outage(`the database is not answering: ${messageOf(error)}`);
    }
  }
}
