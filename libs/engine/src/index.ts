export { type Cell, CELLS, cellSchema, distance, parseCell } from './board/hex';
export * from './decks/deck-file';
export {
  type Card,
  cardSchema,
  type Deck,
  deckSchema,
  deckSize,
  type Effect,
  leaderOf,
  needsTarget,
  type UnitCard,
} from './decks/deck';
export { EFFECT_TYPES } from './decks/effect-types';
export { DECK_LIMITS, TARGETS, TRIGGERS } from './decks/vocabulary';
export * from './effects/ability';
export { type Body, damage, heal, lift, type Modifier, modify, type Stat, statOf } from './effects/body';
export * from './effects/fighter';
