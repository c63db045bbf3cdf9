import type { VNode } from 'preact';
import type { BuiltDeck, CardSet, DeckChoice } from '../api/duel';
import { type Reading, useReading } from '../parts/asking';
import { Icon } from '../parts/icon';
import { useSession } from '../session/session';
import { useTexts } from '../texts';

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

export function DeckChoices({
  decks,
  order,
}: {
  readonly decks?: Decks;
  order(route: string, body: object): void;
}): VNode {
  const t = useTexts();
  return (
    <section class="card stack" aria-label={t.lobby.deck}>
      <h3>{t.lobby.deck}</h3>
      {decks?.ready.length === 0 && decks.built.length === 0 && <p class="soft">{t.lobby.noDecks}</p>}
      <div class="decks">
        {decks?.ready.map(({ key, name, cards, leader, chosen }) => (
          <button key={key} aria-pressed={chosen} onClick={() => order('choose-deck', { deck: key })}>
            <strong>{name}</strong>{' '}
            {leader && (
              <span>
                <Icon name="leader" /> {leader}{' '}
              </span>
            )}
            <small class="soft">{t.lobby.cards(cards)}</small>
          </button>
        ))}
        {decks?.built.map(({ slot, name, cards, chosen }) => (
          <button key={`#${slot}`} aria-pressed={chosen} onClick={() => order('choose-built-deck', { slot })}>
            <strong>{name}</strong> <span>{t.lobby.built} </span>
            <small class="soft">{t.lobby.cards(cards.reduce((sum, { copies }) => sum + copies, 0))}</small>
          </button>
        ))}
      </div>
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
