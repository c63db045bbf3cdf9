import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BuiltDeck, CardSet, DeckChoice } from '../api/duel';
import { type Reading, useDeed, useReading } from '../parts/asking';
import { Icon } from '../parts/icon';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { DeckLook, type Looked } from './deck-look';
import { Refusal } from './refusal';

export interface Decks {
  readonly ready: readonly DeckChoice[];
  readonly built: readonly BuiltDeck[];
  /** The decks that only the computer plays. */
  readonly rivals: readonly DeckChoice[];
}

export function useDecks(): Reading<Decks> {
  const { client, playerPath, changes } = useSession();
  const read = async (): Promise<Decks> => {
    const [ready, all, sets, built] = await Promise.all([
      client.all<DeckChoice>(playerPath('match/deck-choices')),
      client.all<DeckChoice>(playerPath('match/deck-choices'), { sets: true }),
      client.all<CardSet>(playerPath('inventory/card-sets')),
      client.get<{ rows: BuiltDeck[] }>(playerPath('decks')),
    ]);
    // Of the decks that cannot be chosen, those with card items are sets to collect.
    const others = new Set([...ready.map(({ key }) => key), ...sets.map(({ deck }) => deck)]);
    return { ready, built: built.rows.filter(({ saved }) => saved), rivals: all.filter(({ key }) => !others.has(key)) };
  };
  return useReading(read, 'decks', changes);
}

interface Offered {
  readonly id: string;
  readonly looked: Looked;
  readonly about: VNode | string | null;
  readonly size: number;
  readonly chosen: boolean;
  readonly order: readonly [route: string, body: object];
}

export function DeckChoices({ decks }: { readonly decks?: Decks }): VNode {
  const t = useTexts();
  const { client, playerPath, changed } = useSession();
  const { run, problem } = useDeed();
  const order = (route: string, body: object): void =>
    run(() => client.post(playerPath(`match/${route}`), body).finally(changed));
  const [open, setOpen] = useState<string>();
  const ready = (decks?.ready ?? []).map(({ key, name, cards, leader, chosen }): Offered => ({
    id: `ready ${key}`,
    looked: { key, name },
    about: leader && (
      <>
        <Icon name="leader" /> {leader}
      </>
    ),
    size: cards,
    chosen,
    order: ['choose-deck', { deck: key }],
  }));
  const built = (decks?.built ?? []).map(({ slot, name, cards, chosen }): Offered => ({
    id: `built ${slot}`,
    looked: { name, cards },
    about: t.lobby.built,
    size: cards.reduce((sum, { copies }) => sum + copies, 0),
    chosen,
    order: ['choose-built-deck', { slot }],
  }));
  const offered = [...ready, ...built];
  const opened = offered.find(({ id }) => id === open);
  return (
    <section class="card stack" aria-label={t.lobby.deck}>
      <h3>{t.lobby.deck}</h3>
      {decks && offered.length === 0 && <p class="soft">{t.lobby.noDecks}</p>}
      <div class="decks">
        {offered.map((deck) => (
          <div key={deck.id} class="deck">
            <button aria-pressed={deck.chosen} onClick={() => order(...deck.order)}>
              <strong>{deck.looked.name}</strong> <span>{deck.about} </span>
              <small class="soft">{t.lobby.cards(deck.size)}</small>
            </button>
            <button class="look" aria-label={`${t.lobby.look}: ${deck.looked.name}`} onClick={() => setOpen(deck.id)}>
              {t.lobby.look}
            </button>
          </div>
        ))}
      </div>
      <Refusal problem={problem} />
      {opened && (
        <DeckLook looked={opened.looked} onClose={() => setOpen(undefined)}>
          {!opened.chosen && (
            <button
              class="button primary"
              onClick={() => {
                setOpen(undefined);
                order(...opened.order);
              }}
            >
              {t.lobby.choose}
            </button>
          )}
        </DeckLook>
      )}
    </section>
  );
}

/** The options of the menu of the computer's deck. */
export function ComputerDecks({ decks }: { readonly decks?: Decks }): VNode {
  const t = useTexts();
  const optionOf = ({ key, name }: DeckChoice): VNode => (
    <option key={key} value={key}>
      {name}
    </option>
  );
  return (
    <>
      <option value="">{t.lobby.anyDeck}</option>
      {decks?.ready.map(optionOf)}
      {decks && decks.rivals.length > 0 && <optgroup label={t.lobby.rivals}>{decks.rivals.map(optionOf)}</optgroup>}
    </>
  );
}
