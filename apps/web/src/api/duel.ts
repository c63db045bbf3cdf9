import type { inventory, match } from '@fragua/contracts';
import type { DUEL_RULES } from '@fragua/engine';
import type { ReplyOf } from '@fragua/kernel';

export type { Aim, Attribute, Card, Cell, ComputerLevel, Deck, Move, Seat, UnitCard } from '@fragua/engine';

export const COMPUTER: typeof match.COMPUTER = 'bot';

/** The engine's figures are literal types, so the type checker holds these to them. */
export const RULES = {
  openingHand: 5,
  maxHand: 7,
  firstMana: 2,
  maxMana: 10,
  secondPlayerBonus: 1,
  playsPerTurn: 10,
  maxRounds: 50,
  timeoutsToForfeit: 2,
} satisfies Partial<typeof DUEL_RULES>;

export interface DuelSettings {
  readonly duelStakes: boolean;
  readonly turnSeconds: number;
}

export type Duel = match.SeenDuel;
export type Unit = Duel['units'][number];
export type Side = Duel['seats'][number];
export type Step = match.Step;
export type LogEntry = Step['log'][number];
export type RatingChange = match.RatingChange;
export type Challenge = match.Challenge;
export type Challenges = ReplyOf<typeof match.challenges>;
export type DeckChoice = ReplyOf<typeof match.deckChoices>['rows'][number];
export type BuiltDeck = match.BuiltDeck & { readonly name: string; readonly saved: boolean };
export type CardSet = ReplyOf<typeof inventory.cardSets>['rows'][number];
export type PastMatch = match.PastMatch;
export type EndReason = PastMatch['reason'];
export type Duelist = match.DuelistRecord;
