import type { Random } from '@fragua/kernel';
import { chooseMove } from '../bot/opponent';
import type { Deck } from '../decks/deck';
import type { Move } from '../duel/actions';
import { decideDuel } from '../duel/decide';
import type { Duel, DuelResult, Pair, Seat } from '../duel/duel';
import type { DuelEvent } from '../duel/events';
import { evolveDuel } from '../duel/fold';
import { legalMoves } from '../duel/legal';
import { startDuel } from '../duel/start';
import { viewDuel } from '../duel/view';

export const STRATEGIES = ['bot', 'random'] as const;
export type Strategy = (typeof STRATEGIES)[number];

const CHOOSERS: Readonly<Record<Strategy, (duel: Duel, random: Random) => Move>> = {
  bot: (duel, random) => chooseMove(viewDuel(duel, duel.active), random),
  random: (duel, random) => random.pick(legalMoves(duel)) ?? { type: 'pass' },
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
  while (!duel.result) {
    const move = CHOOSERS[strategies[duel.active]](duel, random);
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
