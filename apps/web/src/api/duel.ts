/* The routes of the match service, as far as the page reads them. */

export type Cell = string;
export type Seat = 0 | 1;
export type Attribute = 'attack' | 'health' | 'speed' | 'range';
export type EndReason = 'leader_fell' | 'round_limit' | 'surrender' | 'timeouts' | 'forfeit';

export const COMPUTER = 'bot';

interface CardFace {
  readonly id: number;
  readonly name: string;
  readonly description: string;
  readonly cost: number;
  readonly effects: readonly unknown[];
}

export type UnitCard = CardFace & { readonly type: 'unit' | 'legend' } & Readonly<Record<Attribute, number>>;
export type Card = UnitCard | (CardFace & { readonly type: 'spell' });

export interface Unit extends Readonly<Record<Attribute, number>> {
  readonly id: number;
  readonly seat: Seat;
  readonly cell: Cell;
  readonly name: string;
  readonly card: UnitCard;
  readonly leader: boolean;
  readonly maxHealth: number;
}

export type Move =
  | { readonly type: 'play'; readonly card: number; readonly cell?: Cell; readonly target?: Cell }
  | { readonly type: 'move' | 'attack'; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'pass' };

interface Named {
  readonly name: string;
  readonly cell: Cell;
}

export type LogEntry =
  | { type: 'leader_placed'; seat: Seat; name: string; cell: Cell }
  | { type: 'turn_started'; seat: Seat; round: number }
  | { type: 'turn_ended'; seat: Seat; timedOut: boolean }
  | { type: 'drew' | 'reshuffled'; seat: Seat; count: number }
  | { type: 'played'; seat: Seat; name: string; cell: Cell | null; target: Cell | null }
  | { type: 'moved'; unit: Named; to: Cell }
  | { type: 'attacked'; unit: Named; defender: Named }
  | { type: 'triggered' | 'began' | 'faded'; name: string }
  | { type: 'struck' | 'damaged' | 'healed'; unit: Named; amount: number; health: number }
  | { type: 'modified' | 'expired'; unit: Named; attribute: Attribute; amount: number; value: number }
  | { type: 'destroyed' | 'died'; unit: Named }
  | { type: 'chain_stopped' }
  | { type: 'ended'; winner: Seat | null; reason: EndReason };

export interface Step {
  readonly step: number;
  readonly log: readonly LogEntry[];
  readonly omitted: number;
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
}

export interface Side {
  readonly player: string;
  readonly computer: boolean;
  readonly deck: string;
  readonly mana: number;
  readonly handSize: number;
  readonly pileSize: number;
  readonly rating: RatingChange | null;
}

export interface Duel {
  readonly match: string;
  readonly version: number;
  readonly status: 'playing' | 'finished';
  readonly activeSeat: Seat;
  readonly seats: readonly [Side, Side];
  readonly stake: number;
  readonly turnEndsAt: number | null;
  readonly viewer: Seat | null;
  readonly first: Seat;
  readonly round: number;
  readonly hand: readonly Card[];
  readonly units: readonly Unit[];
  readonly ongoing: readonly { readonly id: number; readonly seat: Seat; readonly name: string }[];
  readonly lastMove: { readonly move: Move } | null;
  readonly result: { readonly winner: Seat | null; readonly reason: EndReason } | null;
  readonly moves: readonly Move[];
  readonly steps: readonly Step[];
}

export interface Challenge {
  readonly match: string;
  readonly from: string;
  readonly to: string;
  readonly stake: number;
}

export interface Challenges {
  readonly sent: Challenge | null;
  readonly received: readonly Challenge[];
}

export interface DeckChoice {
  readonly key: string;
  readonly name: string;
  readonly cards: number;
  readonly leader: string | null;
  readonly chosen: boolean;
}

export interface PastMatch {
  readonly match: string;
  readonly rival: string;
  readonly outcome: 'won' | 'lost' | 'drew';
  readonly deck: string;
  readonly rivalDeck: string;
  readonly rounds: number;
  readonly endedAt: number;
}

export interface Duelist {
  readonly rating: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
}
