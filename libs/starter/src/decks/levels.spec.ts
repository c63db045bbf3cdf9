import { isPlayable, readDecks, simulateDuels } from '@fragua/engine';
import { starterDecks } from '.';

const decks = readDecks(starterDecks).decks.filter(isPlayable);

/** Both sides have the same deck, and take turns to go first. The benchmark plays 400 games. */
function winRate(strategies, games) {
  const wins = decks.map((deck) => simulateDuels([deck, deck], { games, seed: deck.name, strategies }).wins[0]);
  return wins.reduce((sum, each) => sum + each) / (games * decks.length);
}

it('lets the hard computer beat the normal one', () => {
  expect(winRate(['hard', 'bot'], 6)).toBeGreaterThanOrEqual(0.65);
});

it('lets the easy computer lose to the normal one, and still beat random play', () => {
  expect(winRate(['easy', 'bot'], 20)).toBeLessThanOrEqual(0.3);
  expect(winRate(['easy', 'random'], 6)).toBeGreaterThanOrEqual(0.8);
});
