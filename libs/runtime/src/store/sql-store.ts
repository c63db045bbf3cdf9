import type { GuildId, Instant, Listed, Listing } from '@fragua/kernel';
import { type Kysely, type RawBuilder, sql } from 'kysely';
import { numbers, texts } from '../database/columns';
import { anyOf, type Database, tablesIn } from '../database/database';
import { migrate } from '../database/migrate';
import { isRace, orOutage } from '../database/outages';
import { secretIn, storedSecret } from '../database/secrets';
import { statement, type Statement } from '../database/statement';
import type { LogHead } from '../event-log/event-log';
import { SqlEventLog } from '../event-log/sql-event-log';
import { backlogQuery } from '../telemetry/backlog';
import { commitArguments, lockOrderOf, resultOf, type Returned } from './commit-function';
import { epochOf } from './epoch';
import { storeMigrations } from './migrations';
import { eventIn } from './payload';
import {
  type Backlog,
  type CommitResult,
  FIRST_RETRY,
  type History,
  LAST_RETRY,
  type OutboxRow,
  type Receipt,
  SET_ASIDE_LIFE,
  type Store,
  type StoredEvent,
  type StreamVersion,
  type Writes,
} from './store';
import { StreamLoader } from './stream-loader';
import type { StoreTables } from './tables';

const PURGE_CHUNK = 10_000;

const RACE_ATTEMPTS = 20;

function isEmpty(rows: readonly unknown[] = []): boolean {
  return rows.length === 0;
}

/** The same SQL serves Postgres and PGlite. */
export class SqlStore implements Store {
  private readonly loader: StreamLoader;
  private readonly tables: Kysely<StoreTables>;
  private commitText?: string;

  private constructor(
    private readonly database: Database,
    private readonly schema: string,
    readonly secret: string,
    readonly epoch: string | undefined,
    readonly log: SqlEventLog,
  ) {
    this.tables = tablesIn<StoreTables>(database, schema);
    this.loader = new StreamLoader(schema, (query) => this.rows(query));
  }

  static async open(database: Database, schema: string): Promise<SqlStore> {
    await migrate(database, schema, storeMigrations(schema));
    const [secret, epoch] = [await storedSecret(database, schema, 'random'), await secretIn(database, schema, 'epoch')];
    return new SqlStore(database, schema, secret, epochOf(schema, epoch), await SqlEventLog.open(database, schema));
  }

  load(stream: string, after: number, snapshotVersion: number): Promise<History> {
    return this.loader.load(stream, after, snapshotVersion);
  }

  async readBackward(stream: string, from: number, limit: number): Promise<StoredEvent[]> {
    const rows = await orOutage(
      this.tables
        .selectFrom('events')
        .select(['version', 'type', 'schema', 'at', 'data'])
        .where('stream', '=', stream)
        .where('version', '<=', sql<number>`${from}::bigint`)
        .orderBy('version', 'desc')
        .limit(limit)
        .execute(),
    );
    return rows.map(({ version, type, schema, at, data }) => ({
      stream,
      version,
      schema,
      at,
      event: eventIn(type, data),
    }));
  }

  /** It leaps from stream to stream in the primary key, so long streams cost no more than short ones. */
  async streamIds(prefix: string, after: string, limit: number): Promise<string[]> {
    const behind = (name: RawBuilder<unknown>): RawBuilder<unknown> => sql`
      select stream from ${sql.id(this.schema, 'events')}
      where stream > ${name} and stream < ${`${prefix}\u{10ffff}`} order by stream limit 1`;
    const rows = await this.rows(sql<{ stream: string }>`
      with recursive found (stream) as (
        (${behind(sql`${prefix + after}`)})
        union all select (${behind(sql`found.stream`)}) from found where found.stream is not null)
      select stream from found where stream is not null limit ${limit}`);
    return rows.map(({ stream }) => stream.slice(prefix.length));
  }

  /** Postgres cannot look into JSON that holds an escaped NUL, so those escapes are made harmless first. */
  async hasUnfinished(guild: GuildId, timers: readonly string[]): Promise<boolean> {
    const rows = await this.rows(sql`
      select 1 from ${sql.id(this.schema, 'outbox')},
        lateral (select replace(data::text, ${'\\u'}, ${'\\n'})::json -> 'message' as message) parsed
      where strpos(data::text, ${`"${guild}"`}) > 0
        and (message ->> 'untilClosed' = 'true' and message #>> '{slip,guild}' = ${guild}
          or message ->> 'guild' = ${guild} and message ->> 'name' = ${anyOf(timers)})
      limit 1`);
    return rows.length > 0;
  }

  async commit(expected: readonly StreamVersion[], writes: Writes): Promise<CommitResult> {
    if (Object.values(writes).every(isEmpty) && (await this.stand(expected))) return { stale: [], seen: [] };
    const order = lockOrderOf(writes);
    return resultOf(await this.call(commitArguments(expected, writes, order, this.log.floor)), order);
  }

