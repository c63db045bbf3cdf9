import type { ComponentChildren, VNode } from 'preact';
import type { BuiltDeck, Card, Deck } from '../api/duel';
import { unless } from '../api/client';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { Dialog } from '../parts/dialog';
import { Icon } from '../parts/icon';
import { type Session, useSession } from '../session/session';
import { useTexts } from '../texts';
import { Face } from './cards';

/** A deck of the guild's by its key, or the picks of a built one. */
export type Looked = { readonly name: string } & ({ readonly key: string } | Pick<BuiltDeck, 'cards'>);

async function cardsOf({ client, guildPath }: Session, looked: Looked): Promise<Card[]> {
  const read = async (name: string): Promise<Card[]> =>
    (await client.get<{ definition: Deck }>(guildPath('match/get-deck'), { name })).definition.cards;
  if ('key' in looked) return read(looked.key);
  const keys = [...new Set(looked.cards.map(({ deck }) => deck))];
  const decks = await Promise.all(keys.map((key) => unless(['unknown_deck'], read(key))));
  return looked.cards.flatMap(({ deck, card, copies }) => {
    const face = decks[keys.indexOf(deck)]?.find(({ id }) => id === card);
    return face ? [{ ...face, copies }] : [];
  });
}

interface Props {
  readonly looked: Looked;
  /** Stands under the cards. */
  readonly children?: ComponentChildren;
  onClose(): void;
}

/** Every card of a deck: its leader, and then the others by cost. */
export function DeckLook({ looked, children, onClose }: Props): VNode {
  const t = useTexts();
  const session = useSession();
  const { data: cards, problem } = useReading(() => cardsOf(session, looked), JSON.stringify(looked));
  const leader = cards?.find(({ type }) => type === 'legend');
  const others = cards?.filter((card) => card !== leader).toSorted((a, b) => a.cost - b.cost) ?? [];
  return (
    <Dialog title={looked.name} onClose={onClose}>
      <Alert problem={problem} />
      {!cards && !problem && <p class="soft">{t.loading}</p>}
      {cards && !leader && <p class="soft">{t.lobby.plainLeader}</p>}
      <ul class="deck-look scrolling" tabIndex={0} aria-label={t.lobby.itsCards}>
        {(leader ? [leader, ...others] : others).map((card, place) => (
          <li key={place} class="playing-card playable">
            <Face card={card} />
            {card.description && <em class="soft">{card.description}</em>}
            <small class="copies">
              {card === leader && (
                <>
                  <Icon name="leader" /> {t.lobby.leader}{' '}
                </>
              )}
              {card.copies > 1 && `×${card.copies}`}
            </small>
          </li>
        ))}
      </ul>
      {children}
    </Dialog>
  );
}
