import { z } from 'zod';

/** The XP that it takes to go from this level to the next. */
export function xpToLeave(level: number): number {
  return Math.round(50 * level ** 1.5);
}

/** Where a character stands on the ladder. `levelXp` is the total XP at which its level began. */
export const rankSchema = z.object({ level: z.int(), xp: z.int(), levelXp: z.int() });
export type Rank = Readonly<z.infer<typeof rankSchema>>;

export const FIRST_RANK: Rank = { level: 1, xp: 0, levelXp: 0 };

/** Climbs from where it stands, so the cost is that of the levels gained. */
export function withXp(rank: Rank, xp: number): Rank {
  let { level, levelXp } = rank;
  while (xp >= levelXp + xpToLeave(level)) levelXp += xpToLeave(level++);
  return { level, xp, levelXp };
}

export function levelOf(xp: number): number {
  return withXp(FIRST_RANK, xp).level;
}

/** The total XP at which a level begins. */
export function xpForLevel(level: number): number {
  let xp = 0;
  for (let passed = 1; passed < level; passed++) xp += xpToLeave(passed);
  return xp;
}