  checkpoints(subscription: string, guilds: readonly GuildId[]): Promise<LogHead[]> {
    return orOutage(
      this.tables
        .selectFrom('checkpoints')
        .select(['guild', 'position'])
        .where('subscription', '=', subscription)
        .where('guild', '=', anyOf(guilds))
        .execute(),
    );
  }

  async receipt(key: string): Promise<Receipt | undefined> {
    return (await orOutage(this.tables.selectFrom('receipts').select('data').where('key', '=', key).executeTakeFirst()))
      ?.data;
  }

  list(guild: GuildId, view: string, listing: Listing): Promise<Listed<unknown>[]> {
    const { group = '', prefix, limit, after, offset = 0 } = listing;
    let rows = this.tables
      .selectFrom('views')
      .select(['key', 'rank', 'data'])
      .where('guild', '=', guild)
      .where('view', '=', view);
    if (prefix === undefined) {
      rows = rows.where('grp', '=', group).orderBy('rank', 'desc');
      if (after)
        rows = rows.where(({ eb, refTuple, tuple }) => eb(refTuple('rank', 'key'), '<', tuple(after.rank, after.key)));
    } else {
      rows = rows.where('key', '>=', prefix).where('key', '<', `${prefix}\u{10ffff}`);
      if (after) rows = rows.where('key', '<', after.key);
    }
    return orOutage(rows.orderBy('key', 'desc').limit(limit).offset(offset).execute());
  }

  async claim(now: Instant, limit: number): Promise<OutboxRow[]> {
    const claiming = this.tables
      .with('picked', (tables) =>
        tables
          .selectFrom('outbox')
          .select(['id', 'due'])
          .where('due', '<=', now)
          .orderBy('due')
          .limit(limit)
          .forUpdate()
          .skipLocked(),
      )
      .updateTable('outbox')
      .from('picked')
      .set((eb) => ({
        attempts: eb('attempts', '+', 1),
        due: sql`${now}::bigint + least(${LAST_RETRY}::bigint, ${FIRST_RETRY}::bigint << least(attempts, 10))`,
      }))
      .whereRef('outbox.id', '=', 'picked.id')
      .returning(['outbox.id', 'picked.due', 'outbox.data']);
    const rows = await orOutage(claiming.execute());
    return rows.map(({ id, due, data }) => ({ id, due, ...data })).sort((a, b) => a.due - b.due);
  }

  async forgetReceipts(now: Instant): Promise<void> {
    const expired = this.tables
      .selectFrom('receipts')
      .select('key')
      .where('expires', '<=', now)
      .limit(PURGE_CHUNK)
      .forUpdate()
      .skipLocked();
    const chunk = this.tables.deleteFrom('receipts').where('key', 'in', expired);
    let forgotten = PURGE_CHUNK;
    while (forgotten === PURGE_CHUNK)
      forgotten = Number((await orOutage(chunk.executeTakeFirstOrThrow())).numDeletedRows);
    await orOutage(
      this.tables
        .deleteFrom('unreadable')
        .where('at', '<=', now - SET_ASIDE_LIFE)
        .execute(),
    );
  }

  async setAside(message: string, reason: string, at: Instant): Promise<void> {
    await orOutage(
      this.tables
        .insertInto('unreadable')
        .values({ at, reason, message: sql`${JSON.stringify(message)}::text::json` })
        .execute(),
    );
  }

  async ping(): Promise<void> {
    await this.rows(sql`select 1`);
  }

  async backlog(now: Instant): Promise<Backlog | undefined> {
    return (await this.rows(backlogQuery(this.schema, now)))[0];
  }

  private async stand(expected: readonly StreamVersion[]): Promise<boolean> {
    const values = [texts(expected, (row) => row.stream), numbers(expected, (row) => row.version)];
    const text = `select "${this.schema}".streams_stand($1, $2) as stand`;
    return (await this.rows(statement<{ stand: boolean }>(text, values)))[0]?.stand === true;
  }

  private async call(values: unknown[]): Promise<Returned | null> {
    this.commitText ??= `select "${this.schema}".commit_writes(${values.map((_, place) => `$${place + 1}`).join()}) as result`;
    for (let attempt = 1; ; attempt++) {
      try {
        const [row] = await this.rows(statement<{ result: Returned | null }>(this.commitText, values));
        return row?.result ?? null;
      } catch (error) {
        // Run again, the statement sees what the winner wrote and names it.
        if (!isRace(error) || attempt === RACE_ATTEMPTS) throw error;
      }
    }
  }

  private async rows<R>(query: Statement<R>): Promise<R[]> {
    return (await orOutage(query.execute(this.database))).rows;
  }
}
