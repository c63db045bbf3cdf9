export { type Cell, CELLS, cellSchema, distance, parseCell } from './board/hex';
export * from './decks/card-menus';
export * from './decks/deck-file';
export {
  type Card,
  cardSchema,
  type Deck,
  deckSchema,
  deckSize,
  type Effect,
  effectSchema,
  isPlayable,
  leaderOf,
  titleOf,
  needsTarget,
  type UnitCard,
} from './decks/deck';
export { EFFECT_TYPES } from './decks/effect-types';
export { DECK_LIMITS, TARGETS, TRIGGERS, type Attribute } from './decks/vocabulary';
export * from './effects/ability';
export { type Body, damage, heal, lift, type Modifier, modify, type Stat, statOf } from './effects/body';
export * from './effects/fighter';
export * from './decks/read-decks';
export * from './duel/rules';
export * from './duel/actions';
export * from './duel/aims';
export { decideDuel } from './duel/decide';
export {
  type Duel,
  type DuelResult,
  duelResultSchema,
  type Pair,
  rivalOf,
  roundOf,
  type Seat,
  SEATS,
  seatSchema,
  pairOf,
} from './duel/duel';
export type { DuelAdvanced, DuelEvent, DuelStarted } from './duel/events';
export { evolveDuel, replayDuel } from './duel/fold';
export { legalMoves } from './duel/legal';
export * from './duel/log';
export * from './duel/start';
export { type DuelView, duelViewSchema, legalMovesIn, viewDuel } from './duel/view';
export * from './bot/levels';
export * from './bot/opponent';
export * from './decks/rules-text';
export * from './picture/board-picture';
export * from './simulation/self-play';
export * from './simulation/simulation';
export * from './simulation/league';
export { duelStartedSchema, duelAdvancedSchema } from './duel/events';
