import { Random } from '@fragua/kernel';
import { createHash } from 'node:crypto';
import { CELLS } from '../board/hex';
import { deckOf, effect, legend, Scene, SEATINGS, spell, unit } from '../duel/scene.fixture';
import { viewDuel } from '../duel/view';
import { playDuel } from '../simulation/self-play';
import { COMPUTER_LEVELS } from './levels';
import { computerTurn } from './opponent';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const insight = spell(effect('on_play', 'draw_cards', 'game_state', { value: 2 }));
const bolt = spell(effect('on_play', 'direct_damage', 'specific_position', { value: 3 }));
const deck = deckOf(
  legend({ health: 12 }),
  unit({ copies: 3, cost: 1, health: 2 }),
  unit({ copies: 3, cost: 3, health: 3, range: 2 }),
  { ...bolt, copies: 2, cost: 2 },
  { ...insight, copies: 2, cost: 1 },
);

/** Plays the scene's turn, and tells its moves and how often the computer paused. */
function takeTurn(s, level) {
  const [ponder, random, { turn }] = [computerTurn(level), new Random(1), s.duel];
  const moves = [];
  let pauses = 0;
  while (!s.duel.result && s.duel.turn === turn) {
    const thought = ponder(viewDuel(s.duel, s.me), random);
    let slice;
    while (!(slice = thought.next()).done) pauses++;
    moves.push(slice.value);
    s.act(slice.value);
  }
  return { moves, pauses };
}

it('plays the released games at the normal level', () => {
  const games = times(8, (seed) => playDuel([deck, deck], ['bot', 'bot'], new Random(seed)));
  const actions = games.map(({ events }) => events.map(({ action }) => action));
  expect(createHash('sha256').update(JSON.stringify(actions)).digest('hex').slice(0, 16)).toBe('708b6cf3e47d6e98');
});

it('repeats a game of the hard and the easy level with its seed', () => {
  const play = () => playDuel([deck, deck], ['hard', 'easy'], new Random('again')).events;
  expect(play()).toEqual(play());
});

it.each(COMPUTER_LEVELS)("plays alike at %s whatever the rival's hand and the piles hold", (level) => {
  const turnWith = (hidden) => {
    const s = new Scene(SEATINGS[0]).wound('C7', 3).ally('B4').enemy('C3');
    s.give(unit(), 'hand');
    s.give(hidden, 'pile');
    for (const where of ['hand', 'pile']) s.give(hidden, where, s.foe);
    return takeTurn(s, level).moves;
  };
  expect(turnWith(bolt)).toEqual(turnWith(unit({ attack: 9 })));
});

describe.each(SEATINGS)('the hard level, in seat $me going $goes', (seating) => {
  it('finds a kill that needs a spell and a blow, past easier prey', () => {
    const scene = () => {
      const s = new Scene(seating, legend({ speed: 0 })).wound('C1', 5).ally('C2', unit({ speed: 0 }));
      s.enemy('B2', unit({ attack: 9, health: 2 })).enemy('A1', unit({ attack: 9, health: 3 }));
      s.give(bolt, 'hand');
      return s;
    };
    const winnerAt = (level) => {
      const s = scene();
      takeTurn(s, level);
      return s.duel.result?.winner === s.me;
    };
    expect([winnerAt('normal'), winnerAt('hard')]).toEqual([false, true]);
  });

  it('plans again with a card that it draws', () => {
    const s = new Scene(seating).wound('C1', 3);
    s.give(insight, 'hand');
    for (const card of [unit({ cost: 9 }), bolt]) s.give(card, 'pile');
    takeTurn(s, 'hard');
    expect(s.duel.result?.winner).toBe(s.me);
  });
});

it('adds a bounded number of slices at the hard level, on a full board whose effects leave no trace', () => {
  const mending = (trigger) => times(4, () => effect(trigger, 'heal', 'all_cards'));
  const heavy = unit({ attack: 0, range: 9 }, ...['on_attack', 'on_defend', 'turn_end'].flatMap(mending));
  const pausesAt = (level) => {
    const s = new Scene(SEATINGS[0]);
    CELLS.filter((cell) => !s.at(cell)).forEach((cell, n) => (n % 2 ? s.ally(cell, heavy) : s.enemy(cell, heavy)));
    return takeTurn(s, level).pauses;
  };
  const [normal, hard] = [pausesAt('normal'), pausesAt('hard')];
  expect(normal).toBeGreaterThan(20);
  expect(hard).toBeGreaterThan(normal);
  // Its searches have 80 slices, and may overrun by one of the normal level's moves.
  expect(hard).toBeLessThan(2 * normal + 80);
});
