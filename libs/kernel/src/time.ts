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
