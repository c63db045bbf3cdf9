import { cardSchema, deckSchema } from '@fragua/engine';
import { playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

// A built deck is known here by its slot alone. Its name is a player's own text, which only the gateway keeps.

export const MAX_BUILT_DECKS = 10;
export const MAX_BUILT_COPIES = 3;
export const MAX_PICKS = 500;

export const slotSchema = z.int().min(1).max(MAX_BUILT_DECKS).describe('The place of one of your built decks.');

export const pickSchema = z.object({ deck: z.string(), card: z.int(), copies: z.int() });
/** Copies of one card, with its deck's key. */
export type CardPick = z.infer<typeof pickSchema>;

export const picksSchema = z
  .array(
    z.object({
      deck: typedNameSchema,
      card: z.int().describe('Its id within that deck.'),
      copies: z.int().min(1).max(1_000_000).default(1),
    }),
  )
  .max(MAX_PICKS);

export const builtDeckSchema = z.object({ slot: slotSchema, cards: z.array(pickSchema), chosen: z.boolean() });
export type BuiltDeck = z.infer<typeof builtDeckSchema>;

export const builtDecks = contracts.query('builtDecks', {
  summary: 'The decks that you have built, without their names.',
  access: 'player',
  input: z.object({}),
  reply: z.object({ rows: z.array(builtDeckSchema) }),
});

export const saveBuiltDeck = contracts.command('saveBuiltDeck', {
  summary: 'Saves a built deck in a slot, in place of what is there. It checks the shape, and not what you own.',
  access: 'player',
  input: z.object({ slot: slotSchema, cards: picksSchema }),
  reply: builtDeckSchema,
  refusals: ['invalid_deck'],
});

export const deleteBuiltDeck = contracts.command('deleteBuiltDeck', {
  summary: 'Empties a slot, if it holds a deck.',
  access: 'player',
  input: z.object({ slot: slotSchema }),
  reply: z.object({ slot: slotSchema }),
});

export const chooseBuiltDeck = contracts.command('chooseBuiltDeck', {
  summary: 'Chooses a built deck for your next duels.',
  access: 'player',
  input: z.object({ slot: slotSchema }),
  reply: z.object({ slot: slotSchema, deck: deckSchema }),
  refusals: ['invalid_deck'],
});

export const pickedCardSchema = pickSchema.extend({
  face: cardSchema.nullable().describe('Null if the card or its deck is gone.'),
  owned: z.int().nullable().describe('The copies that you may play. Null if it is free.'),
});
export type PickedCard = z.infer<typeof pickedCardSchema>;

export const inspectCards = contracts.query('inspectCards', {
  summary: 'What these cards are, and how many of each a player may play.',
  access: 'service',
  input: z.object({ player: playerSchema, cards: z.array(pickSchema).max(MAX_PICKS) }),
  reply: z.object({ cards: z.array(pickedCardSchema) }),
});
