import type { inventory, match } from '@fragua/contracts';
import type { Card } from '@fragua/engine';
import type { ReplyOf } from '@fragua/kernel';
import { unless } from '../api/client';
import type { CardSet, DeckChoice } from '../api/duel';
import { keyOf } from '../goods/labels';
import { type Reading, useReading } from '../parts/asking';
import { type Session, useSession } from '../session/session';

/** A deck that cards can be taken from. */
export interface Source extends DeckChoice {
  /** For one with cards to collect. */
  readonly set?: CardSet;
  readonly isReady: boolean;
}

export interface Stock {
  readonly deck: string;
  readonly card: Card;
  /** The copies that the player may play. Null if it is free. */
  readonly owned: number | null;
  /** The key of the item that stands for it. */
  readonly item?: string;
}

/** By deck, its cards. A deck that is gone has none. */
export type Library = ReadonlyMap<string, readonly Stock[]>;

/** The ready decks and the sets. Those that only the computer plays are left out. */
export function useSources(): Reading<Source[]> {
  const { client, playerPath, changes } = useSession();
  const read = async (): Promise<Source[]> => {
    const [ready, all, sets] = await Promise.all([
      client.all<DeckChoice>(playerPath('match/deck-choices')),
      client.all<DeckChoice>(playerPath('match/deck-choices'), { sets: true }),
      client.all<CardSet>(playerPath('inventory/card-sets')),
    ]);
    return all
      .map((deck) => ({
        ...deck,
        set: sets.find((set) => set.deck === deck.key),
        isReady: ready.some(({ key }) => key === deck.key),
      }))
      .filter(({ set, isReady }) => set ?? isReady);
  };
  return useReading(read, 'sources', changes);
}

async function readStock({ client, guildPath, playerPath }: Session, deck: string): Promise<Stock[]> {
  const [entry, items] = await Promise.all([
    unless(['unknown_deck'], client.get<ReplyOf<typeof match.decks.get>>(guildPath('match/get-deck'), { name: deck })),
    client.all<inventory.OwnedCard>(playerPath('inventory/collection'), { deck }),
  ]);
  if (!entry || entry.retired) return [];
  const { cards, playable = true } = entry.definition;
  return cards.map((card) => {
    const item = items.find((owned) => owned.card === card.id);
    return { deck, card, owned: item?.held ?? (playable ? null : 0), item: item && keyOf(item.item) };
  });
}

export function useLibrary(decks: readonly string[]): Reading<Library> {
  const session = useSession();
  const keys = [...new Set(decks)].sort();
  const read = async (): Promise<Library> =>
    new Map(await Promise.all(keys.map(async (deck) => [deck, await readStock(session, deck)] as const)));
  return useReading(read, 'library', JSON.stringify([keys, session.changes]));
}
