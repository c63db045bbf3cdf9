import { Random } from '@fragua/kernel';
import { z } from 'zod';
import { type Deck, leaderOf } from '../decks/deck';
import { bySeat, type Pair, pairOf, roundOf, type Seat, SEATS } from '../duel/duel';
import { playDuel, type PlayedDuel, STRATEGIES, type Strategy } from './self-play';

export interface SimulationOptions {
  readonly games: number;
  readonly seed: string | number;
  /** Who plays each deck; the bot by default. */
  readonly strategies?: Pair<Strategy>;
  /** Called after each game with the number played so far. */
  readonly onProgress?: (played: number) => void;
  /** Asked after each pair of games, so that a run that is cut short has both decks go first equally often. */
  readonly isOutOfTime?: () => boolean;
}

const cardResultsSchema = z.object({
  id: z.int(),
  name: z.string(),
  drawn: z.int().describe('Times over all games.'),
  played: z.int().describe('Times over all games.'),
  games: z.int().describe('Those in which it was played at least once.'),
  wins: z.int().describe('How many of those its deck won.'),
});
export type CardResults = z.infer<typeof cardResultsSchema>;

const deckResultsSchema = z.object({
  name: z.string(),
  strategy: z.enum(STRATEGIES),
  gamesFirst: z.int().describe('Games in which it went first.'),
  winsFirst: z.int(),
  winsSecond: z.int(),
  cards: z.array(cardResultsSchema),
});
export type DeckResults = z.infer<typeof deckResultsSchema>;

export const simulationSchema = z.object({
  games: z.int(),
  wins: pairOf(z.int()),
  draws: z.int(),
  seed: z.string(),
  seats: z.object({ first: z.int(), second: z.int() }).describe('Wins of whoever went first or second.'),
  rounds: z.object({ min: z.number(), median: z.number(), mean: z.number(), max: z.number() }),
  roundLimit: z.int().describe('Games that were decided by the round limit.'),
  decks: pairOf(deckResultsSchema),
});
export type Simulation = z.infer<typeof simulationSchema>;

/** The decks take turns to go first. Each game has its own seed, so a longer run begins with a shorter one's games. */
export function simulateDuels(decks: Pair<Deck>, options: SimulationOptions): Simulation {
  const { strategies = ['bot', 'bot'], onProgress, isOutOfTime } = options;
  const seed = String(options.seed);
  const results = bySeat((seat) => blankResults(decks[seat], strategies[seat]));
  const lengths: number[] = [];
  let roundLimit = 0;

  for (let game = 0; game < options.games; game++) {
    const played = playDuel(decks, strategies, new Random(`${seed}/${game}`), game % 2 === 0 ? 0 : 1);
    for (const seat of SEATS) tally(results[seat], seat, played);
    lengths.push(roundOf(played.duel.turn));
    if (played.result.reason === 'round_limit') roundLimit++;
    onProgress?.(game + 1);
    if (game % 2 === 1 && isOutOfTime?.()) break;
  }

  const games = lengths.length;
  const [a, b] = results;
  const wins = bySeat((seat) => results[seat].winsFirst + results[seat].winsSecond);
  const seats = { first: a.winsFirst + b.winsFirst, second: a.winsSecond + b.winsSecond };
  return {
    games,
    wins,
    draws: games - wins[0] - wins[1],
    seed,
    seats,
    rounds: spreadOf(lengths),
    roundLimit,
    decks: results,
  };
}

function blankResults(deck: Deck, strategy: Strategy): DeckResults {
  const leader = leaderOf(deck);
  const cards = deck.cards
    .filter((card) => card !== leader || card.copies > 1)
    .map(({ id, name }) => ({ id, name, drawn: 0, played: 0, games: 0, wins: 0 }));
  return { name: deck.name, strategy, gamesFirst: 0, winsFirst: 0, winsSecond: 0, cards };
}

function tally(results: DeckResults, seat: Seat, { events, duel, result }: PlayedDuel): void {
  const won = result.winner === seat;
  if (duel.first === seat) results.gamesFirst++;
  if (won) results[duel.first === seat ? 'winsFirst' : 'winsSecond']++;

  const used = new Set<CardResults>();
  for (const { facts } of events) {
    for (const fact of facts) {
      if ((fact.type !== 'drew' && fact.type !== 'played') || fact.seat !== seat) continue;
      const card = results.cards.find(({ id }) => id === fact.card);
      if (!card) continue;
      card[fact.type === 'drew' ? 'drawn' : 'played']++;
      if (fact.type === 'played') used.add(card);
    }
  }
  for (const card of used) {
    card.games++;
    if (won) card.wins++;
  }
}

function spreadOf(values: readonly number[]): Simulation['rounds'] {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (index: number): number => sorted[index] ?? 0;
  const middle = (sorted.length - 1) / 2;
  const mean = sorted.reduce((sum, value) => sum + value, 0) / Math.max(1, sorted.length);
  return {
    min: at(0),
    median: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2,
    mean: Math.round(mean * 100) / 100,
    max: at(sorted.length - 1),
  };
}
