import { type Achievement, type Goal, goalKind } from '@fragua/contracts';
import { activeEntries, type Catalogue, type Entry } from '@fragua/kernel';
import { presentStanding } from './attempts';
import { tallyOf } from './goals';
import type { Journal } from './journal';

export function lifetimeProgress(journal: Journal, goal: Goal): number {
  return goalKind(goal.do).present
    ? presentStanding(journal, goal).progress
    : (journal.tallies.get(tallyOf(goal)) ?? 0);
}

/** Those that the player qualifies for and has not been paid. */
export function achievementsDue(journal: Journal, catalogue: Catalogue<Achievement>): Entry<Achievement>[] {
  return activeEntries(catalogue).filter(
    ({ key, definition }) =>
      !journal.earned.has(key) && definition.goals.every((goal) => lifetimeProgress(journal, goal) >= goal.count),
  );
}
