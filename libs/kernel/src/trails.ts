import type { Movement } from './exchange';
import type { Asset } from './goods';

/** Versions of a stream, both included. */
export type Stretch = readonly [first: number, last: number];

/**
 * Where in a stream of movements each asset has moved, so that the history of a rare one is found without reading all
 * the others, and without a row for each movement.
 */
export interface Trails {
  readonly version: number;
  /** The earliest first. They may hold events that did not move the asset, and leave out none that did. */
  readonly stretches: ReadonlyMap<Asset, readonly Stretch[]>;
}

export const NO_TRAILS: Trails = { version: 0, stretches: new Map() };

/** Movements this near share a stretch. */
const GAP = 200;
/** Beyond it the oldest two become one, which slows only the last pages. */
const MAX_STRETCHES = 32;

function extended(stretches: readonly Stretch[], version: number): Stretch[] {
  const latest = stretches.at(-1);
  if (latest && version - latest[1] <= GAP) return [...stretches.slice(0, -1), [latest[0], version]];
  const [oldest, next, ...later] = stretches;
  const kept: readonly Stretch[] =
    oldest && next && stretches.length === MAX_STRETCHES ? [[oldest[0], next[1]], ...later] : stretches;
  return [...kept, [version, version]];
}

/** It must be shown every event of the stream. */
export function trailsAfter(before: Trails, { gained = [], lost = [], burnt = [] }: Movement): Trails {
  const version = before.version + 1;
  const stretches = new Map(before.stretches);
  for (const { asset } of [...gained, ...lost, ...burnt])
    stretches.set(asset, extended(stretches.get(asset) ?? [], version));
  return { version, stretches };
}

export function stretchesOf({ stretches }: Trails, asset: Asset): readonly Stretch[] {
  return stretches.get(asset) ?? [];
}
