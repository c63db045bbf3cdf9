import { type Goods, type Instant, MAX_AMOUNT } from '@fragua/kernel';
import { DateTime } from 'luxon';
import { type Boost, BOOSTED, type Multipliers } from './boost';
import { type Drops, isDropTable } from './drops';
import { SCHEDULE_DAYS } from './schedule';
import { windowOf } from './window';

export const UNBOOSTED: Multipliers = { xp: 1, coins: 1, drops: 1 };

export function raisesAnything(multipliers: Multipliers): boolean {
  return BOOSTED.some((what) => multipliers[what] > 1);
}

export function multipliersOf({ xp, coins, drops }: Multipliers): Multipliers {
  return { xp, coins, drops };
}

/** Boosts do not stack: for each of the three, the highest holds. */
export function highestOf(all: readonly Multipliers[]): Multipliers {
  const most = (what: keyof Multipliers): number => Math.max(1, ...all.map((each) => each[what]));
  return { xp: most('xp'), coins: most('coins'), drops: most('drops') };
}

/** With its XP and coins multiplied, each to the nearest unit, a half going up. The products pass what a double holds. */
export function boostedGoods(goods: Goods, boost: Multipliers): Goods {
  return goods.map((lot) => {
    const multiplier = lot.asset === 'xp' || lot.asset === 'coins' ? boost[lot.asset] : 1;
    if (multiplier === 1) return lot;
    const product = (BigInt(lot.quantity) * BigInt(Math.round(multiplier * 100)) + 50n) / 100n;
    return { ...lot, quantity: Math.min(MAX_AMOUNT, Number(product)) };
  });
}

/** Only a table has chances. A list or a map gives one of its items every time, and stays as it is. */
export function boostedDrops<D extends Drops | null>(drops: D, { drops: multiplier }: Multipliers): D | Drops {
  if (multiplier === 1 || drops === null || !isDropTable(drops)) return drops;
  const items = Object.entries(drops.items).map(
    ([key, drop]) => [key, { ...drop, chance: Math.min(1, drop.chance * multiplier) }] as const,
  );
  return { ...drops, items: Object.fromEntries(items) };
}

/** From `start` up to, but not including, `end`. Either may be infinite. */
export interface Span {
  readonly start: Instant;
  readonly end: Instant;
}

// A definition never changes, and reading its dates takes longer than a fight.
const datesRead = new WeakMap<Boost, Map<string, Span>>();

/** What its dates allow, whatever its weekdays. */
export function datesOf(boost: Boost, zone: string): Span {
  const byZone = datesRead.get(boost) ?? new Map<string, Span>();
  const known = byZone.get(zone);
  if (known) return known;
  const { start, end } = windowOf(boost, zone);
  // The window of a whole day ends with its last millisecond.
  const dates = { start: start ?? -Infinity, end: end === null ? Infinity : end + Number(!boost.endAt?.includes('T')) };
  datesRead.set(boost, byZone.set(zone, dates));
  return dates;
}

/** @param day counted from any Monday */
export function fallsOn({ weekdays }: Pick<Boost, 'weekdays'>, day: number): boolean {
  return weekdays.length === 0 || weekdays.some((name) => SCHEDULE_DAYS.indexOf(name) === ((day % 7) + 7) % 7);
}

export function isEveryDay(boost: Pick<Boost, 'weekdays'>): boolean {
  return SCHEDULE_DAYS.every((_, day) => fallsOn(boost, day));
}

export function dependsOnZone(boost: Boost): boolean {
  const isLocal = (date: string | null): boolean => date !== null && !/T.*[Z+-]/.test(date);
  return isLocal(boost.startAt) || isLocal(boost.endAt) || !isEveryDay(boost);
}

export function boostsOn(boosts: readonly Boost[], zone: string, now: Instant): Boost[] {
  let today: number | undefined;
  return boosts.filter((boost) => {
    const { start, end } = datesOf(boost, zone);
    if (now < start || now >= end) return false;
    return isEveryDay(boost) || fallsOn(boost, (today ??= DateTime.fromMillis(now, { zone }).weekday - 1));
  });
}

/** The stretch of time that holds an instant, or else the first after it. Weekdays that touch make one stretch. */
export function spanFrom(boost: Boost, zone: string, from: Instant): Span | undefined {
  const dates = datesOf(boost, zone);
  const earliest = Math.max(from, dates.start);
  if (earliest >= dates.end) return undefined;
  if (isEveryDay(boost)) return dates;

  const local = DateTime.fromMillis(earliest, { zone });
  const isOn = (ahead: number): boolean => fallsOn(boost, local.weekday - 1 + ahead);
  let first = 0;
  while (!isOn(first)) first++;
  let last = first;
  while (isOn(first - 1)) first--;
  while (isOn(last + 1)) last++;
  const midnight = (ahead: number): Instant => {
    const { year, month, day } = DateTime.utc(local.year, local.month, local.day).plus({ days: ahead });
    const read = DateTime.fromObject({ year, month, day }, { zone });
    return Math.min(...read.getPossibleOffsets().map((each) => each.toMillis()));
  };
  const span = { start: Math.max(dates.start, midnight(first)), end: Math.min(dates.end, midnight(last + 1)) };
  return span.start < span.end ? span : undefined;
}
