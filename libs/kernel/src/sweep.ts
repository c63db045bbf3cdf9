import { z } from 'zod';
import { type Aggregate, type EventOf, storedEvent } from './aggregate';
import { idSchema, type PlayerId } from './ids';
import type { Projection } from './projection';
import type { Timer, Work } from './work';

/** One batch is one commit. It ends after this many players, or with the player who brings it to this many payments. */
export const SWEEP_BATCH = 20;

/** Up to `limit` players, in an order that does not change, from the one behind `after`. Fewer means that it has ended. */
export type Roster<T> = (work: Work, terms: T, after: PlayerId | null, limit: number) => Promise<readonly PlayerId[]>;

/** What was paid to someone who may be due more than one commit should hold. With `more`, the next batch begins with them. */
export interface Instalment {
  readonly paid: number;
  readonly more: boolean;
}

export interface SweepRules<T> {
  /** Of its timer and its streams, so it stays as it is. */
  readonly name: string;
  /** Gone through in turn. Each player is visited once for each roster that has them. */
  readonly rosters: readonly Roster<T>[];
  /** Pays the player whatever is due, and returns how many payments that was. `paid` counts the sweep's so far. */
  visit(work: Work, player: PlayerId, terms: T, paid: number): Promise<number | Instalment>;
  finished?(work: Work, terms: T, paid: number): Promise<void> | void;
}

export interface Sweep<T> {
  /** For the service's `timers`. Its `aggregates` must list `sweeps`. */
  readonly timer: Timer;
  /** Starting one that is running under this id begins it again, with these terms, which are plain JSON. */
  start(work: Work, id: string, terms: T): Promise<void>;
}

const placeFields = { roster: z.int(), after: idSchema.nullable(), paid: z.int() };
const sweepEvents = [
  storedEvent('SweepStarted', { terms: z.unknown() }),
  storedEvent('SweepAdvanced', placeFields),
  storedEvent('SweepFinished', { paid: z.int() }),
];

interface Running {
  readonly terms: unknown;
  readonly roster: number;
  readonly after: PlayerId | null;
  readonly paid: number;
}

export const sweeps: Aggregate<Running | null, EventOf<typeof sweepEvents>> = {
  name: 'sweep',
  events: sweepEvents,
  initial: null,
  evolve(state, event) {
    if (event.type === 'SweepStarted') return { terms: event.terms, roster: 0, after: null, paid: 0 };
    if (event.type === 'SweepFinished' || !state) return null;
    return { terms: state.terms, roster: event.roster, after: event.after, paid: event.paid };
  },
};

/**
 * Pays many players, a batch at a time. A batch's payments, the place that it reached and the timer of the next commit
 * together, so a sweep outlives any crash and repeats no visit.
 */
export function sweep<T>({ name, rosters, visit, finished }: SweepRules<T>): Sweep<T> {
  const timer: Timer<{ id: string; version: number }> = {
    name,
    async fire(work, { id, version }) {
      const stream = await work.load(sweeps, `${name}-${id}`);
      if (!stream.state || stream.version !== version) return;
      // Only `start` below stores them.
      const terms = stream.state.terms as T;
      let { roster, after, paid } = stream.state;
      const players = (await rosters[roster]?.(work, terms, after, SWEEP_BATCH)) ?? [];
      const enough = paid + SWEEP_BATCH;
      for (const player of players) {
        const visited = await visit(work, player, terms, paid);
        const instalment = typeof visited === 'number' ? { paid: visited, more: false } : visited;
        paid += instalment.paid;
        if (instalment.more) break;
        after = player;
        if (paid >= enough) break;
      }
      if (players.length < SWEEP_BATCH && after === (players.at(-1) ?? after)) [roster, after] = [roster + 1, null];
      if (roster >= rosters.length) {
        stream.append({ type: 'SweepFinished', paid });
        return finished?.(work, terms, paid);
      }
      stream.append({ type: 'SweepAdvanced', roster, after, paid });
      work.schedule(timer, { id, version: stream.version }, work.now);
    },
  };
  return {
    timer,
    async start(work, id, terms) {
      const stream = await work.load(sweeps, `${name}-${id}`);
      stream.append({ type: 'SweepStarted', terms });
      work.schedule(timer, { id, version: stream.version }, work.now);
    },
  };
}

/** A page of a roster, from a projection whose keys are players. It goes by key, as ranks move while a sweep pays. */
export async function playersIn(
  work: Work,
  projection: Projection<unknown>,
  after: PlayerId | null,
  limit: number,
): Promise<PlayerId[]> {
  const rows = await work.list(projection, {
    prefix: '',
    limit,
    ...(after !== null && { after: { rank: 0, key: after } }),
  });
  return rows.map(({ key }) => key);
}
