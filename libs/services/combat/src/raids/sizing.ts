import type { combat } from '@fragua/contracts';
import { DAY, type Listed, type Work } from '@fragua/kernel';
import { lastPlayed } from '../character';
import { heroStats, newHero } from '../rules/hero';

const DAYS_COUNTED = 7;
const AT_A_TIME = 1000;
export const MAX_SIZED_FOR = 50_000;

/** The stats of those who played in the last week, or else of one newcomer. A size is a guess, so a projection will do. */
export async function recentPlayers(work: Work): Promise<combat.Stats[]> {
  const today = Math.floor(work.now / DAY);
  const players: combat.Stats[] = [];
  // It starts behind whatever a wrong clock dated ahead.
  let after: Pick<Listed<unknown>, 'rank' | 'key'> | undefined = { rank: today + 1.5, key: '' };
  while (after && players.length < MAX_SIZED_FOR) {
    const rows: Listed<combat.Stats>[] = await work.list(lastPlayed, { group: '', limit: AT_A_TIME, after });
    const recent = rows.filter(({ rank }) => rank >= today - DAYS_COUNTED);
    players.push(...recent.map(({ data }) => data));
    after = recent[AT_A_TIME - 1];
    if (after) await work.pause();
  }
  return players.length > 0 ? players : [heroStats(newHero())];
}
