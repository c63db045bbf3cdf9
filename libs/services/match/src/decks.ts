import { match, refuse } from '@fragua/contracts';
import { type Deck, deckSize, isPlayable } from '@fragua/engine';
import {
  activeEntries,
  type Answer,
  type Catalogue,
  done,
  type Entry,
  findOfKind,
  handle,
  pageOf,
  type PlayerId,
  readCatalogue,
  type Work,
} from '@fragua/kernel';
import { assemble } from './assembly';
import { duelists } from './duelist';

export const decks = match.decks.stream;

export interface OwnDeck {
  readonly key: string;
  /** Only of a built one. */
  readonly slot?: number;
  readonly definition: Deck;
}

export function playableDecks(catalogue: Catalogue<Deck>): Entry<Deck>[] {
  return activeEntries(catalogue).filter(({ definition }) => isPlayable(definition));
}

/** Whoever has chosen none, or one that can no longer be chosen, has the guild's first. It does not check ownership. */
export async function deckOf(work: Work, player: PlayerId): Promise<Answer<OwnDeck>> {
  const [catalogue, { deck, built, slot }] = await Promise.all([
    readCatalogue(work, decks),
    work.read(duelists, player),
  ]);
  const definition = assemble(catalogue, built?.find((each) => each.slot === slot)?.cards ?? []);
  if (definition.cards.length > 0) return done({ key: `#${slot}`, slot, definition });
  const chosen = deck === undefined ? undefined : catalogue.get(deck);
  const entry = chosen && !chosen.retired && isPlayable(chosen.definition) ? chosen : playableDecks(catalogue)[0];
  return entry ? done({ key: entry.key, definition: entry.definition }) : refuse('no_decks', {});
}

/** A deck with a `title` is listed under that, and its `name` still finds it. */
export function findDeck(catalogue: Catalogue<Deck>, name: string): Answer<Entry<Deck>> {
  return findOfKind(match.decks, catalogue, name);
}

export const deckHandlers = [
  handle(match.deckChoices, async (work, { sets, ...paging }) => {
    const own = await deckOf(work, work.player);
    const catalogue = await readCatalogue(work, decks);
    const rows = (sets ? activeEntries(catalogue) : playableDecks(catalogue)).map(({ key, name, definition }) => ({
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
    return own.status === 'done' ? done({ key: own.data.key, slot: own.data.slot, deck: own.data.definition }) : own;
  }),

  handle(match.chooseDeck, async (work, { deck: name }) => {
    const found = findDeck(await readCatalogue(work, decks), name);
    if (found.status === 'refused') return found;
    const { key, definition } = found.data;
    if (!isPlayable(definition)) return refuse('invalid_deck', { reason: 'unplayable', name: found.data.name });
    const duelist = await work.load(duelists, work.player);
    if (duelist.state.deck !== key || duelist.state.slot !== undefined)
      duelist.append({ type: 'DeckChosen', deck: key });
    return done({ key, deck: definition });
  }),
];
