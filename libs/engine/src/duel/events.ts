import type { Cell } from '../board/hex';
import type { Deck } from '../decks/deck';
import type { Attribute, Trigger } from '../decks/vocabulary';
import type { Modifier } from '../effects/body';
import type { DuelAction } from './actions';
import type { DuelResult, Ongoing, Pair, Seat } from './duel';

export interface AttributeModifier extends Modifier {
  readonly stat: Attribute;
}

/** One outcome. Each holds the resulting numbers, so folding it takes no rule. `unit` is a unit's id, `card` a card's. */
export type Fact = Readonly<
  | { type: 'turn_started'; seat: Seat; turn: number; mana: number }
  | { type: 'turn_ended'; seat: Seat; timeouts: number }
  | { type: 'drew'; seat: Seat; card: number }
  | { type: 'reshuffled'; seat: Seat; pile: readonly number[] }
  | { type: 'played'; seat: Seat; card: number; mana: number; cell: Cell | null; target: Cell | null }
  | { type: 'discarded'; seat: Seat; card: number }
  | { type: 'entered'; unit: number; seat: Seat; card: number; cell: Cell; target: Cell | null; leader: boolean }
  | { type: 'moved'; unit: number; to: Cell }
  | { type: 'attacked'; unit: number; defender: number }
  | { type: 'triggered'; seat: Seat; name: string; trigger: Trigger | 'lingering' }
  | { type: 'struck' | 'damaged' | 'healed'; unit: number; amount: number; health: number }
  | { type: 'modified' | 'expired'; unit: number; modifier: AttributeModifier; value: number; health: number }
  | { type: 'destroyed' | 'died'; unit: number }
  | { type: 'began'; ongoing: Ongoing }
  | { type: 'faded'; id: number }
  | { type: 'chain_stopped' }
  | { type: 'ended'; result: DuelResult }
>;

export interface DuelStarted {
  readonly type: 'DuelStarted';
  /** As they were then, each with its leader among its cards. */
  readonly decks: Pair<Deck>;
  readonly first: Seat;
  readonly piles: Pair<readonly number[]>;
  readonly facts: readonly Fact[];
}

/** One action and all that came of it. */
export interface DuelAdvanced {
  readonly type: 'DuelAdvanced';
  readonly seat: Seat;
  readonly action: DuelAction;
  readonly facts: readonly Fact[];
}

/** These hold hands and piles: store them, and publish only their `duelLog`. */
export type DuelEvent = DuelStarted | DuelAdvanced;
