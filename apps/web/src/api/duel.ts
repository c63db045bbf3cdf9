import type { inventory, match } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';

export type { Attribute, Card, Cell, ComputerLevel, Move, Seat, UnitCard } from '@fragua/engine';

export const COMPUTER: typeof match.COMPUTER = 'bot';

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
