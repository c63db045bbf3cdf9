import { z } from 'zod';
import { cellSchema, DIRECTIONS } from '../board/hex';
import { EFFECT_TYPES } from './effect-types';
import { ATTRIBUTES, DECK_LIMITS, FILTERS, TARGETS, TRIGGERS } from './vocabulary';

const upToLimit = z.int().max(DECK_LIMITS.number);
export const nameField = z.string().trim().min(1).max(DECK_LIMITS.nameLength);
export const statField = upToLimit.min(1);

export const effectSchema = z.object({
  type: z.enum(EFFECT_TYPES),
  target_type: z.enum(TARGETS),
  filter: z.enum(FILTERS),
  trigger: z.enum(TRIGGERS),
  duration: upToLimit.min(-1),
  value: upToLimit.min(-DECK_LIMITS.number).optional(),
  attribute: z.enum(ATTRIBUTES).optional(),
  directions: z.array(z.enum(DIRECTIONS)).min(1).max(DIRECTIONS.length).optional(),
  cell: cellSchema.optional(),
});
export type Effect = z.infer<typeof effectSchema>;

export const cardFields = {
  id: z.int(),
  name: nameField,
  description: z.string().max(DECK_LIMITS.descriptionLength),
  cost: upToLimit.min(0),
  copies: z.int().min(1).max(DECK_LIMITS.copies),
  effects: z.array(effectSchema).max(DECK_LIMITS.effects),
};

export const unitCardSchema = z.object({
  ...cardFields,
  type: z.enum(['unit', 'legend']),
  attack: statField,
  health: statField,
  speed: statField,
  range: statField,
});
export type UnitCard = z.infer<typeof unitCardSchema>;

export const cardSchema = z.discriminatedUnion('type', [
  unitCardSchema,
  z.object({ ...cardFields, type: z.literal('spell') }),
]);
export type Card = z.infer<typeof cardSchema>;

/** A deck as `readDecks` gives it: defaults filled in and one spelling for everything. It is also a valid file entry. */
export const deckSchema = z.object({
  name: nameField,
  title: nameField.optional().describe('The name that players see. Left out, `name`.'),
  playable: z.boolean().optional().describe('false keeps players from choosing it. Left out, true.'),
  cards: z
    .array(cardSchema)
    .min(1)
    .refine((cards) => deckSize({ cards }) <= DECK_LIMITS.cards, `at most ${DECK_LIMITS.cards} cards, counting copies`)
    .refine((cards) => new Set(cards.map(({ id }) => id)).size === cards.length, 'card ids must be unique'),
});
export type Deck = z.infer<typeof deckSchema>;

export function titleOf(deck: Pick<Deck, 'name' | 'title'>): string {
  return deck.title ?? deck.name;
}

export function isPlayable(deck: Deck): boolean {
  return deck.playable !== false;
}

/** The first legend, or a plain leader under an id that no card of the deck has. */
export function leaderOf(deck: Deck, plainName = 'Líder'): UnitCard {
  const legend = deck.cards.find((card) => card.type === 'legend');
  if (legend?.type === 'legend') return legend;
  let id = 0;
  while (deck.cards.some((card) => card.id === id)) id--;
  const stats = { attack: 2, health: 15, speed: 1, range: 1 };
  return { id, name: plainName, description: '', cost: 0, copies: 1, effects: [], type: 'legend', ...stats };
}

/** Counts every copy, and the leader if it is one of the deck's cards. */
export function deckSize(deck: { readonly cards: readonly Card[] }): number {
  return deck.cards.reduce((size, card) => size + card.copies, 0);
}

/** Whether the effect acts on or around a cell that the player picks when playing the card. */
export function usesPickedCell(effect: Effect, cardType: Card['type']): boolean {
  if (effect.target_type === 'specific_position') return effect.cell === undefined;
  return effect.target_type === 'adjacent' && cardType === 'spell';
}

export function needsTarget(card: Card): boolean {
  return card.effects.some((effect) => usesPickedCell(effect, card.type));
}
