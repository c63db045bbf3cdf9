import type { GuildId, Instant, Listed, Listing } from '@fragua/kernel';
import {
  type CommitResult,
  FIRST_RETRY,
  type History,
  isClear,
  LAST_RETRY,
  type LogHead,
  type Obstacles,
  outboxIdOf,
  type OutboxRow,
  OVERDUE,
  type Receipt,
  SET_ASIDE_LIFE,
  type Snapshot,
  type Store,
  type StoredEvent,
  type StreamVersion,
  type Writes,
} from '@fragua/runtime';
import { deserialize, serialize } from 'node:v8';
import { MemoryLog } from './memory-log';

/** What the SQL store's `json` columns would give back. */
function copied<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

function isBelow(row: { rank: number; key: string }, other: { rank: number; key: string }): boolean {
  return row.rank < other.rank || (row.rank === other.rank && row.key < other.key);
}

/** The simulation's store: fast, and free of I/O, so that a seed repeats. It passes the same suite as the SQL store. */
export class MemoryStore implements Store {
  readonly streams = new Map<string, StoredEvent[]>();
  readonly snapshots = new Map<string, Snapshot>();
  readonly views = new Map<string, Writes['views'][number]>();
  readonly outbox = new Map<string, { row: OutboxRow; attempts: number }>();
  unreadable: { message: string; reason: string; at: Instant }[] = [];
  readonly log = new MemoryLog();
  private readonly positions = new Map<string, number>();
  private readonly receipts = new Map<string, Receipt>();

  constructor(readonly secret: string) {}

  async load(stream: string, after: number, snapshotVersion: number): Promise<History> {
    const snapshot = this.snapshots.get(stream);
    const behind = (version: number): StoredEvent[] => copied(this.streams.get(stream)?.slice(version) ?? []);
    return snapshot?.snapshotVersion === snapshotVersion && snapshot.version > after
      ? { snapshot: deserialize(serialize(snapshot)), events: behind(snapshot.version) }
      : { events: behind(after) };
  }

  async readBackward(stream: string, from: number, limit: number): Promise<StoredEvent[]> {
    return copied(this.streams.get(stream)?.slice(0, from).slice(-limit).reverse() ?? []);
  }

  async streamIds(prefix: string, after: string, limit: number): Promise<string[]> {
    const names = [...this.streams.keys()].filter((name) => name.startsWith(prefix) && name > prefix + after);
    return names
      .sort()
      .slice(0, limit)
      .map((name) => name.slice(prefix.length));
  }

  async hasUnfinished(guild: GuildId, timers: readonly string[]): Promise<boolean> {
    return [...this.outbox.values()].some(({ row: { message } }) =>
      message.kind === 'slip'
        ? message.untilClosed && message.slip.guild === guild
        : message.kind === 'timer' && message.guild === guild && timers.includes(message.name),
    );
  }

  /** The first half of a commit. */
  obstacles(expected: readonly StreamVersion[], { receipts, checkpoints = [] }: Writes): Obstacles {
    const overtaken = checkpoints.filter(
      ({ guild, subscription, from }) => this.checkpointOf(subscription, guild) !== from,
    );
    if (overtaken.length > 0) return { stale: [], seen: [], overtaken };
    const checked = expected.map(({ stream, version }) => ({ stream, version, actual: this.versionOf(stream) }));
    return {
      stale: checked.filter(({ version, actual }) => version !== actual),
      seen: receipts.flatMap(({ key }) => copied(this.receipts.get(key) ?? [])),
    };
  }

