import { type Aggregate, cooldownLeft, type EventOf, type Instant, storedEvent } from '@fragua/kernel';
import { z } from 'zod';

const gathererEvents = [
  storedEvent('GatheringBegun', {
    exchange: z.string(),
    area: z.string(),
    level: z.int(),
    at: z.number(),
    cooldown: z.number(),
    withTool: z.boolean(),
  }),
  /** Unless it was `done`, the tool had left the bag, and nothing came of it. */
  storedEvent('GatheringEnded', { exchange: z.string(), done: z.boolean() }),
];

export interface Visit {
  readonly exchange: string;
  readonly area: string;
  readonly level: number;
  readonly at: Instant;
  readonly cooldown: number;
}

/** A player as one who gathers. A cooldown starts before the tool is taken, so that this stream settles every race. */
export interface Gatherer {
  /** The latest last. Each new one clears those whose cooldown is over. */
  readonly visits: readonly Visit[];
  /** The exchange that has a tool out of the bag. */
  readonly underway: string | null;
}

export const gatherers: Aggregate<Gatherer, EventOf<typeof gathererEvents>> = {
  name: 'gatherer',
  events: gathererEvents,
  initial: { visits: [], underway: null },
  evolve({ visits, underway }, event) {
    if (event.type === 'GatheringEnded')
      return {
        visits: event.done ? visits : visits.filter(({ exchange }) => exchange !== event.exchange),
        underway: underway === event.exchange ? null : underway,
      };
    const { exchange, area, level, at, cooldown, withTool } = event;
    const running = visits.filter(
      (visit) => cooldownLeft(visit.at, visit.cooldown, at) > 0 && (visit.area !== area || visit.level !== level),
    );
    return { visits: [...running, { exchange, area, level, at, cooldown }], underway: withTool ? exchange : underway };
  },
};

/** @param cooldown the level's today: an edit may shorten a wait that has begun, and never lengthens one */
export function waitAfter(visit: Visit | undefined, cooldown: number, now: Instant): number {
  return visit ? cooldownLeft(visit.at, Math.min(visit.cooldown, cooldown), now) : 0;
}
