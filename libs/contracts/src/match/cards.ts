import { cardSchema, deckSchema } from '@fragua/engine';
import { namedSchema, pageFields, pagingFields, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

const keyedDeck = z.object({ key: z.string(), deck: deckSchema });

export const deckChoices = contracts.query('deckChoices', {
  summary: 'The decks that can be chosen, and which of them you play with.',
  access: 'player',
  input: z.object({ ...pagingFields, sets: z.boolean().default(false).describe('Also those that cannot be chosen.') }),
  reply: z.object({
    ...pageFields(
      namedSchema.extend({
        cards: z.int(),
        leader: z.string().nullable().describe('Null for a deck with no legend.'),
        chosen: z.boolean(),
      }),
    ),
    total: z.int(),
  }),
});

export const chosenDeck = contracts.query('chosenDeck', {
  summary: "The deck of your next duel: the one that you chose, or else the guild's first.",
  access: 'player',
  input: z.object({}),
  reply: keyedDeck.extend({ slot: z.int().optional().describe('Only for a built deck.') }),
  refusals: ['no_decks'],
});

export const chooseDeck = contracts.command('chooseDeck', {
  summary: 'Chooses the deck of your next duels.',
  access: 'player',
  input: z.object({ deck: typedNameSchema }),
  reply: keyedDeck,
  refusals: ['unknown_deck', 'ambiguous', 'invalid_deck'],
});

export const card = contracts.query('card', {
  summary: "Finds a card: first in the decks of your duel, then in your own deck, then in the guild's others.",
  access: 'guild',
  input: z.object({
    name: typedNameSchema.describe('With `deck`, also `#` and its id.'),
    deck: typedNameSchema.optional().describe('Looks in this deck only.'),
  }),
  reply: z.object({ deck: z.string().describe("Its deck's name."), card: cardSchema, leads: z.boolean() }),
  refusals: ['unknown_card', 'unknown_deck', 'ambiguous'],
});

export const searchCards = contracts.query('searchCards', {
  summary: 'Completes a partly typed card name, with those of your own deck first. A key is a name.',
  access: 'guild',
  input: z.object({ text: z.string().max(200).default(''), limit: z.int().min(1).max(100).default(25) }),
  reply: z.object({ matches: z.array(namedSchema) }),
});
