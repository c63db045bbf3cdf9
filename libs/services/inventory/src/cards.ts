import { cardOf, inventory, type Item } from '@fragua/contracts';
import {
  type Catalogue,
  done,
  type Entry,
  handle,
  itemAsset,
  mappedPageOf,
  type PlayerId,
  readCatalogue,
  type Work,
} from '@fragua/kernel';
import { countOf, readBag } from './bag';
import { items } from './items';

/** By deck and card, the items that stand for it. */
type CardIndex = Map<string, Map<number, Entry<Item>[]>>;

// A catalogue never changes.
const indexes = new WeakMap<Catalogue<Item>, CardIndex>();

function indexOf(catalogue: Catalogue<Item>): CardIndex {
  const index: CardIndex = new Map();
  for (const entry of catalogue.values()) {
    const stands = cardOf(entry.definition);
    if (!stands) continue;
    const set = index.get(stands.deck) ?? new Map<number, Entry<Item>[]>();
    const entries = set.get(stands.card) ?? [];
    entries.push(entry);
    index.set(stands.deck, set.set(stands.card, entries));
  }
  return index;
}

interface Album {
  readonly decks: string[];
  card(deck: string, card: number): inventory.OwnedCard[];
  set(deck: string): inventory.OwnedCard[];
}

async function albumOf(work: Work, player: PlayerId): Promise<Album> {
  const [catalogue, bag] = await Promise.all([readCatalogue(work, items), readBag(work, player)]);
  const index = indexes.get(catalogue) ?? indexOf(catalogue);
  indexes.set(catalogue, index);
  const card: Album['card'] = (deck, id) => {
    const entries = index.get(deck)?.get(id) ?? [];
    const shown = entries.find(({ retired }) => !retired) ?? entries[0];
    const held = entries.reduce((sum, { key }) => sum + countOf(bag, itemAsset(key)), 0);
    return shown ? [{ deck, card: id, item: itemAsset(shown.key), retired: shown.retired, held }] : [];
  };
  const set: Album['set'] = (deck) =>
    [...(index.get(deck)?.keys() ?? [])].sort((a, b) => a - b).flatMap((id) => card(deck, id));
  return { decks: [...index.keys()], card, set };
}

export const cardHandlers = [
  handle(inventory.cardSets, async (work, { player, ...paging }) => {
    const album = await albumOf(work, player);
    return done(
      mappedPageOf(album.decks.toSorted(), paging, (deck) => {
        const cards = album.set(deck);
        return { deck, owned: cards.filter(({ held }) => held > 0).length, cards: cards.length };
      }),
    );
  }),

  handle(inventory.collection, async (work, { player, deck, ...paging }) =>
    done(mappedPageOf((await albumOf(work, player)).set(deck), paging, (card) => card)),
  ),

  handle(inventory.ownedCards, async (work, { player, cards }) => {
    const album = await albumOf(work, player);
    return done({ cards: cards.flatMap(({ deck, card }) => album.card(deck, card)) });
  }),
];
