import { match, refuse } from '@fragua/contracts';
import { type Card, type Deck, leaderOf, rivalOf, titleOf } from '@fragua/engine';
import {
  activeEntries,
  type Answer,
  type Catalogue,
  done,
  handle,
  type Named,
  NameIndex,
  readCatalogue,
  searchForm,
  type Work,
} from '@fragua/kernel';
import { deckOf, decks, findDeck } from './decks';
import { duelists } from './duelist';
import { hasStarted, matches } from './match';
import { seatOf } from './sight';

export interface FoundCard extends Named {
  readonly deck: Deck;
  readonly card: Card;
}

/** Two cards of a deck may share a name, so there a card's key is its id. The `#` keeps it from passing for a place in the hand. */
export function findInDeck(deck: Deck, typed: string): Answer<FoundCard> {
  const cards = deck.cards.map((card) => ({ key: `#${card.id}`, name: card.name, deck, card }));
  return new NameIndex(cards).find(typed, 'unknown_card');
}

/** Where several cards have one name, the first stands for them all. */
function indexOf(among: readonly Deck[]): NameIndex<FoundCard> {
  const byName = new Map<string, FoundCard>();
  for (const deck of among) {
    for (const card of deck.cards) {
      const folded = searchForm(card.name);
      if (!byName.has(folded)) byName.set(folded, { key: card.name, name: card.name, deck, card });
    }
  }
  return new NameIndex(byName.values());
}

// A catalogue never changes, so its index holds for as long as it lives.
const guildIndexes = new WeakMap<Catalogue<Deck>, NameIndex<FoundCard>>();

/** Where to look for a card, in order: the decks that the asker has to do with, and then all of the guild's. */
async function indexesFor(work: Work): Promise<NameIndex<FoundCard>[]> {
  const catalogue = await readCatalogue(work, decks);
  const all = guildIndexes.get(catalogue) ?? indexOf(activeEntries(catalogue).map(({ definition }) => definition));
  guildIndexes.set(catalogue, all);
  const { player } = work.actor;
  if (player === undefined) return [all];

  const near: Deck[] = [];
  const { playing } = await work.read(duelists, player);
  const state = playing === undefined ? undefined : await work.read(matches, playing);
  if (state && hasStarted(state)) {
    const seat = seatOf(state, player);
    const { sides } = state.position.duel;
    near.push(sides[seat].deck, sides[rivalOf(seat)].deck);
  }
  const own = await deckOf(work, player);
  if (own.status === 'done') near.push(own.data.definition);
  return [indexOf(near), all];
}

function distinct(cards: readonly FoundCard[]): Named[] {
  return [...new Set(cards.map(({ name }) => name))].map((name) => ({ key: name, name }));
}

async function findCard(work: Work, name: string, deckName: string | undefined): Promise<Answer<FoundCard>> {
  if (deckName !== undefined) {
    const deck = findDeck(await readCatalogue(work, decks), deckName);
    return deck.status === 'done' ? findInDeck(deck.data.definition, name) : deck;
  }
  const indexes = await indexesFor(work);
  const found = indexes.map((index) => index.find(name, 'unknown_card')).find(({ status }) => status === 'done');
  return found ?? refuse('unknown_card', { name, suggestions: distinct(indexes.flatMap((index) => index.near(name))) });
}

export const cardHandlers = [
  handle(match.card, async (work, { name, deck: deckName }) => {
    const found = await findCard(work, name, deckName);
    if (found.status === 'refused') return found;
    const { deck, card } = found.data;
    return done({ deck: titleOf(deck), card, leads: leaderOf(deck).id === card.id });
  }),

  handle(match.searchCards, async (work, { text, limit }) => {
    const indexes = await indexesFor(work);
    return done({ matches: distinct(indexes.flatMap((index) => index.complete(text, limit))).slice(0, limit) });
  }),
];
