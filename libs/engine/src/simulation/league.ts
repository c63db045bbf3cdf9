import type { Deck } from '../decks/deck';
import { SEATS } from '../duel/duel';
import { simulateDuels, type Simulation, type SimulationOptions } from './simulation';

export interface League {
  readonly games: number;
  readonly draws: number;
  readonly seats: Simulation['seats'];
  readonly decks: readonly { readonly name: string; readonly games: number; readonly wins: number }[];
  readonly pairings: readonly Simulation[];
}

export function pairingsAmong(decks: number): number {
  return (decks * (decks - 1)) / 2;
}

/** Every deck plays `games` games against every other. A pairing's games are those of `simulateDuels` for that pair. */
export function simulateLeague(decks: readonly Deck[], options: SimulationOptions): League {
  const table = decks.map((deck) => ({ deck, games: 0, wins: 0 }));
  const pairings: Simulation[] = [];
  table.forEach((home, index) => {
    for (const away of table.slice(index + 1)) {
      const before = pairings.length * options.games;
      const onProgress = (played: number): void => options.onProgress?.(before + played);
      const pairing = simulateDuels([home.deck, away.deck], { ...options, onProgress });
      pairings.push(pairing);
      for (const seat of SEATS) {
        const row = seat === 0 ? home : away;
        row.games += pairing.games;
        row.wins += pairing.wins[seat];
      }
    }
  });

  const total = (count: (pairing: Simulation) => number): number => pairings.reduce((sum, one) => sum + count(one), 0);
  return {
    games: total(({ games }) => games),
    draws: total(({ draws }) => draws),
    seats: { first: total(({ seats }) => seats.first), second: total(({ seats }) => seats.second) },
    decks: table.map(({ deck, games, wins }) => ({ name: deck.name, games, wins })),
    pairings,
  };
}
