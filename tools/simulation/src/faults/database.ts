import type { GuildId, Instant, Listed, Listing } from '@fragua/kernel';
import {
  type CommitResult,
  type EventLog,
  type History,
  isClear,
  type LogHead,
  Outage,
  type OutboxRow,
  type PublishedEvent,
  type Receipt,
  type Store,
  type StoredEvent,
  type StreamVersion,
  type Writes,
} from '@fragua/runtime';
import { MemoryStore } from '@fragua/testing/store';
import { sleep } from '../virtual-time';
import type { Fate } from './fate';
import type { Process } from './process';

/** One service's schema. It remembers for the checks what the store itself forgets. */
export class Schema extends MemoryStore {
  readonly everyReceipt = new Map<string, Receipt>();
  /** By guild, all that was ever logged, in the order of the commits. */
  readonly announced = new Map<GuildId, PublishedEvent[]>();
  /** By each stored event's `version@stream` and each public one's id, when it committed, on a clock that never jumps. */
  readonly committedAt = new Map<string, number>();
  down = false;

  constructor(
    readonly name: string,
    private readonly fate: Fate,
  ) {
    super(fate.newId());
  }

  /**
   * Postgres checks the versions, and inserts a moment later. Between the two only the primary keys stand guard, so a
   * stream that was merely read can move on unnoticed.
   */
  async checkThenInsert(expected: readonly StreamVersion[], writes: Writes): Promise<CommitResult> {
    const appended = expected.filter(({ stream }) => writes.events.some((event) => event.stream === stream));
    for (;;) {
      const found = this.obstacles(expected, writes);
      if (!isClear(found)) return found;
      if (writes.events.length > 0) await sleep(this.fate.random.int(1, 5));
      if (!isClear(this.obstacles(appended, writes))) continue;
      // A statement that writes a key twice throws, and has then stored nothing.
      const result = await this.commit(appended, writes);
      this.remember(writes);
      return result;
    }
  }

  private remember({ receipts, announced = [], events }: Writes): void {
    for (const name of [
      ...announced.map(({ id }) => id),
      ...events.map(({ stream, version }) => `${version}@${stream}`),
    ])
      this.committedAt.set(name, performance.now());
    for (const receipt of receipts) this.everyReceipt.set(receipt.key, receipt);
    for (const event of announced)
      if (!this.announced.get(event.guild)?.push(event)) this.announced.set(event.guild, [event]);
    for (const { stream, version, event } of events)
      this.fate.note(`${this.name} stores ${stream} ${version} ${JSON.stringify(event)}`);
  }
}

/** One process's connection to its schema. */
export class FaultyStore implements Store {
  readonly secret: string;
  readonly log: EventLog;

  constructor(
    private readonly schema: Schema,
    private readonly process: Process,
    private readonly fate: Fate,
  ) {
    this.secret = schema.secret;
    const { log } = schema;
    this.log = {
      read: (guild, query) => this.statement(() => log.read(guild, query)),
      heads: (query) => this.statement(() => log.heads(query)),
      guildsOlderThan: (before) => this.statement(() => log.guildsOlderThan(before)),
      prune: (guild, before, passed) => this.statement(() => log.prune(guild, before, passed)),
    };
  }

  commit(expected: readonly StreamVersion[], writes: Writes): Promise<CommitResult> {
    const { schema, process, fate } = this;
    const write = (): Promise<CommitResult> => schema.checkThenInsert(expected, writes);
    if (writes.events.length === 0) return this.statement(write);
    return this.statement(async () => {
      if (fate.strikes('crash before commit', process.name)) return process.crash();
      if (fate.strikes('commit lands late', process.name)) {
        // Nobody is left to hear of it if it fails.
        sleep(fate.random.int(10, 3000))
          .then(write)
          .catch(() => undefined);
        throw new Outage('the connection was lost');
      }
      const obstacles = await write();
      if (!isClear(obstacles)) return obstacles;
      if (fate.strikes('crash after commit', process.name)) return process.crash();
      if (fate.strikes('commit unconfirmed', process.name)) throw new Outage('the connection was lost');
      return obstacles;
    });
  }

  load(stream: string, after: number, snapshotVersion: number): Promise<History> {
    return this.statement(() => this.schema.load(stream, after, snapshotVersion));
  }

  readBackward(stream: string, from: number, limit: number): Promise<StoredEvent[]> {
    return this.statement(() => this.schema.readBackward(stream, from, limit));
  }

  streamIds(prefix: string, after: string, limit: number): Promise<string[]> {
    return this.statement(() => this.schema.streamIds(prefix, after, limit));
  }

  hasUnfinished(guild: GuildId, timers: readonly string[]): Promise<boolean> {
    return this.statement(() => this.schema.hasUnfinished(guild, timers));
  }

  checkpoints(subscription: string, guilds: readonly GuildId[]): Promise<LogHead[]> {
    return this.statement(() => this.schema.checkpoints(subscription, guilds));
  }

  receipt(key: string): Promise<Receipt | undefined> {
    return this.statement(() => this.schema.receipt(key));
  }

  list(guild: GuildId, view: string, listing: Listing): Promise<Listed<unknown>[]> {
    return this.statement(() => this.schema.list(guild, view, listing));
  }

  claim(now: Instant, limit: number): Promise<OutboxRow[]> {
    return this.statement(() => this.schema.claim(now, limit));
  }

  forgetReceipts(now: Instant): Promise<void> {
    return this.statement(() => this.schema.forgetReceipts(now));
  }

  setAside(message: string, reason: string, now: Instant): Promise<void> {
    return this.statement(() => this.schema.setAside(message, reason, now));
  }

  ping(): Promise<void> {
    return this.statement(() => this.schema.ping());
  }

  private statement<T>(run: () => Promise<T>): Promise<T> {
    const { schema, process, fate } = this;
    const leg = (): Promise<void> =>
      sleep(fate.strikes('slow statement', process.name) ? fate.random.int(50, 1500) : fate.random.int(1, 6));
    return process.reach(async () => {
      await leg();
      if (schema.down || fate.strikes('database error', process.name))
        throw new Outage('the database is not answering');
      const result = await run();
      await leg();
      return result;
    });
  }
}
