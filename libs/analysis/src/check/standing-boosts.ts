import {
  type Boost,
  datesOf,
  fallsOn,
  highestOf,
  isEveryDay,
  type Multipliers,
  SCHEDULE_DAYS,
} from '@fragua/contracts';
import type { Instant } from '@fragua/kernel';

/** The boosts that are part of a world's balance, as they have begun and have no end. A passing event is not. */
export function standingBoosts(boosts: readonly Boost[], zone: string, now: Instant | undefined): Boost[] {
  return boosts.filter((boost) => boost.endAt === null && datesOf(boost, zone).start <= (now ?? Infinity));
}

export function alwaysOn(standing: readonly Boost[]): Multipliers {
  return highestOf(standing.filter(isEveryDay));
}

/** What holds on each day, from Monday. */
export function weekOf(standing: readonly Boost[]): Multipliers[] {
  return SCHEDULE_DAYS.map((_, day) => highestOf(standing.filter((boost) => fallsOn(boost, day))));
}
