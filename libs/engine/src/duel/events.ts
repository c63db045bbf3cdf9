import { storedEvent } from '@fragua/kernel';
import { z } from 'zod';
import { cellSchema } from '../board/hex';
import { cardSchema, deckSchema } from '../decks/deck';
import { ATTRIBUTES, TRIGGERS } from '../decks/vocabulary';
import { modifierSchema } from '../effects/body';
import { duelActionSchema } from './actions';
import { duelResultSchema, ongoingSchema, pairOf, seatSchema } from './duel';

const attributeModifierSchema = modifierSchema.extend({ stat: z.enum(ATTRIBUTES) });
export type AttributeModifier = z.infer<typeof attributeModifierSchema>;

const [seat, unit, card] = [seatSchema, z.int(), z.int()];
const target = cellSchema.nullable();
const pile = z.array(card).readonly();

function fact<const T extends string, F extends z.ZodRawShape>(
  types: readonly T[],
  fields: F,
): z.ZodObject<{ type: z.ZodLiteral<T> } & F> {
  return z.object({ type: z.literal(types), ...fields });
}

/** One outcome. Each holds the resulting numbers, so folding it takes no rule. `unit` is a unit's id, `card` a card's. */
const factSchema = z.union([
  fact(['turn_started'], { seat, turn: z.int(), mana: z.int() }),
  fact(['turn_ended'], { seat, timeouts: z.int() }),
  fact(['drew'], { seat, card }),
  fact(['reshuffled'], { seat, pile }),
  fact(['played'], { seat, card, mana: z.int(), cell: target, target }),
  fact(['discarded'], { seat, card }),
  fact(['entered'], { unit, seat, card, cell: cellSchema, target, leader: z.boolean() }),
  fact(['moved'], { unit, to: cellSchema }),
  fact(['attacked'], { unit, defender: unit }),
  fact(['triggered'], { seat, name: z.string(), trigger: z.enum([...TRIGGERS, 'lingering']) }),
  fact(['struck', 'damaged', 'healed'], { unit, amount: z.number(), health: z.number() }),
  fact(['modified', 'expired'], { unit, modifier: attributeModifierSchema, value: z.number(), health: z.number() }),
  fact(['destroyed', 'died'], { unit }),
  fact(['began'], { ongoing: ongoingSchema }),
  fact(['faded'], { id: z.int() }),
  fact(['chain_stopped'], {}),
  fact(['ended'], { result: duelResultSchema }),
]);
export type Fact = Readonly<z.infer<typeof factSchema>>;

const facts = z.array(factSchema).readonly();

/** The decks are as they were then, each with its leader among its cards, which may be one more than a deck can have. */
export const duelStartedSchema = storedEvent('DuelStarted', {
  decks: pairOf(deckSchema.extend({ cards: z.array(cardSchema).min(1) })),
  first: seat,
  piles: pairOf(pile),
  facts,
});
export type DuelStarted = z.infer<typeof duelStartedSchema>;

/** One action and all that came of it. */
export const duelAdvancedSchema = storedEvent('DuelAdvanced', { seat, action: duelActionSchema, facts });
export type DuelAdvanced = z.infer<typeof duelAdvancedSchema>;

/** These hold hands and piles: store them, and publish only their `duelLog`. */
export type DuelEvent = DuelStarted | DuelAdvanced;
