import type { Instant } from '@fragua/kernel';

/** The game's time. Tests hand in one that they move themselves. */
export interface Clock {
  now(): Instant;
}

export const systemClock: Clock = { now: () => Date.now() };
