import { match } from '@fragua/contracts';
import { type DuelResult, rivalOf } from '@fragua/engine';
import {
  type Aggregate,
  DAY,
  type EventOf,
  type Instant,
  isMisdated,
  readSettings,
  storedEvent,
  type Work,
} from '@fragua/kernel';
import { z } from 'zod';
import type { Terms } from './match';

const WEEK = 7 * DAY;
/** Letting the clock run out is giving up too. */
const GIVEN_UP: readonly DuelResult['reason'][] = ['surrender', 'timeouts', 'forfeit'];

const rivalryEvents = [storedEvent('DuelCounted', { match: z.string(), at: z.number() })];

/** When the last week's duels between two players ended. It is kept only while the guild limits them. */
export const rivalries: Aggregate<readonly Instant[], EventOf<typeof rivalryEvents>> = {
  name: 'rivalry',
  events: rivalryEvents,
  initial: [],
  evolve: (ends, { at }) => [...inLastWeek(ends, at), at],
};

function inLastWeek(ends: readonly Instant[], now: Instant): Instant[] {
  return ends.filter((at) => now < at + WEEK && !isMisdated(at, now));
}

function whyHollow(
  { locked }: Terms,
  { winner, reason }: DuelResult,
  round: number,
  minRound: number,
): match.Uncounted | undefined {
  if (winner === null) return undefined;
  if (GIVEN_UP.includes(reason) && round < minRound) return { why: 'given_up_early', minRound };
  return locked?.[rivalOf(winner)] ? { why: 'loser_locked' } : undefined;
}

/** Counts a duel between two people that has just ended, or tells why not. Only one that counts uses up the pair's week. */
export async function countDuel(
  work: Work,
  id: string,
  terms: Terms,
  result: DuelResult,
  round: number,
): Promise<match.Uncounted | undefined> {
  const { ratedMinRound, ratedPerPairWeek: limit } = await readSettings(work, match.settings);
  const hollow = whyHollow(terms, result, round, ratedMinRound);
  if (limit === null) return hollow;
  const rivalry = await work.load(rivalries, terms.players.toSorted().join('+'));
  const ends = inLastWeek(rivalry.state, work.now);
  if (ends.length >= limit) {
    const oldest = ends[ends.length - limit];
    return { why: 'pair_limit', limit, until: oldest === undefined ? null : oldest + WEEK };
  }
  if (!hollow) rivalry.append({ type: 'DuelCounted', match: id, at: work.now });
  return hollow;
}
