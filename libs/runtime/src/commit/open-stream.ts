import {
  type Aggregate,
  type DomainEvent,
  type Instant,
  Random,
  type Stream,
  toStored,
  type ProjectionRow,
} from '@fragua/kernel';
import type { Snapshot, StoredEvent } from '../store/store';
import type { NewHead } from './committer';
import { heapBytes } from './heap-bytes';
import type { Head } from './stream-cache';

/** A stream within one piece of work: the head that was read, and what has been appended since. */
export class OpenStream implements Stream<unknown, DomainEvent> {
  state: unknown;
  version: number;
  readonly events: StoredEvent[] = [];
  readonly views: ProjectionRow[] = [];
  private numbers?: Random;

  constructor(
    private readonly aggregate: Aggregate,
    private readonly id: string,
    readonly head: Head,
    private readonly at: Instant,
    private readonly seedFor: (head: Head) => string,
  ) {
    this.state = head.state;
    this.version = head.version;
  }

  append(...events: readonly DomainEvent[]): void {
    const { aggregate, id, at } = this;
    for (const event of events) {
      const before = this.state;
      const state = (this.state = aggregate.evolve(before, event, at));
      const version = ++this.version;
      const { schema, event: stored } = toStored(aggregate, event, at);
      this.events.push({ stream: this.head.stream, version, schema, at, event: stored });
      for (const row of aggregate.project?.({ id, version, at, event, before, state }) ?? []) this.views.push(row);
    }
  }

  random(): Random {
    return (this.numbers ??= new Random(this.seedFor(this.head)));
  }

  newHead(): NewHead {
    const { head, version, state } = this;
    return {
      stream: head.stream,
      version,
      state,
      spent: this.aggregate.isSpent?.(state),
      added: heapBytes(this.events),
    };
  }

  snapshots(every: number): Snapshot[] {
    const { head, version, state } = this;
    const due = Math.floor(version / every) > Math.floor(head.version / every);
    return due ? [{ stream: head.stream, version, snapshotVersion: this.aggregate.snapshotVersion ?? 1, state }] : [];
  }
}
