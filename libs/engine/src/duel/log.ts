import { z } from 'zod';
import { cellSchema } from '../board/hex';
import { ATTRIBUTES, TRIGGERS } from '../decks/vocabulary';
import { cardOf, type Duel, duelResultSchema, ongoingSchema, roundOf, seatSchema } from './duel';
import type { DuelEvent, Fact } from './events';
import { applyFact, draftBefore, standing } from './fold';

/** A unit as it stood just before the entry. */
const unit = z.object({ id: z.int(), seat: seatSchema, name: z.string(), cell: cellSchema, leader: z.boolean() });
const seat = seatSchema;
const name = z.string();

export const duelLogEntrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('leader_placed'), seat, name, cell: cellSchema }),
  z.object({ type: z.literal('turn_started'), seat, round: z.int(), mana: z.int() }),
  z.object({ type: z.literal('turn_ended'), seat, timedOut: z.boolean() }),
  z.object({ type: z.literal('drew'), seat, count: z.int() }),
  z.object({ type: z.literal('reshuffled'), seat, count: z.int() }),
  // A spell has no `cell`.
  z.object({
    type: z.literal('played'),
    seat,
    card: z.int(),
    name,
    cell: cellSchema.nullable(),
    target: cellSchema.nullable(),
  }),
  z.object({ type: z.literal('moved'), unit, to: cellSchema }),
  z.object({ type: z.literal('attacked'), unit, defender: unit }),
  // The entries that follow it are the doing of the card so named.
  z.object({ type: z.literal('triggered'), seat, name, trigger: z.enum([...TRIGGERS, 'lingering']) }),
  // `struck` is an attack's blow, `damaged` an effect's. `health` is what the unit is left with.
  z.object({ type: z.enum(['struck', 'damaged', 'healed']), unit, amount: z.int(), health: z.int() }),
  // `amount` is the modifier's, also when it expires; `value` is the attribute afterwards.
  z.object({
    type: z.enum(['modified', 'expired']),
    unit,
    attribute: z.enum(ATTRIBUTES),
    amount: z.int(),
    value: z.int(),
  }),
  z.object({ type: z.enum(['destroyed', 'died']), unit }),
  z.object({ type: z.enum(['began', 'faded']), seat, name, kind: ongoingSchema.shape.kind }),
  z.object({ type: z.literal('chain_stopped') }),
  duelResultSchema.extend({ type: z.literal('ended') }),
]);
export type DuelLogEntry = z.infer<typeof duelLogEntrySchema>;

/** What anyone may know of one event, in order. `before` is the duel before it, undefined for `DuelStarted`. */
export function duelLog(before: Duel | undefined, event: DuelEvent): DuelLogEntry[] {
  const duel = draftBefore(before, event);
  const log: DuelLogEntry[] = [];
  for (const fact of event.facts) {
    const entry = entryOf(duel, fact);
    const last = log.at(-1);
    if (entry?.type === 'drew' && last?.type === 'drew' && last.seat === entry.seat) last.count++;
    else if (entry) log.push(entry);
    applyFact(duel, fact);
  }
  return log;
}

/** Every field is picked by name, so that nothing hidden can slip out with a fact. */
function entryOf(duel: Duel, fact: Fact): DuelLogEntry | undefined {
  const named = (id: number): z.infer<typeof unit> => {
    const { seat, card, cell, leader } = standing(duel, id);
    return { id, seat, name: card.name, cell, leader };
  };
  switch (fact.type) {
    case 'entered': {
      const { seat, card, cell, leader } = fact;
      return leader ? { type: 'leader_placed', seat, name: cardOf(duel.sides[seat], card).name, cell } : undefined;
    }
    case 'turn_started':
      return { type: fact.type, seat: fact.seat, round: roundOf(fact.turn), mana: fact.mana };
    case 'turn_ended':
      return { type: fact.type, seat: fact.seat, timedOut: fact.timeouts > 0 };
    case 'drew':
      return { type: fact.type, seat: fact.seat, count: 1 };
    case 'reshuffled':
      return { type: fact.type, seat: fact.seat, count: fact.pile.length };
    case 'played': {
      const { type, seat, card, cell, target } = fact;
      return { type, seat, card, name: cardOf(duel.sides[seat], card).name, cell, target };
    }
    case 'discarded':
      return undefined;
    case 'moved':
      return { type: fact.type, unit: named(fact.unit), to: fact.to };
    case 'attacked':
      return { type: fact.type, unit: named(fact.unit), defender: named(fact.defender) };
    case 'triggered':
      return { type: fact.type, seat: fact.seat, name: fact.name, trigger: fact.trigger };
    case 'struck':
    case 'damaged':
    case 'healed':
      return { type: fact.type, unit: named(fact.unit), amount: fact.amount, health: fact.health };
    case 'modified':
    case 'expired': {
      const { stat: attribute, amount } = fact.modifier;
      return { type: fact.type, unit: named(fact.unit), attribute, amount, value: fact.value };
    }
    case 'destroyed':
    case 'died':
      return { type: fact.type, unit: named(fact.unit) };
    case 'began':
    case 'faded': {
      const ongoing = fact.type === 'began' ? fact.ongoing : duel.ongoing.find(({ id }) => id === fact.id);
      return ongoing && { type: fact.type, seat: ongoing.seat, name: ongoing.name, kind: ongoing.kind };
    }
    case 'chain_stopped':
      return { type: fact.type };
    case 'ended':
      return { type: fact.type, winner: fact.result.winner, reason: fact.result.reason };
  }
}
