import type { Pair, Seat } from '@fragua/engine';
import { ordinal, rate, rating } from 'openskill';
import { z } from 'zod';

/** OpenSkill's estimate of a player, and how unsure it is. */
export const skillSchema = z.object({ mu: z.number(), sigma: z.number() });
export type Skill = z.infer<typeof skillSchema>;

export const NEWCOMER: Skill = rating();
export const NEWCOMER_POINTS = 1000;
const POINTS_PER_SKILL = 40;

/** The cautious estimate, so that one lucky win does not top the board, on a scale that players know. */
export function pointsOf(skill: Skill): number {
  return Math.round(NEWCOMER_POINTS + POINTS_PER_SKILL * ordinal(skill));
}

/** @param winner null for a draw */
export function skillsAfter([zero, one]: Pair<Skill>, winner: Seat | null): Pair<Skill> {
  const [[first], [second]] = rate([[zero], [one]], { rank: [winner === 1 ? 2 : 1, winner === 0 ? 2 : 1] });
  return [
    { mu: first.mu, sigma: first.sigma },
    { mu: second.mu, sigma: second.sigma },
  ];
}
