import { deckSize, EFFECT_TYPES, readDecks, simulateDuels, simulateLeague, TARGETS, TRIGGERS } from '@fragua/engine';
import { starterDecks } from '.';

const { decks, errors, warnings } = readDecks(starterDecks);

it('are four decks of 20 cards or more, with no fault', () => {
  expect([errors, warnings]).toEqual([[], []]);
  expect(decks.map((deck) => deckSize(deck) > 20)).toEqual([true, true, true, true]);
});

it('use every effect type, target and trigger', () => {
  const used = (field) =>
    new Set(decks.flatMap(({ cards }) => cards.flatMap(({ effects }) => effects.map((e) => e[field]))));
  expect([used('type'), used('target_type'), used('trigger')]).toEqual(
    [EFFECT_TYPES, TARGETS, TRIGGERS].map((all) => new Set(all)),
  );
});

it('are balanced between decks and seats, in games of a good length', () => {
  const league = simulateLeague(decks, { games: 120, seed: 'balance' });
  const outside = (values, least, most) => values.filter((value) => !(value >= least && value <= most));
  expect(league.games).toBe(720);
  expect(
    outside(
      league.decks.map(({ wins, games }) => wins / games),
      0.4,
      0.6,
    ),
  ).toEqual([]);
  expect(outside([league.seats.first / league.games], 0.45, 0.55)).toEqual([]);
  expect(
    outside(
      league.pairings.map(({ rounds }) => rounds.median),
      6,
      15,
    ),
  ).toEqual([]);
});

it('let the bot beat random play with the same deck 9 times in 10', () => {
  const wins = decks.map(
    (deck) => simulateDuels([deck, deck], { games: 50, seed: 1, strategies: ['bot', 'random'] }).wins[0],
  );
  expect(Math.min(...wins)).toBeGreaterThanOrEqual(45);
});
