import { type Card, type Cell, type Duel, RULES, type Unit } from '../api/duel';
import type { Texts } from '../texts';
import { type Choice, playsOf } from './choices';

export type Hindrance = 'rivals' | 'notYourTurn' | 'justEntered' | 'attacked' | 'moved' | 'stuck' | 'hemmedIn';

/** Why the viewer can do nothing with a unit now; nothing if they can, or if the duel is over. */
export function hindranceOf({ status, viewer, activeSeat, turn, moves }: Duel, unit: Unit): Hindrance | undefined {
  if (status !== 'playing' || moves.some((move) => 'from' in move && move.from === unit.cell)) return undefined;
  if (unit.seat !== viewer) return 'rivals';
  if (viewer !== activeSeat) return 'notYourTurn';
  if (unit.enteredOn === turn) return 'justEntered';
  if (unit.attackedOn === turn) return 'attacked';
  if (unit.movedOn === turn) return 'moved';
  return unit.canMove ? 'hemmedIn' : 'stuck';
}

/** What the player is in the middle of. */
export interface Attention {
  readonly choices: ReadonlyMap<Cell, Choice>;
  readonly card?: Card;
  /** The unit that was last clicked. */
  readonly unit?: Unit;
}

/** What to do next with the card or unit in hand, or why nothing can be. Nothing if there is neither. */
export function adviceOn(duel: Duel, { choices, card, unit }: Attention, t: Texts): string | undefined {
  const { advice } = t.duel;
  const marks = [...choices.values()].map(({ mark }) => mark);
  if (unit) {
    const hindrance = hindranceOf(duel, unit);
    if (hindrance) return t.duel.hindrances[hindrance](unit);
    return marks.includes('attack') ? (marks.includes('move') ? advice.act : advice.attack) : advice.move;
  }
  if (!card) return undefined;
  if (duel.viewer !== duel.activeSeat) return advice.notYet;
  if (marks.includes('place')) return advice.place;
  if (marks.length > 0) return marks.includes('target') ? advice.target : advice.noTarget;
  if (playsOf(duel.moves, card.id).length > 0) return advice.cast;
  if (card.cost > duel.mana) return advice.tooDear(card.cost, duel.mana);
  return duel.plays >= RULES.playsPerTurn ? advice.playLimit(RULES.playsPerTurn) : advice.noRoom;
}

export function idleAdvice({ viewer, activeSeat, moves }: Duel, { duel: { advice } }: Texts): string {
  if (viewer !== activeSeat) return advice.wait;
  return moves.some(({ type }) => type !== 'pass') ? advice.pick : advice.spent;
}
