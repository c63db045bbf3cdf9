import type { DeckFile } from '@fragua/engine';
import { numbered } from '../decks/cards';
import type { Texts } from '../texts';
import { blackdeep } from './blackdeep';
import type { CardSet } from './card-set';
import { embers } from './embers';
import { summits } from './summits';
import { whispers } from './whispers';

export type * from './card-set';

export const FIRST_ID = 1;

/**
 * One for each area. A rarer card is a stranger or a bigger one, and no better for its cost. No spell draws, and no card
 * gives another unit attack for good: a small deck comes round again and again, and either would make it unbeatable.
 */
export const cardSets = (t: Texts): CardSet[] => [whispers(t), blackdeep(t), summits(t), embers(t)];

export function setDecks(t: Texts): DeckFile[] {
  return cardSets(t).map(({ key, name, cards }) => ({
    name,
    title: t.sets[key],
    playable: false,
    cards: numbered(
      FIRST_ID,
      Object.values(cards).map(([, card]) => card),
    ),
  }));
}
