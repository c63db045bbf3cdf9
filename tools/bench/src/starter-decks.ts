import { readParsedWorld } from '@fragua/content';
import { cardOf, deckKeyOf, matchSettingsSchema } from '@fragua/contracts';
import { type Deck, isPlayable, simulateDuels } from '@fragua/engine';
import { starterWorld } from '@fragua/starter';
import { type Effort, searchDecks } from './deck-search';

const EFFORT: Effort = { survey: 2000, climb: 1600, heat: 30, final: 150 };
const GAMES_A_RIVAL = 60;

interface Report {
  readonly strongest: { wins: number; games: number; cards: string }[];
  /** How often the ready decks beat each. */
  readonly rivals: Record<string, number>;
}

/** The strongest decks that a player with every card of the starter world can build, and how hard its rivals are. */
export function starterDeckSearch(seed: string): Report {
  const { world } = readParsedWorld(starterWorld);
  if (!world) throw new Error('the starter world has errors');
  const sets = new Set(world.items.map((item) => cardOf(item)?.deck));
  const isOpen = (deck: Deck): boolean => isPlayable(deck) || sets.has(deckKeyOf(deck.name));
  const ready = world.decks.filter(isPlayable);
  const cards = world.decks.filter(isOpen).flatMap((deck) => deck.cards);
  const finalists = searchDecks({ ready, cards, size: matchSettingsSchema.parse({}).deckMin }, EFFORT, seed);
  const beaten = (rival: Deck): number => {
    const games = ready.map((deck) =>
      simulateDuels([deck, rival], { games: GAMES_A_RIVAL, seed: `${seed}/${deck.name}` }),
    );
    return games.reduce((sum, { wins }) => sum + wins[0], 0) / (ready.length * GAMES_A_RIVAL);
  };
  return {
    strongest: finalists.map(({ build, wins, games }) => ({
      wins,
      games,
      cards: build.map(([{ name }, copies]) => `${copies} ${name}`).join(', '),
    })),
    rivals: Object.fromEntries(world.decks.filter((deck) => !isOpen(deck)).map((deck) => [deck.name, beaten(deck)])),
  };
}
