import { match } from '@fragua/contracts';
import { type Card, type Deck, type Duel, playDuel, type Seat, simulateDuels } from '@fragua/engine';
import { Random } from '@fragua/kernel';
import { Ratings } from './deck-ratings';

/** A built deck: its leader first, and then each card with its copies. */
export type Build = readonly (readonly [card: Card, copies: number])[];

export interface Field {
  /** The decks to beat. */
  readonly ready: readonly Deck[];
  /** All that a built deck may hold, legends too. */
  readonly cards: readonly Card[];
  /** With the leader. The smallest deck allowed draws its best cards most often. */
  readonly size: number;
}

/** In games. */
export interface Effort {
  readonly survey: number;
  /** For each start. */
  readonly climb: number;
  /** For each candidate, and for each finalist, against each ready deck. */
  readonly heat: number;
  readonly final: number;
}

export interface Finalist {
  readonly build: Build;
  readonly wins: number;
  readonly games: number;
}

const STARTS = 4;
const FINALISTS = 3;
const COPIES = [match.MAX_BUILT_COPIES, match.MAX_BUILT_COPIES - 1] as const;
const SPREAD = { copy: 0.025, leader: 0.25, readyDeck: 0.3 };
/** Under another leader, and against other decks, a card is not worth quite the same. */
const DOUBT_AT_A_START = 0.05;

type Rated = Card | Deck;

function spreadOf(thing: Rated): number {
  if ('cards' in thing) return SPREAD.readyDeck;
  return thing.type === 'legend' ? SPREAD.leader : SPREAD.copy;
}

export function deckFrom(build: Build): Deck {
  return { name: 'built', cards: build.map(([card, copies], place) => ({ ...card, id: place + 1, copies })) };
}

function ranked(cards: readonly Card[], valueOf: (card: Card) => number): Card[] {
  const valued = cards.map((card) => ({ card, value: valueOf(card) }));
  return valued.sort((a, b) => b.value - a.value).map(({ card }) => card);
}

/** The leader, and so many copies of each of the most valued cards as fill the deck. */
function bestBy({ cards, size }: Field, leader: Card, copies: number, valueOf: (card: Card) => number): Build {
  const others = cards.filter(({ type }) => type !== 'legend');
  const best = ranked(others, valueOf).slice(0, Math.ceil((size - 1) / copies));
  return [[leader, 1], ...best.map((card, place) => [card, Math.min(copies, size - 1 - place * copies)] as const)];
}

function healthLeft({ units }: Duel, seat: Seat): number {
  const leader = units.find((unit) => unit.leader && unit.seat === seat);
  return leader ? Math.max(0, leader.health) / leader.maxHealth : 0;
}

/** For the first deck. A rout counts for more than a close game, so fewer games tell two decks apart. */
function scoreOf(one: Deck, other: Deck, random: Random): number {
  const { duel, result } = playDuel([one, other], ['bot', 'bot'], random);
  const outcome = result.winner === null ? 0 : 1 - 2 * result.winner;
  return 0.3 * outcome + healthLeft(duel, 0) - healthLeft(duel, 1);
}

/** Decks of random cards play each other, so that every game tells of two. A leader that keeps losing is soon left out. */
function survey(field: Field, leaders: readonly Card[], games: number, random: Random): Ratings<Rated> {
  const ratings = new Ratings(spreadOf);
  const anyBuild = (): Build => {
    const [leader] = ranked(leaders, (each) => ratings.guess(each, random));
    if (!leader) throw new Error('a built deck needs a legend');
    return bestBy(field, leader, random.pick(COPIES) ?? COPIES[0], () => random.between(0, 1));
  };
  for (let game = 0; game < games; game++) {
    const [one, other] = [anyBuild(), anyBuild()];
    const against = other.map(([card, copies]) => [card, -copies] as const);
    ratings.learn([...one, ...against], scoreOf(deckFrom(one), deckFrom(other), random));
  }
  return ratings;
}

/** Thompson sampling: each game is played with the best deck by a fresh guess at every card's rating. */
function climb(field: Field, ratings: Ratings<Rated>, leader: Card, games: number, random: Random): Build[] {
  ratings.loosen(DOUBT_AT_A_START);
  for (let played = 0; played < games; played += field.ready.length) {
    for (const rival of field.ready) {
      const build = bestBy(field, leader, random.pick(COPIES) ?? COPIES[0], (card) => ratings.guess(card, random));
      ratings.learn([...build, [rival, -1]], scoreOf(deckFrom(build), rival, random));
    }
  }
  return COPIES.map((copies) => bestBy(field, leader, copies, (card) => ratings.mean(card)));
}

function measure({ ready }: Field, build: Build, games: number, seed: string): Finalist {
  const wins = ready.map((rival) => simulateDuels([deckFrom(build), rival], { games, seed: `${seed}/${rival.name}` }));
  return { build, wins: wins.reduce((sum, { wins: [own] }) => sum + own, 0), games: games * ready.length };
}

/**
 * The built decks that do best against the ready ones, the best first, with the default computer on both sides. Their
 * results are from games that had no part in choosing them.
 */
export function searchDecks(field: Field, effort: Effort, seed: string): Finalist[] {
  const random = new Random(`${seed}/search`);
  const byWins = (a: Finalist, b: Finalist): number => b.wins - a.wins;
  const leaders = field.cards.filter(({ type }) => type === 'legend');
  const ratings = survey(field, leaders, effort.survey, random);
  return (
    ranked(leaders, (leader) => ratings.mean(leader))
      .slice(0, STARTS)
      // Each climb builds on those before it, so the likeliest leader goes last.
      .reverse()
      .flatMap((leader) => climb(field, ratings, leader, effort.climb, random))
      .map((build) => measure(field, build, effort.heat, `${seed}/heat`))
      .sort(byWins)
      .slice(0, FINALISTS)
      .map(({ build }, place) => measure(field, build, effort.final, `${seed}/final/${place}`))
      .sort(byWins)
  );
}