  async commit(expected: readonly StreamVersion[], writes: Writes): Promise<CommitResult> {
    const obstacles = this.obstacles(expected, writes);
    if (!isClear(obstacles)) return obstacles;
    this.checkKeys(writes);

    const { events, receipts, outbox, views } = copied({ ...writes, snapshots: [] });
    for (const event of events) {
      const stream = this.streams.get(event.stream) ?? [];
      this.streams.set(event.stream, stream);
      stream.push(event);
    }
    for (const receipt of receipts) this.receipts.set(receipt.key, receipt);
    for (const row of outbox) this.outbox.set(row.id, { row, attempts: 0 });
    for (const id of writes.settled) this.outbox.delete(id);
    for (const row of views) {
      const name = `${row.guild}/${row.view}/${row.key}`;
      if (row.removed) this.views.delete(name);
      else this.views.set(name, row);
    }
    for (const snapshot of writes.snapshots) this.snapshots.set(snapshot.stream, deserialize(serialize(snapshot)));
    for (const { guild, subscription, to } of writes.checkpoints ?? [])
      this.positions.set(`${guild}/${subscription}`, to);
    const [first] = writes.announced ?? [];
    if (!first) return obstacles;
    const logged = this.log.append(copied(writes.announced ?? []));
    for (const range of logged) {
      const row: OutboxRow = {
        id: outboxIdOf(range),
        due: first.at + OVERDUE,
        message: { kind: 'log', ...range },
        trace: {},
      };
      this.outbox.set(row.id, { row, attempts: 0 });
    }
    return { ...obstacles, logged };
  }

  async checkpoints(subscription: string, guilds: readonly GuildId[]): Promise<LogHead[]> {
    return guilds
      .map((guild) => ({ guild, position: this.checkpointOf(subscription, guild) }))
      .filter(({ position }) => position > 0);
  }

  checkpointOf(subscription: string, guild: GuildId): number {
    return this.positions.get(`${guild}/${subscription}`) ?? 0;
  }

  async receipt(key: string): Promise<Receipt | undefined> {
    const receipt = this.receipts.get(key);
    return receipt && copied(receipt);
  }

  async list(guild: GuildId, view: string, listing: Listing): Promise<Listed<unknown>[]> {
    const { group = '', prefix, limit, after, offset = 0 } = listing;
    const follows: typeof isBelow = prefix === undefined ? isBelow : (row, other) => row.key < other.key;
    return [...this.views.values()]
      .filter((row) => row.guild === guild && row.view === view)
      .filter((row) => (prefix === undefined ? row.group === group : row.key.startsWith(prefix)))
      .filter((row) => !after || follows(row, after))
      .sort((a, b) => (follows(a, b) ? 1 : -1))
      .slice(offset, offset + limit)
      .map(({ key, rank, data }) => copied({ key, rank, data }));
  }

  async claim(now: Instant, limit: number): Promise<OutboxRow[]> {
    const due = [...this.outbox.values()].filter(({ row }) => row.due <= now).sort((a, b) => a.row.due - b.row.due);
    return due.slice(0, limit).map(({ row, attempts }) => {
      const again = now + Math.min(LAST_RETRY, FIRST_RETRY * 2 ** attempts);
      this.outbox.set(row.id, { row: { ...row, due: again }, attempts: attempts + 1 });
      return copied(row);
    });
  }

  async forgetReceipts(now: Instant): Promise<void> {
    for (const [key, { expires }] of this.receipts) if (expires <= now) this.receipts.delete(key);
    this.unreadable = this.unreadable.filter(({ at }) => at > now - SET_ASIDE_LIFE);
  }

  async setAside(message: string, reason: string, at: Instant): Promise<void> {
    this.unreadable.push({ message, reason, at });
  }

  ping(): Promise<void> {
    return Promise.resolve();
  }

  private versionOf(stream: string): number {
    return this.streams.get(stream)?.length ?? 0;
  }

  /** The primary keys of the SQL store. */
  private checkKeys({ events, receipts, outbox }: Writes): void {
    const keys = [
      ...events.map(({ stream, version }) => `event ${stream} ${version}`),
      ...receipts.map(({ key }) => `receipt ${key}`),
      ...outbox.map(({ id }) => `outbox ${id}`),
    ];
    const taken =
      events.some(({ stream, version }) => version <= this.versionOf(stream)) ||
      outbox.some(({ id }) => this.outbox.has(id));
    if (taken || new Set(keys).size < keys.length) throw new Error('a key is written twice');
  }
}
