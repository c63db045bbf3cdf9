import { type Aggregate, exchanges, fromStored, type ProjectionRow, type Service } from '@fragua/kernel';
import type { Snapshot, StoredEvent } from '@fragua/runtime';

/** What one service has stored for one guild. Events are in the order of stream and version. */
export interface Records {
  readonly service: Service;
  /** As the store holds them, for the audit. */
  readonly stored: readonly StoredEvent[];
  /** The same ones, as rules see them. */
  readonly events: readonly StoredEvent[];
  readonly snapshots: readonly Snapshot[];
  readonly views: readonly Omit<ProjectionRow, 'removed'>[];
}

/** A stream is named `guild/aggregate/id`. */
export function partsOf(stream: string): { aggregate: string; id: string } {
  const [, aggregate = '', ...id] = stream.split('/');
  return { aggregate, id: id.join('/') };
}

export function aggregateOf({ name, aggregates }: Service, stream: string): Aggregate {
  const kind = partsOf(stream).aggregate;
  const aggregate = kind === exchanges.name ? exchanges : aggregates.find((each) => each.name === kind);
  if (!aggregate) throw new Error(`${name} does not list the aggregate of ${stream}`);
  return aggregate;
}

export function eventsOf(service: Service, stored: readonly StoredEvent[]): Pick<Records, 'stored' | 'events'> {
  const events = stored.map((each) => ({ ...each, event: fromStored(aggregateOf(service, each.stream), each) }));
  return { stored, events };
}

export function count(counts: Map<string, number>, name: string, by: number = 1): void {
  const sum = (counts.get(name) ?? 0) + by;
  if (sum === 0) counts.delete(name);
  else counts.set(name, sum);
}
