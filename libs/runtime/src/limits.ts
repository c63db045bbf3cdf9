import { DAY } from '@fragua/kernel';
import { getHeapStatistics } from 'node:v8';

/** How much one replica holds. The simulation makes them tiny, so that a short run reaches every one. */
export interface Limits {
  /** Past this many requests in hand, a quick refusal serves players better than a longer queue. One guild gets half at most. */
  readonly requests: number;
  readonly cachedStreams: number;
  /** The heap that those streams may take. */
  readonly cachedBytes: number;
  /** The most of it for streams that are not a whole guild's, such as players', of which there is no end. */
  readonly cachedPlayerBytes: number;
  /** How many events lie between two snapshots of a stream. */
  readonly snapshotEvery: number;
  /** For how many milliseconds the log keeps an event that every reaction has passed. */
  readonly logLife: number;
  /** The most events that a reaction takes in one commit. */
  readonly reactionBatch: number;
}

export const LIMITS: Limits = {
  requests: 2000,
  cachedStreams: 20_000,
  // The one-process mode holds a cache for each service.
  cachedBytes: Math.floor(getHeapStatistics().heap_size_limit / 10),
  cachedPlayerBytes: 24_000_000,
  snapshotEvery: 100,
  logLife: 90 * DAY,
  reactionBatch: 200,
};
