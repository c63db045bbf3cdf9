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
