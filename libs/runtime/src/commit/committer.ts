import { flatMap } from '@fragua/kernel';
import { type Context, context } from '@opentelemetry/api';
import type { LogEntry, PublishedEvent } from '../bus/messages';
import type { LogRange } from '../event-log/event-log';
import { Outage, Overtaken } from '../failure';
import {
  type CommitResult,
  isClear,
  type Obstacles,
  type Receipt,
  type Store,
  type StreamVersion,
  type Writes,
} from '../store/store';
import type { CommitStatus, Head, StreamCache } from './stream-cache';

const MAX_BATCH = 256;
/** Below this, a statement's fixed cost outweighs what splitting a batch gains. */
const MIN_SPLIT = 16;

/** Where a commit leaves a stream. */
export interface NewHead extends Omit<Head, 'status'> {
  /** Nobody is expected to read it again, so it is not worth a place in the cache. */
  readonly spent?: boolean;
  /** The heap that its new events take. */
  readonly added: number;
}

/** What one piece of work read, and what it wants written. */
export interface Commit {
  readonly read: readonly Head[];
  readonly heads: readonly NewHead[];
  readonly writes: Writes;
}

export type Verdict =
  | { readonly is: 'committed' }
  /** It rested on old state, and must be decided again. */
  | { readonly is: 'stale'; readonly stream: string }
  | { readonly is: 'duplicate'; readonly receipt: Receipt };

const COMMITTED: Verdict = { is: 'committed' };

interface Waiting extends Commit {
  readonly heads: readonly (Head & NewHead)[];
  readonly status: CommitStatus;
  readonly context: Context;
  resolve(verdict: Verdict): void;
  reject(error: unknown): void;
}

/**
 * The only writer of a service's store. One statement is in flight at a time, and holds whatever was waiting when it
 * started: nothing waits for a batch to fill. A commit may build on one that is still waiting, so a popular stream
 * shares statements too; if that one fails, so does all that was built on it.
 */
export class Committer {
  private queue: Waiting[] = [];
  private writing = false;
  private lastBatch = 0;

  constructor(
    private readonly store: Store,
    private readonly cache: StreamCache,
    private readonly onLogged: (range: LogRange, entries: LogEntry[]) => void,
  ) {}

  /** The caller has checked, in this same tick, that all it read is the latest in the cache. */
  submit(commit: Commit): Promise<Verdict> {
    const status: CommitStatus = { is: 'waiting' };
    const { read, writes } = commit;
    const heads = commit.heads.map(({ stream, version, state, spent, added }) => ({
      stream,
      version,
      state,
      spent,
      added,
      status,
    }));
    for (const head of heads) this.cache.propose(head);
    return new Promise((resolve, reject) => {
      this.queue.push({ read, heads, writes, status, context: context.active(), resolve, reject });
      if (this.writing) return;
      this.writing = true;
      // Whatever else has arrived in this turn of the event loop shares the statement.
      setImmediate(() => void this.drain());
    });
  }

  private async drain(): Promise<void> {
    // After a statement that Postgres rejected, its commits go one by one, so that only the faulty one fails.
    let singly = 0;
    while (this.queue[0]) {
      const batch = this.queue.slice(0, singly > 0 ? 1 : this.batchSize());
      this.lastBatch = batch.length;
      singly--;
      try {
        const writes = writesOf(batch);
        const result = await context.with(this.queue[0].context, () => this.store.commit(expectedBy(batch), writes));
        if (isClear(result)) {
          this.tellLogged(writes, result);
          this.confirm(batch);
        } else this.turnBack(batch, result);
      } catch (error) {
        if (error instanceof Outage || batch.length === 1) this.fail(batch, error);
        else singly = batch.length;
      }
      this.prune();
    }
    this.writing = false;
    this.lastBatch = 0;
  }

