import { combat } from '@fragua/contracts';
import {
  type Aggregate,
  type EventOf,
  idSchema,
  type Instant,
  namedSchema,
  type PlayerId,
  projection,
  storedEvent,
} from '@fragua/kernel';
import { z } from 'zod';

const raiderEvents = [
  storedEvent('RaidAttacked', {
    number: z.int(),
    raid: namedSchema,
    player: idSchema,
    at: z.number(),
    damage: z.int(),
  }),
  storedEvent('RaiderReset', {}),
  storedEvent('RaiderPaid', { paid: combat.prizeSchema }),
];

/** One player in one raid, under `partId`. */
export interface Raider {
  readonly player: PlayerId;
  readonly attackedAt: Instant;
  readonly part: combat.RaidPart;
}

/** By player, their part in each raid. */
export const parts = projection<combat.RaidPart>('raid-parts');

export const raiders: Aggregate<Raider | null, EventOf<typeof raiderEvents>> = {
  name: 'raider',
  events: raiderEvents,
  initial: null,
  isSpent: (state) => Boolean(state?.part.paid),
  evolve(state, event) {
    if (event.type === 'RaiderPaid') return state && { ...state, part: { ...state.part, paid: event.paid } };
    if (event.type === 'RaiderReset') return state && { ...state, part: { ...state.part, damage: 0 } };
    const { number, raid, player, at } = event;
    const { damage = 0, attacks = 0 } = state?.part ?? {};
    const part = { number, raid, damage: damage + event.damage, attacks: attacks + 1, paid: null };
    return { player, attackedAt: at, part };
  },
  project: ({ id, state }) =>
    state ? [parts.put({ key: id, group: state.player, rank: state.part.number, data: state.part })] : [],
};
