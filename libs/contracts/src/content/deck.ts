import { deckSchema, titleOf } from '@fragua/engine';
import { contentKind } from '@fragua/kernel';
import { deckKeyOf } from './goal';

const FIRST_CARD = {
  id: 1,
  name: '',
  description: '',
  type: 'unit',
  cost: 1,
  attack: 2,
  health: 2,
  speed: 1,
  range: 1,
  effects: [],
};

export const deckKind = contentKind({
  name: 'deck',
  owner: 'match',
  summary: 'Decks for duels.',
  noun: { en: 'Deck', es: 'Mazo' },
  schema: deckSchema,
  identify: (deck) => ({ key: deckKeyOf(deck.name), name: titleOf(deck) }),
  keyOfName: deckKeyOf,
  keyFields: ['name'],
  telltales: ['cards'],
  standIns: {},
  blank: { cards: [FIRST_CARD] },
  groups: [],
});
