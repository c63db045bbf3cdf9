import { deckOf, effect, legend, spell, unit } from '../duel/scene.fixture';
import { simulateDuels } from './simulation';

const doom = spell(effect('on_play', 'direct_damage', 'all_enemies', { value: 99 }));

it('counts wins by deck, seat and card', () => {
  const progress = [];
  const decks = [deckOf(legend(), unit({ cost: 10 })), deckOf(legend(), doom)];
  expect(simulateDuels(decks, { games: 5, seed: 1, onProgress: (played) => progress.push(played) })).toMatchObject({
    games: 5,
    wins: [0, 5],
    draws: 0,
    seats: { first: 2, second: 3 },
    rounds: { min: 1, median: 1, max: 1 },
    decks: [
      { gamesFirst: 3, cards: [{ drawn: 5, played: 0, games: 0, wins: 0 }] },
      { gamesFirst: 2, winsFirst: 2, winsSecond: 3, cards: [{ drawn: 5, played: 5, games: 5, wins: 5 }] },
    ],
  });
  expect(progress).toEqual([1, 2, 3, 4, 5]);
});

it('counts draws', () => {
  const ruin = deckOf(legend({}, effect('on_play', 'direct_damage', 'all_cards', { value: 99 })));
  expect(simulateDuels([ruin, ruin], { games: 2, seed: 1 })).toMatchObject({ wins: [0, 0], draws: 2 });
});

it('repeats with its seed, and not with another', () => {
  const deck = deckOf(legend(), unit({ copies: 3, cost: 2, health: 3 }), unit({ copies: 3, attack: 4, health: 1 }));
  const run = (seed) => ({ ...simulateDuels([deck, deck], { games: 6, seed }), seed: '' });
  expect(run(7)).toEqual(run('7'));
  expect(run(7)).not.toEqual(run(8));
});
