import { match, refuse } from '@fragua/contracts';
import { type Deck, deckSize } from '@fragua/engine';
import {
  activeEntries,
  type Answer,
  type Catalogue,
  done,
  type Entry,
  findEntry,
  handle,
  pageOf,
  type PlayerId,
  readCatalogue,
  type Work,
} from '@fragua/kernel';
import { duelists } from './duelist';

export const decks = match.decks.stream;

/** Whoever has chosen none, or one that has since been retired, plays with the guild's first. */
export async function deckOf(work: Work, player: PlayerId): Promise<Answer<Entry<Deck>>> {
  const [catalogue, { deck }] = await Promise.all([readCatalogue(work, decks), work.read(duelists, player)]);
  const chosen = deck === undefined ? undefined : catalogue.get(deck);
  const entry = chosen && !chosen.retired ? chosen : activeEntries(catalogue)[0];
  return entry ? done(entry) : refuse('no_decks', {});
}

export function findDeck(catalogue: Catalogue<Deck>, name: string): Answer<Entry<Deck>> {
  return findEntry(catalogue, name, match.decks.unknownCode);
}

export const deckHandlers = [
  handle(match.deckChoices, async (work, paging) => {
    const own = await deckOf(work, work.player);
    const rows = activeEntries(await readCatalogue(work, decks)).map(({ key, name, definition }) => ({
      key,
      name,
      cards: deckSize(definition),
      leader: definition.cards.find(({ type }) => type === 'legend')?.name ?? null,
      chosen: own.status === 'done' && own.data.key === key,
    }));
    return done(pageOf(rows, paging));
  }),

  handle(match.chosenDeck, async (work) => {
    const own = await deckOf(work, work.player);
    return own.status === 'done' ? done({ key: own.data.key, deck: own.data.definition }) : own;
  }),

  handle(match.chooseDeck, async (work, { deck: name }) => {
    const found = findDeck(await readCatalogue(work, decks), name);
    if (found.status === 'refused') return found;
    const { key, definition } = found.data;
    const duelist = await work.load(duelists, work.player);
    if (duelist.state.deck !== key) duelist.append({ type: 'DeckChosen', deck: key });
    return done({ key, deck: definition });
  }),
];
