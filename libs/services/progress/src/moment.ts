import type { Instant } from '@fragua/kernel';
import { z } from 'zod';

/**
 * A place in a player's story. It is the time of the event, wherever and whenever that arrives; within one millisecond,
 * the edition of the quests and the order of arrival decide.
 */
export const momentSchema = z.tuple([z.number(), z.int(), z.int()]);
export type Moment = z.infer<typeof momentSchema>;

export function startOf(at: Instant): Moment {
  return [at, 0, 0];
}

export function endOf(at: Instant): Moment {
  return [at, Number.MAX_SAFE_INTEGER, 0];
}

export const ALWAYS = startOf(0);

export function compare(a: Moment, b: Moment): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
}

export function earlier(known: Moment | undefined, other: Moment): Moment {
  return known && compare(known, other) <= 0 ? known : other;
}

/** When all of these had come about; nothing if one has not. */
export function latest(...moments: readonly (Moment | undefined)[]): Moment | undefined {
  let last = ALWAYS;
  for (const moment of moments) {
    if (!moment) return undefined;
    if (compare(moment, last) > 0) last = moment;
  }
  return last;
}
