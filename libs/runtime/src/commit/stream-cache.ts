import { type Aggregate, upcast } from '@fragua/kernel';
import { LRUCache } from 'lru-cache';
import type { Store } from '../store/store';

/** What became of a commit. */
export interface CommitStatus {
  is: 'waiting' | 'committed' | 'abandoned';
}

/** A stream at one version. */
export interface Head {
  readonly stream: string;
  readonly version: number;
  readonly state: unknown;
  /** The commit of this process that made it. Whoever builds on a waiting head shares its fate. */
  readonly status?: CommitStatus;
}

/**
 * The latest state of each stream that this process knows of, including commits still on their way to the store. It
 * may be behind another replica: every commit, even one that writes nothing, has the store check what it read.
 */
export class StreamCache {
  private readonly stored: LRUCache<string, Head>;
  private readonly behind = new WeakSet<Head>();
  private readonly waiting = new Map<string, Head>();
  private readonly loading = new Map<string, Promise<Head>>();

  constructor(
    private readonly store: Store,
    max: number,
  ) {
    this.stored = new LRUCache({ max });
  }

  /** The head, if it takes no look at the store. */
  atHand(aggregate: Aggregate, stream: string, likelyNew: boolean): Head | undefined {
    return this.known(stream) ?? (likelyNew ? { stream, version: 0, state: aggregate.initial } : undefined);
  }

  async fetch(aggregate: Aggregate, stream: string): Promise<Head> {
    const load = this.loading.get(stream) ?? this.load(aggregate, stream).finally(() => this.loading.delete(stream));
    this.loading.set(stream, load);
    const loaded = await load;
    return this.known(stream) ?? loaded;
  }

  /** False when this process itself has moved the stream on, or given up the commit that made the head. */
  isLatest(head: Head): boolean {
    if (head.status?.is === 'abandoned') return false;
    const waiting = this.waiting.get(head.stream);
    return waiting ? waiting === head : (this.stored.peek(head.stream)?.version ?? 0) <= head.version;
  }

  propose(head: Head): void {
    this.waiting.set(head.stream, head);
  }

  confirm(head: Head, spent: boolean = false): void {
    this.withdraw(head);
    if (spent) this.stored.delete(head.stream);
    else this.keep(head);
  }

  withdraw(head: Head): void {
    if (this.waiting.get(head.stream) === head) this.waiting.delete(head.stream);
  }

  /** The store has said where a stream really stands. */
  correct(stream: string, actual: number): void {
    const head = this.stored.peek(stream);
    if (head && head.version < actual) this.behind.add(head);
    if (head && head.version > actual) this.stored.delete(stream);
  }

  private known(stream: string): Head | undefined {
    const head = this.waiting.get(stream) ?? this.stored.get(stream);
    return head && !this.behind.has(head) ? head : undefined;
  }

  private async load(aggregate: Aggregate, stream: string): Promise<Head> {
    const cached = this.stored.peek(stream);
    const { snapshot, events } = await this.store.load(stream, cached?.version ?? 0, aggregate.snapshotVersion ?? 1);
    let { version, state } = snapshot ?? cached ?? { version: 0, state: aggregate.initial };
    for (const stored of events) {
      state = aggregate.evolve(state, upcast(aggregate, stored.event, stored.schema), stored.at);
      version = stored.version;
    }
    const head = { stream, version, state };
    this.keep(head);
    return head;
  }

  private keep(head: Head): void {
    if ((this.stored.peek(head.stream)?.version ?? 0) <= head.version) this.stored.set(head.stream, head);
  }
}
