import { itemAssetSchema, pageFields, pagingFields, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

const deckKey = z.string().max(400).describe("A deck's key.");

export const cardSets = contracts.query('cardSets', {
  summary: 'The decks that have card items, and how many of their cards a player owns.',
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object({ ...pageFields(z.object({ deck: deckKey, owned: z.int(), cards: z.int() })), total: z.int() }),
});

export const ownedCardSchema = z.object({
  deck: deckKey,
  card: z.int(),
  item: itemAssetSchema.describe('Of several for one card, the first that is not retired.'),
  retired: z.boolean(),
  held: z.int().describe('Of all the items that stand for it.'),
});
export type OwnedCard = z.infer<typeof ownedCardSchema>;

export const collection = contracts.query('collection', {
  summary: "A deck's cards that have an item, retired or not, with the copies that a player owns.",
  access: 'guild',
  input: z.object({ player: playerSchema, deck: deckKey, ...pagingFields }),
  reply: z.object({ ...pageFields(ownedCardSchema), total: z.int() }),
});

export const ownedCards = contracts.query('ownedCards', {
  summary: 'Which of these cards have an item, and the copies that a player owns.',
  access: 'service',
  input: z.object({ player: playerSchema, cards: z.array(z.object({ deck: deckKey, card: z.int() })).max(500) }),
  reply: z.object({ cards: z.array(ownedCardSchema) }),
});
