import type { Random } from '@fragua/kernel';
import type { Move } from '../duel/actions';
import type { Duel } from '../duel/duel';
import { legalMoves } from '../duel/legal';
import { type DuelView, imagine } from '../duel/view';
import { bestOf } from './deliberation';
import type { ComputerLevel } from './levels';
import { Planner } from './planner';

/** The chance that the easy level notices a move. */
const NOTICED = 0.45;

/** A move being chosen, in slices of a few milliseconds, for a caller that has others to serve. */
export type Thought = Generator<void, Move>;

/** Chooses the moves of one turn, each from the view of the seat whose turn it is. Ask again after each until it passes. */
export type TurnPlayer = (view: DuelView, random: Random) => Thought;

function* greedily(duel: Duel, moves: readonly Move[], random: Random): Thought {
  return (yield* bestOf(duel, moves, random)).move;
}

/** Like a beginner, the easy level overlooks much of what it could do, and passes when it sees nothing more. */
function noticed(duel: Duel, random: Random): Move[] {
  return legalMoves(duel).filter(() => random.chance(NOTICED));
}

const MINDS: Readonly<Record<ComputerLevel, () => (duel: Duel, random: Random) => Thought>> = {
  easy: () => (duel, random) => greedily(duel, noticed(duel, random), random),
  normal: () => (duel, random) => greedily(duel, legalMoves(duel), random),
  hard() {
    const planner = new Planner();
    return (duel, random) => planner.next(duel, random);
  },
};

/** The computer for one turn. At every level it knows only the view, in which hidden cards are face down. */
export function computerTurn(level: ComputerLevel): TurnPlayer {
  const mind = MINDS[level]();
  return (view, random) => {
    if (view.viewer !== view.active || view.result)
      throw new Error('The bot needs the view of the seat whose turn it is');
    return mind(imagine(view), random);
  };
}

/** Thinks to the end without a pause. */
export function concluded(thought: Thought): Move {
  for (;;) {
    const slice = thought.next();
    if (slice.done) return slice.value;
  }
}
