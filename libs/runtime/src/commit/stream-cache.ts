import { type Aggregate, fromStored, WHOLE_GUILD } from '@fragua/kernel';
import { LRUCache } from 'lru-cache';
import type { Limits } from '../limits';
import type { Store } from '../store/store';
import { heapBytes } from './heap-bytes';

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

/** A state is weighed again only once the events since outweigh it, so that weighing costs no more than they did. */
interface Cached {
  readonly head: Head;
  readonly weighed: number;
  readonly since: number;
}

/**
 * The latest state of each stream that this process knows of, including commits still on their way to the store. It
 * may be behind another replica: every commit, even one that writes nothing, has the store check what it read.
 */
export class StreamCache {
  private readonly stored: LRUCache<string, Cached>;
  private readonly behind = new WeakSet<Head>();
  private readonly waiting = new Map<string, Head>();
  private readonly loading = new Map<string, Promise<Head>>();

  constructor(
    private readonly store: Store,
    {
      cachedStreams,
      cachedBytes,
      cachedPlayerBytes,
    }: Pick<Limits, 'cachedStreams' | 'cachedBytes' | 'cachedPlayerBytes'>,
  ) {
    // Players' streams count for more than they weigh, so that they fill the cache at their own limit.
    const surcharge = Math.max(1, cachedBytes / cachedPlayerBytes);
    const rateOf = (stream: string): number => (stream.endsWith(`/${WHOLE_GUILD}`) ? 1 : surcharge);
    this.stored = new LRUCache({
      max: cachedStreams,
      maxSize: cachedBytes,
      // A larger stream is kept too: reading it again for each command would cost more memory than holding it.
      sizeCalculation: ({ weighed, since }, stream) =>
        Math.ceil(Math.min((weighed + since) * rateOf(stream), cachedBytes / 2)),
    });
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
    return waiting ? waiting === head : (this.stored.peek(head.stream)?.head.version ?? 0) <= head.version;
  }

  propose(head: Head): void {
    this.waiting.set(head.stream, head);
  }

  confirm(head: Head, added: number, spent: boolean = false): void {
    this.withdraw(head);
    if (spent) this.stored.delete(head.stream);
    else this.keep(head, added);
  }

  withdraw(head: Head): void {
    if (this.waiting.get(head.stream) === head) this.waiting.delete(head.stream);
  }

  /** The store has said where a stream really stands. */
  correct(stream: string, actual: number): void {
    const head = this.stored.peek(stream)?.head;
    if (head && head.version < actual) this.behind.add(head);
    if (head && head.version > actual) this.stored.delete(stream);
  }

  private known(stream: string): Head | undefined {
    const head = this.waiting.get(stream) ?? this.stored.get(stream)?.head;
    return head && !this.behind.has(head) ? head : undefined;
  }

  private async load(aggregate: Aggregate, stream: string): Promise<Head> {
    const cached = this.stored.peek(stream)?.head;
    const { snapshot, events } = await this.store.load(stream, cached?.version ?? 0, aggregate.snapshotVersion ?? 1);
    let { version, state } = snapshot ?? cached ?? { version: 0, state: aggregate.initial };
    for (const stored of events) {
      state = aggregate.evolve(state, fromStored(aggregate, stored), stored.at);
      version = stored.version;
    }
    const head = { stream, version, state };
    this.keep(head, cached && !snapshot ? heapBytes(events) : Infinity);
    return head;
  }

  private keep(head: Head, added: number): void {
    const before = this.stored.peek(head.stream);
    if (before && before.head.version > head.version) return;
    this.stored.set(
      head.stream,
      before && before.since + added < before.weighed
        ? { head, weighed: before.weighed, since: before.since + added }
        : { head, weighed: heapBytes(head.state), since: 0 },
    );
  }
}
