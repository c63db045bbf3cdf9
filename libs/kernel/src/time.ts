/** Milliseconds since 1970, UTC. Rules never read a clock: the time comes in with the command. */
export type Instant = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Whole seconds from `now` to `then`, rounded up; 0 once it has passed. */
export function secondsUntil(then: Instant, now: Instant): number {
  return Math.max(0, Math.ceil((then - now) / SECOND));
}

/** How far the clocks of two replicas may differ. */
export const CLOCK_SKEW = MINUTE;

/** Whether something that has happened is dated in the future: the clock was wrong then, and has been set right. */
export function isMisdated(at: Instant, now: Instant): boolean {
  return at > now + CLOCK_SKEW;
}

/** Whole seconds left of a cooldown, never more than its length. One that began at a misdated time is over. */
export function cooldownLeft(start: Instant | null | undefined, seconds: number, now: Instant): number {
  if (start === null || start === undefined || isMisdated(start, now)) return 0;
  return secondsUntil(Math.min(start, now) + Math.round(seconds * SECOND), now);
}

const SECONDS_IN: Readonly<Record<string, number>> = { d: 86_400, h: 3600, m: 60, s: 1 };
const SPAN = /(\d+)\s*(d|h|min|m|s)\s*/gi;

/** The seconds of a typed length of time, such as `1 h 30 min`. */
export function parseSpan(text: string): number | undefined {
  if (text === '' || text.replace(SPAN, '') !== '') return undefined;
  return [...text.matchAll(SPAN)].reduce(
    (sum, [, count, unit = '']) => sum + Number(count) * (SECONDS_IN[unit.charAt(0).toLowerCase()] ?? 1),
    0,
  );
}
