import {
  type Answer,
  DAY,
  type DomainEvent,
  type GuildId,
  type Instant,
  type Listed,
  type Listing,
  type ProjectionRow,
  type Slip,
} from '@fragua/kernel';
import type { PublishedEvent } from '../bus/messages';
import type { EventLog, LogHead, LogRange } from '../event-log/event-log';
import type { Trace } from '../telemetry/tracing';

/** How long a claimed outbox row is put off: this at first, then twice as long each time, up to the last. */
export const FIRST_RETRY = 2000;
export const LAST_RETRY = 60_000;
export const SET_ASIDE_LIFE = 7 * DAY;
/** A row is published as soon as it has committed; the sweep takes it only if it is still there after this long. */
export const OVERDUE = 2000;

export interface StreamVersion {
  readonly stream: string;
  readonly version: number;
}

export interface StoredEvent extends StreamVersion {
  readonly schema: number;
  readonly at: Instant;
  readonly event: DomainEvent;
}

export interface Snapshot extends StreamVersion {
  readonly snapshotVersion: number;
  readonly state: unknown;
}

/** The answer to a command, kept so that the same id gets the same answer and no second effect. */
export interface Receipt {
  readonly key: string;
  /** A hash of the command and its input. */
  readonly input: string;
  readonly answer: Answer<unknown>;
  /** The exchange that was still open when the command committed, and whose outcome completes the answer. */
  readonly exchange?: string;
  readonly expires: Instant;
}

export type Outgoing =
  /** With `untilClosed` the row outlives its publication: it is home's timer for sending the slip again. */
  | { readonly kind: 'slip'; readonly slip: Slip; readonly untilClosed: boolean }
  /** Entries of the log that may not have been published yet. */
  | ({ readonly kind: 'log' } & LogRange)
  /** Left by a version that had no log. */
  | { readonly kind: 'event'; readonly event: PublishedEvent }
  | { readonly kind: 'timer'; readonly guild: GuildId; readonly name: string; readonly payload: unknown };

export interface OutboxRow {
  readonly id: string;
  readonly due: Instant;
  readonly message: Outgoing;
  readonly trace: Trace;
}

/** The id that a commit gives to a range's outbox row. */
export function outboxIdOf({ guild, through }: LogRange): string {
  return `log/${guild}/${through}`;
}

/** Moves a reaction's place in one source's log, unless it is no longer at `from`. One that has none yet is at 0. */
export interface CheckpointMove {
  readonly guild: GuildId;
  readonly subscription: string;
  readonly from: number;
  readonly to: number;
}

/** All that one or many commands write. */
export interface Writes {
  readonly events: readonly StoredEvent[];
  readonly receipts: readonly Receipt[];
  readonly outbox: readonly OutboxRow[];
  /** Outbox rows that have done their job. */
  readonly settled: readonly string[];
  readonly views: readonly (ProjectionRow & { readonly guild: GuildId })[];
  readonly snapshots: readonly Snapshot[];
  /** Public events, for the log. */
  readonly announced?: readonly PublishedEvent[];
  readonly checkpoints?: readonly CheckpointMove[];
}

/** Why nothing was written; every list is empty after a commit. */
export interface Obstacles {
  /** Expected versions that are not the stream's last, each with the one that is. */
  readonly stale: readonly (StreamVersion & { readonly actual: number })[];
  readonly seen: readonly Receipt[];
  readonly overtaken?: readonly CheckpointMove[];
}

export interface CommitResult extends Obstacles {
  readonly logged?: readonly LogRange[];
}

export function isClear({ stale, seen, overtaken = [] }: Obstacles): boolean {
  return stale.length + seen.length + overtaken.length === 0;
}

export interface History {
  readonly snapshot?: Snapshot;
  readonly events: readonly StoredEvent[];
}

/** What a service has yet to finish. Times are in milliseconds, and 0 when nothing waits. */
export interface Backlog {
  readonly overdue: number;
  readonly lag: number;
  readonly openExchanges: number;
  readonly oldestExchange: number;
  readonly setAside: number;
}

/** One service's storage. Methods throw `Outage` when the database does not answer. */
export interface Store {
  /** Keys the seeds of this service's random numbers. */
  readonly secret: string;
  /** Set anew in every service by each restore. A slip counts only in the epoch that sent it. */
  readonly epoch?: string;
  readonly log: EventLog;
  /** What follows version `after`: the snapshot of this shape if it is later, and the events behind that. */
  load(stream: string, after: number, snapshotVersion: number): Promise<History>;
  /** Up to `limit` events, the latest first, from version `from` down. */
  readBackward(stream: string, from: number, limit: number): Promise<StoredEvent[]>;
  /** Of the streams whose names start with `prefix`, the rest of each name, in rising order from behind `after`. */
  streamIds(prefix: string, after: string, limit: number): Promise<string[]>;
  /** Whether the outbox holds, for this guild, an open exchange's slip or a timer of one of these names. */
  hasUnfinished(guild: GuildId, timers: readonly string[]): Promise<boolean>;
  /** Writes everything, in one statement, if every stream is at its expected version and no receipt exists yet. */
  commit(expected: readonly StreamVersion[], writes: Writes): Promise<CommitResult>;
  /** Of those of these guilds that have one. */
  checkpoints(subscription: string, guilds: readonly GuildId[]): Promise<LogHead[]>;
  receipt(key: string): Promise<Receipt | undefined>;
  list(guild: GuildId, view: string, listing: Listing): Promise<Listed<unknown>[]>;
  /** Takes rows that are due, and puts each off with back-off, so that one that is not settled comes round again. */
  claim(now: Instant, limit: number): Promise<OutboxRow[]>;
  /** Forgets the receipts that have expired, and the messages that were set aside too long ago. */
  forgetReceipts(now: Instant): Promise<void>;
  /** Keeps a message that cannot be read, for an operator to look at. */
  setAside(message: string, reason: string, now: Instant): Promise<void>;
  ping(): Promise<void>;
  /** For the metrics, which a simulated store does without. */
  backlog?(now: Instant): Promise<Backlog | undefined>;
}
