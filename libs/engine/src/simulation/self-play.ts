import type { Random } from '@fragua/kernel';
import type { ComputerLevel } from '../bot/levels';
import { computerTurn, concluded } from '../bot/opponent';
import type { Deck } from '../decks/deck';
import type { Move } from '../duel/actions';
import { decideDuel } from '../duel/decide';
import type { Duel, DuelResult, Pair, Seat } from '../duel/duel';
import type { DuelEvent } from '../duel/events';
import { evolveDuel } from '../duel/fold';
import { legalMoves } from '../duel/legal';
import { startDuel } from '../duel/start';
import { viewDuel } from '../duel/view';

/** `bot` is the computer at its normal level. */
export const STRATEGIES = ['bot', 'random', 'easy', 'hard'] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** Chooses the moves of one turn. */
type Chooser = (duel: Duel, random: Random) => Move;

function computerAt(level: ComputerLevel): Chooser {
  const ponder = computerTurn(level);
  return (duel, random) => concluded(ponder(viewDuel(duel, duel.active), random));
}

const CHOOSERS: Readonly<Record<Strategy, () => Chooser>> = {
  bot: () => computerAt('normal'),
  random: () => (duel, random) => random.pick(legalMoves(duel)) ?? { type: 'pass' },
  easy: () => computerAt('easy'),
  hard: () => computerAt('hard'),
};

export interface PlayedDuel {
  readonly events: readonly DuelEvent[];
  readonly duel: Duel;
  readonly result: DuelResult;
}

/** Plays a whole duel through the same `decideDuel` and `evolveDuel` as a real one. */
export function playDuel(decks: Pair<Deck>, strategies: Pair<Strategy>, random: Random, first?: Seat): PlayedDuel {
  const started = startDuel(decks, random, { first });
  const events: DuelEvent[] = [started];
  let duel = evolveDuel(undefined, started);
  let choose: Chooser | undefined;
  while (!duel.result) {
    choose ??= CHOOSERS[strategies[duel.active]]();
    const move = choose(duel, random);
    if (move.type === 'pass') choose = undefined;
    const decision = decideDuel(duel, duel.active, move, random);
    if (decision.status === 'refused')
      throw new Error(`A listed move was refused: ${JSON.stringify({ move, decision })}`);
    for (const event of decision.events) {
      events.push(event);
      duel = evolveDuel(duel, event);
    }
  }
  return { events, duel, result: duel.result };
}
