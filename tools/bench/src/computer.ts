import {
  CELLS,
  type ComputerLevel,
  computerTurn,
  decideDuel,
  type Deck,
  DECK_LIMITS,
  distance,
  type Duel,
  type Effect,
  evolveDuel,
  isPlayable,
  readDecks,
  startDuel,
  viewDuel,
} from '@fragua/engine';
import { Random } from '@fragua/kernel';
import { starterDecks } from '@fragua/starter';
import { quantile } from './measure';

const GAMES = 400;
const HEAVY_TURNS = 8;

/** In milliseconds. A slice is the thought between two pauses, for which a service answers nobody else. */
interface Times {
  readonly turns: number[];
  longestSlice: number;
}

interface Speed {
  readonly medianTurnMs: number;
  readonly slowestTurnMs: number;
  readonly longestSliceMs: number;
}

interface Strength extends Speed {
  readonly games: number;
  readonly wins: number;
  readonly draws: number;
  readonly winsByDeck: Record<string, number>;
}

function afterTurn(before: Duel, level: ComputerLevel, random: Random, times?: Times): Duel {
  const began = performance.now();
  const ponder = computerTurn(level);
  let duel = before;
  while (!duel.result && duel.turn === before.turn) {
    const thought = ponder(viewDuel(duel, duel.active), random);
    let slice;
    do {
      const resumed = performance.now();
      slice = thought.next();
      if (times) times.longestSlice = Math.max(times.longestSlice, performance.now() - resumed);
    } while (!slice.done);
    const decision = decideDuel(duel, duel.active, slice.value, random);
    if (decision.status === 'refused') throw new Error(`the computer's move was refused: ${decision.code}`);
    duel = decision.events.reduce(evolveDuel, duel);
  }
  times?.turns.push(performance.now() - began);
  return duel;
}

function speedOf({ turns, longestSlice }: Times): Speed {
  return { medianTurnMs: quantile(turns, 0.5), slowestTurnMs: Math.max(...turns), longestSliceMs: longestSlice };
}

/** Both sides have the same deck. Each seed is played twice, with the levels in each other's seats. */
function againstNormal(level: ComputerLevel, decks: readonly Deck[]): Strength {
  const times: Times = { turns: [], longestSlice: 0 };
  const winsByDeck = Object.fromEntries(decks.map(({ name }) => [name, 0]));
  let [wins, draws] = [0, 0];
  for (let game = 0; game < GAMES; game++) {
    const [pair, seat] = [Math.floor(game / 2), game % 2];
    const deck = decks[pair % decks.length];
    if (!deck) throw new Error('a starter deck is needed');
    const random = new Random(`levels/${pair}`);
    let duel = evolveDuel(undefined, startDuel([deck, deck], random));
    while (!duel.result)
      duel = duel.active === seat ? afterTurn(duel, level, random, times) : afterTurn(duel, 'normal', random);
    if (duel.result.winner === null) draws++;
    if (duel.result.winner !== seat) continue;
    wins++;
    winsByDeck[deck.name] = (winsByDeck[deck.name] ?? 0) + 1;
  }
  return { games: GAMES, wins, draws, winsByDeck, ...speedOf(times) };
}

const PLAIN = { filter: 'any', value: 1, duration: 99 } as const;

/** Changes that pile up to every limit, and healing that takes time and leaves no trace. */
const HEAVY_EFFECTS = {
  boosts: { ...PLAIN, type: 'attribute_modifier', attribute: 'health', target_type: 'all_cards' },
  healing: { ...PLAIN, type: 'heal', target_type: 'all_cards' },
} as const;

/** As many cards and effects as a deck may have. All are free and aimed, and reach every unit. */
function largestDeck(heavy: Omit<Effect, 'trigger'>): Deck {
  const triggers = ['on_play', 'on_attack', 'on_defend', 'turn_start', 'turn_end'] as const;
  const effects: Effect[] = [
    { ...PLAIN, trigger: 'on_play', type: 'heal', target_type: 'specific_position' },
    { ...PLAIN, trigger: 'on_play', type: 'draw_cards', target_type: 'game_state', duration: 0 },
    ...triggers.flatMap((trigger) => [50, 60].map((duration) => ({ ...heavy, trigger, duration }))),
  ];
  const stats = { description: '', cost: 0, copies: DECK_LIMITS.copies, attack: 1, health: 9999, speed: 9, range: 9 };
  return {
    name: 'Largest',
    cards: Array.from({ length: DECK_LIMITS.cards }, (_, id) => {
      return { id, name: `Card ${id}`, type: id === 0 ? 'legend' : 'unit', ...stats, effects };
    }),
  };
}

/** A unit on every cell but those beside the leaders, which their players then fill. */
function crowded(duel: Duel): Duel {
  const cells = CELLS.filter((cell) => duel.units.every((leader) => distance(cell, leader.cell) > 1));
  const facts = cells.map((cell, n) => {
    const seat = n % 2 === 0 ? 0 : 1;
    return { type: 'entered', unit: duel.nextId + n, seat, card: 1, cell, target: null, leader: false } as const;
  });
  return evolveDuel(duel, { type: 'DuelAdvanced', seat: duel.active, action: { type: 'pass' }, facts });
}

function atTheLimits(level: ComputerLevel): Speed {
  const times: Times = { turns: [], longestSlice: 0 };
  for (const deck of Object.values(HEAVY_EFFECTS).map(largestDeck)) {
    const random = new Random('limits');
    const dealt = evolveDuel(undefined, startDuel([deck, deck], random));
    for (let duel of [dealt, crowded(dealt)])
      while (!duel.result && duel.turn <= HEAVY_TURNS) duel = afterTurn(duel, level, random, times);
  }
  return speedOf(times);
}

export function computerLevels(): object {
  const decks = readDecks(starterDecks).decks.filter(isPlayable);
  return {
    easy: againstNormal('easy', decks),
    hard: againstNormal('hard', decks),
    atTheLimits: { normal: atTheLimits('normal'), hard: atTheLimits('hard') },
  };
}
