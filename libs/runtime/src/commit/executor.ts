import type { LogEntry } from '../bus/messages';
import type { LogRange } from '../event-log/event-log';
import { Outage } from '../failure';
import type { OutboxRow, Receipt, Writes } from '../store/store';
import { countExchanges } from '../telemetry/exchange-metrics';
import { metrics } from '../telemetry/metrics';
import { type Commit, Committer, type Verdict } from './committer';
import { KeyedMutex } from './keyed-mutex';
import { dropIfLate, type ServiceContext, type Task, UnitOfWork } from './unit-of-work';

const MAX_ATTEMPTS = 100;

export type Execution<T> =
  { readonly is: 'committed'; readonly value: T } | { readonly is: 'duplicate'; readonly receipt: Receipt };

const NO_WRITES: Writes = { events: [], receipts: [], outbox: [], views: [], snapshots: [], settled: [] };

interface Attempt<T> {
  /** What the body returned, or else throws what it threw. */
  result(): T;
  readonly commit: Commit;
  readonly verdict: Promise<Verdict> | Verdict;
}

/** Decides a task on cached state and commits it, deciding again for as long as that state proves old. */
export class Executor {
  private readonly committer: Committer;
  private readonly contention = new KeyedMutex();

  constructor(
    private readonly place: ServiceContext,
    private readonly onCommitted: (outbox: readonly OutboxRow[]) => void,
    onLogged: (range: LogRange, entries: LogEntry[]) => void,
  ) {
    this.committer = new Committer(place.store, place.cache, onLogged);
  }

  async run<T>(task: Task, body: (work: UnitOfWork) => Promise<T>): Promise<Execution<T>> {
    const lost: string[] = [];
    while (lost.length < MAX_ATTEMPTS) {
      const contended = lost.at(-1);
      const attempt = (): Promise<Attempt<T>> => {
        dropIfLate(task);
        return this.attempt(new UnitOfWork(this.place, task, lost), body);
      };
      // Those who lost a stream queue for it. A turn lasts while they decide, not while they commit.
      const {
        result,
        commit,
        verdict: awaited,
      } = await (contended === undefined ? attempt() : this.contention.runExclusive(contended, attempt));
      const verdict = await awaited;
      if (verdict.is === 'duplicate') return verdict;
      if (verdict.is === 'committed') {
        this.onCommitted(commit.writes.outbox);
        countExchanges(this.place.service.name, commit);
        return { is: 'committed', value: result() };
      }
      lost.push(verdict.stream);
      metrics.conflicts(1, { service: this.place.service.name });
    }
    throw new Outage(`a stream kept changing through ${MAX_ATTEMPTS} attempts`);
  }

  /** Removes outbox rows, sharing a statement with whatever else is waiting. */
  async settle(settled: readonly string[]): Promise<void> {
    await this.committer.submit({ read: [], heads: [], writes: { ...NO_WRITES, settled } });
  }

  private async attempt<T>(work: UnitOfWork, body: (work: UnitOfWork) => Promise<T>): Promise<Attempt<T>> {
    let value: T;
    try {
      value = await body(work);
    } catch (error) {
      if (error instanceof Outage) throw error;
      // Streams cached at different moments can contradict each other, and a rule may throw at that. Unless what it
      // read is checked, the old stream stays in the cache and the rule throws for ever.
      return this.submit({ read: work.toCommit().read, heads: [], writes: NO_WRITES }, () => {
        throw error;
      });
    }
    return this.submit(work.toCommit(), () => value);
  }

  private submit<T>(commit: Commit, result: () => T): Attempt<T> {
    const old = commit.read.find((head) => !this.place.cache.isLatest(head));
    return { result, commit, verdict: old ? { is: 'stale', stream: old.stream } : this.committer.submit(commit) };
  }
}
