import { z } from 'zod';
import { cellSchema, DIRECTIONS } from '../board/hex';
import { cardFields, effectSchema, nameField, statField } from './deck';
import { DECK_LIMITS, DIRECTION_ALIASES, keysOf, TRIGGER_ALIASES, TRIGGERS } from './vocabulary';

const { type, target_type, filter, duration, value, attribute } = effectSchema.shape;

export const effectFileSchema = z.object({
  type: type.describe('What the effect does.'),
  target_type: target_type.describe('Which units it reaches. game_state is no unit, for draw_cards.'),
  filter: filter.describe('Whose units it keeps, among those reached.'),
  trigger: z
    .enum([...TRIGGERS, ...keysOf(TRIGGER_ALIASES)])
    .describe('When it fires. on_attacked is the same as on_defend.'),
  duration: duration.describe('0 is at once, or for good; -1 is while its source stands; N is N rounds.'),
  value: value.describe('The damage, healing or cards drawn (1 or more), or the change of an attribute.'),
  attribute: attribute.describe('What an attribute_modifier changes.'),
  directions: z
    .array(z.enum([...DIRECTIONS, ...keysOf(DIRECTION_ALIASES)]))
    .optional()
    .describe('For adjacent: which neighbours count; all six by default. up always faces the enemy.'),
  cell: cellSchema.optional().describe('For specific_position. Without it, or x and y, the player picks the cell.'),
  x: z.int().min(0).max(4).optional().describe('For specific_position: the column, from 0 (A) to 4 (E).'),
  y: z.int().min(0).max(6).optional().describe('For specific_position: the row within that column, from 0 at the top.'),
});

export const cardFileSchema = z.object({
  id: cardFields.id.describe('Unique within the deck.'),
  name: cardFields.name.describe('What players type to play it.'),
  description: cardFields.description.describe('Free text, shown beside the rules text that the effects give.'),
  cost: cardFields.cost.describe('The mana needed to play it.'),
  type: z.enum(['unit', 'spell', 'legend']).describe('The first legend leads the deck; any other is played as a unit.'),
  copies: cardFields.copies.optional().describe('How many of it the deck holds. Default 1.'),
  attack: statField.optional().describe('The damage of its blow. Units and legends need it; spells cannot have it.'),
  health: statField.optional().describe('Its full health. Units and legends need it; spells cannot have it.'),
  speed: statField.optional().describe('The steps of its move. Units and legends need it; spells cannot have it.'),
  range: statField.optional().describe('How far it attacks. Units and legends need it; spells cannot have it.'),
  effects: z.array(effectFileSchema).max(DECK_LIMITS.effects).describe('What it does; may be empty.'),
});

/** A deck as files write it. It gives each field's form; `readDecks` also checks how the fields fit together. */
export const deckFileSchema = z.object({
  name: nameField.describe('Players choose the deck by it, and importing it again replaces the deck.'),
  title: nameField.optional().describe('The name that players see. Default: its name.'),
  playable: z
    .boolean()
    .optional()
    .describe('false makes it a set or a rival, which players cannot choose. Default true.'),
  cards: z.array(cardFileSchema).min(1).describe(`At most ${DECK_LIMITS.cards}, counting copies.`),
});

export type EffectFile = z.infer<typeof effectFileSchema>;
export type CardFile = z.infer<typeof cardFileSchema>;
export type DeckFile = z.infer<typeof deckFileSchema>;