  /**
   * Callers who were answered together come back together. Were they all one batch, Postgres would stand idle while
   * they are decided, and this process while they are written; as two halves, each works while the other does.
   */
  private batchSize(): number {
    return Math.min(MAX_BATCH, Math.max(MIN_SPLIT, Math.ceil((this.queue.length + this.lastBatch) / 2)));
  }

  private tellLogged({ announced = [] }: Writes, { logged = [] }: CommitResult): void {
    for (const range of logged) {
      const own = announced.filter(({ guild }) => guild === range.guild);
      this.onLogged(
        range,
        own.map((event, place) => entryOf(event, range.after + place + 1)),
      );
    }
  }

  private confirm(batch: readonly Waiting[]): void {
    for (const commit of batch) {
      commit.status.is = 'committed';
      for (const head of commit.heads) this.cache.confirm(head, head.added, head.spent);
    }
    const tell = (): void => batch.forEach((commit) => commit.resolve(COMMITTED));
    // The next statement leaves first, so that Postgres works on it while these are answered.
    if (this.queue.length > batch.length) setImmediate(tell);
    else tell();
  }

  /** Takes out the commits that stood in the way. The others stay in the queue and go again. */
  private turnBack(batch: readonly Waiting[], { stale, seen, overtaken = [] }: Obstacles): void {
    for (const { stream, actual } of stale) this.cache.correct(stream, actual);
    const wrong = new Set(stale.map(nameOf));
    for (const commit of batch) {
      const receipt = seen.find(({ key }) => commit.writes.receipts.some((own) => own.key === key));
      const head = commit.read.find((read) => wrong.has(nameOf(read)));
      if (commit.writes.checkpoints?.some((move) => overtaken.includes(move)))
        this.abandon(commit).reject(new Overtaken());
      else if (receipt) this.abandon(commit).resolve({ is: 'duplicate', receipt });
      else if (head) this.abandon(commit).resolve({ is: 'stale', stream: head.stream });
    }
  }

  private fail(batch: readonly Waiting[], error: unknown): void {
    for (const commit of batch) this.abandon(commit).reject(error);
  }

  /** Drops what is finished, and what was built on an abandoned commit. A commit is always behind those it read. */
  private prune(): void {
    this.queue = this.queue.filter((commit) => {
      if (commit.status.is !== 'waiting') return false;
      const lost = commit.read.find((head) => head.status?.is === 'abandoned');
      if (lost) this.abandon(commit).resolve({ is: 'stale', stream: lost.stream });
      return !lost;
    });
  }

  private abandon(commit: Waiting): Waiting {
    commit.status.is = 'abandoned';
    for (const head of commit.heads) this.cache.withdraw(head);
    return commit;
  }
}

/** Spelt out, as a spread with one more field is slow in V8. */
function entryOf({ id, type, version, guild, at, data, trace }: PublishedEvent, position: number): LogEntry {
  return { id, type, version, guild, at, data, trace, position };
}

function nameOf({ stream, version }: StreamVersion): string {
  return `${version}@${stream}`;
}

/** A head that is still waiting was made within this batch, and the store cannot know it yet. */
function expectedBy(batch: readonly Waiting[]): StreamVersion[] {
  const stored = new Set<Head>();
  for (const { read } of batch) for (const head of read) if (head.status?.is !== 'waiting') stored.add(head);
  return Array.from(stored, ({ stream, version }) => ({ stream, version }));
}

function writesOf(batch: readonly Waiting[]): Writes {
  return {
    events: flatMap(batch, ({ writes }) => writes.events),
    receipts: flatMap(batch, ({ writes }) => writes.receipts),
    outbox: flatMap(batch, ({ writes }) => writes.outbox),
    settled: flatMap(batch, ({ writes }) => writes.settled),
    views: flatMap(batch, ({ writes }) => writes.views),
    snapshots: flatMap(batch, ({ writes }) => writes.snapshots),
    announced: flatMap(batch, ({ writes }) => writes.announced ?? []),
    checkpoints: flatMap(batch, ({ writes }) => writes.checkpoints ?? []),
  };
}
