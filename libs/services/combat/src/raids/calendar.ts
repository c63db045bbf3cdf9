import { combat, refuse } from '@fragua/contracts';
import {
  activeDefinition,
  type Aggregate,
  type EventOf,
  type Instant,
  namedSchema,
  readCatalogue,
  type Refusal,
  type ReplyOf,
  secondsUntil,
  storedEvent,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { z } from 'zod';
import { isOver } from './raid';

const runningSchema = z.object({
  number: z.int(),
  raid: namedSchema,
  startedAt: z.number(),
  endsAt: z.number(),
  cooldown: z.number(),
});
export type Running = Readonly<z.infer<typeof runningSchema>>;

const slotSchema = z.object({ at: z.number(), raid: z.string() });
export type Slot = Readonly<z.infer<typeof slotSchema>>;

const calendarEvents = [
  /** `slot` is the time in the schedule that it answers, if it does. */
  storedEvent('RaidOpened', { ...runningSchema.shape, slot: z.number().optional() }),
  storedEvent('RaidClosed', {}),
  storedEvent('RaidPlanned', { next: slotSchema.nullable() }),
  storedEvent('RaidsSwitched', { edition: z.int(), isOff: z.boolean() }),
];

/** A guild's raids as a whole. Every start appends to it, which keeps them to one at a time; no attack but the last does. */
export interface Calendar {
  /** The number of the latest raid. */
  readonly count: number;
  /** Its time may have run out since: read it through `runningNow`. */
  readonly running: Running | null;
  /** It lies in the past while it waits for another raid to end. */
  readonly next: Slot | null;
  readonly lastSlot: Instant;
  /** The gateway's setting, as it was last told. */
  readonly topic?: { readonly edition: number; readonly isOff: boolean };
}

export const calendars: Aggregate<Calendar, EventOf<typeof calendarEvents>> = {
  name: 'calendar',
  events: calendarEvents,
  initial: { count: 0, running: null, next: null, lastSlot: 0 },
  evolve(state, event) {
    if (event.type === 'RaidPlanned') return { ...state, next: event.next };
    if (event.type === 'RaidsSwitched') return { ...state, topic: { edition: event.edition, isOff: event.isOff } };
    if (event.type === 'RaidClosed') return { ...state, running: null };
    const { type: _type, slot: lastSlot = state.lastSlot, ...running } = event;
    return { ...state, count: running.number, running, lastSlot };
  },
};

export async function runningNow(work: Work): Promise<Running | null> {
  const { running } = await work.read(calendars, WHOLE_GUILD);
  return running && !isOver(running, work.now) ? running : null;
}

export async function upcoming(work: Work): Promise<ReplyOf<typeof combat.raid>['upcoming']> {
  const { next } = await work.read(calendars, WHOLE_GUILD);
  const raid = next && activeDefinition(await readCatalogue(work, combat.raids.stream), next.raid);
  return raid ? { key: raid.key, name: raid.name, seconds: secondsUntil(next.at, work.now) } : null;
}

export async function noRaid(work: Work): Promise<Refusal> {
  return refuse('no_raid', { next: await upcoming(work) });
}
