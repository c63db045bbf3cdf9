import { combat } from '@fragua/contracts';
import { type Aggregate, type EventOf, type Instant, projection, storedEvent } from '@fragua/kernel';
import { z } from 'zod';

const bulletinEvents = [
  /** Of a stretch that begins, or of one whose name or end has changed. */
  storedEvent('BoostPosted', { run: combat.boostRunSchema, at: z.number() }),
  storedEvent('BoostTakenDown', { boost: z.string(), at: z.number() }),
  storedEvent('BoostReviewPlanned', { next: z.number().nullable() }),
];
type BulletinEvent = EventOf<typeof bulletinEvents>;

/** What a guild has been told of its boosts. Every announcement appends to it, so of two replicas only one makes it. */
export interface Bulletin {
  /** The number of the latest stretch. */
  readonly count: number;
  /** By the boost's key. */
  readonly posted: ReadonlyMap<string, combat.BoostRun>;
  /** When the latest announcement was due. */
  readonly at: Instant;
  readonly next: Instant | null;
}

export const runs = projection<combat.BoostRun>('boost-runs');

export function runKey(number: number): string {
  return String(number).padStart(16, '0');
}

export const bulletins: Aggregate<Bulletin, BulletinEvent> = {
  name: 'bulletin',
  events: bulletinEvents,
  initial: { count: 0, posted: new Map(), at: 0, next: null },
  evolve(state, event) {
    if (event.type === 'BoostReviewPlanned') return { ...state, next: event.next };
    const posted = new Map(state.posted);
    if (event.type === 'BoostTakenDown') {
      posted.delete(event.boost);
      return { ...state, posted, at: event.at };
    }
    const { run, at } = event;
    return { ...state, at, count: Math.max(state.count, run.number), posted: posted.set(run.boost, run) };
  },
  project: ({ event }) =>
    event.type === 'BoostPosted' ? [runs.put({ key: runKey(event.run.number), rank: 0, data: event.run })] : [],
};
