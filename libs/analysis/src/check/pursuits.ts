import { type Achievement, type Quest, type Settings, type World, windowOf } from '@fragua/contracts';
import type { Instant } from '@fragua/kernel';

export const DAY = 86_400;
/** The seconds for which a dealt quest is held. */
export const PERIODS = { daily: DAY, weekly: 7 * DAY } as const;
export type Period = keyof typeof PERIODS;

/** A quest or an achievement. */
export interface Pursuit extends Pick<Quest, 'key' | 'after' | 'minLevel' | 'goals' | 'rewards'> {
  readonly kind: 'quest' | 'achievement';
  /** Null for one that is done once. */
  readonly period: Period | null;
  /** Infinite where it has no date. */
  readonly start: Instant;
  readonly end: Instant;
}

function ofQuest(quest: Quest, zone: string): Pursuit {
  const { key, type, after, minLevel, goals, rewards } = quest;
  const { start, end } = windowOf(quest, zone);
  const period = type === 'daily' || type === 'weekly' ? type : null;
  return {
    kind: 'quest',
    key,
    after,
    minLevel,
    goals,
    rewards,
    period,
    start: start ?? -Infinity,
    end: end ?? Infinity,
  };
}

function ofAchievement({ key, goals, rewards }: Achievement): Pursuit {
  const always = { after: null, minLevel: 1, period: null, start: -Infinity, end: Infinity };
  return { kind: 'achievement', key, goals, rewards, ...always };
}

export function pursuitsOf({ quests, achievements }: World, { timeZone }: Settings): Pursuit[] {
  return [...quests.map((quest) => ofQuest(quest, timeZone)), ...achievements.map(ofAchievement)];
}

export function handSize(period: Period, { dailyQuests, weeklyQuests }: Settings): number {
  return period === 'daily' ? dailyQuests : weeklyQuests;
}

/** Whether a player may yet be given it, as far as its dates and the settings go. */
export function isOffered({ period, end }: Pursuit, settings: Settings, now: Instant | undefined): boolean {
  return end >= (now ?? end) && (period === null || handSize(period, settings) > 0);
}
