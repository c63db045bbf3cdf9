import type { Service, ProjectionRow } from '@fragua/kernel';
import type { Snapshot, StoredEvent } from '@fragua/runtime';

/** What one service has stored for one guild. Events are in the order of stream and version. */
export interface Records {
  readonly service: Service;
  readonly events: readonly StoredEvent[];
  readonly snapshots: readonly Snapshot[];
  readonly views: readonly Omit<ProjectionRow, 'removed'>[];
}

/** A stream is named `guild/aggregate/id`. */
export function partsOf(stream: string): { aggregate: string; id: string } {
  const [, aggregate = '', ...id] = stream.split('/');
  return { aggregate, id: id.join('/') };
}

export function count(counts: Map<string, number>, name: string, by: number = 1): void {
  const sum = (counts.get(name) ?? 0) + by;
  if (sum === 0) counts.delete(name);
  else counts.set(name, sum);
}
