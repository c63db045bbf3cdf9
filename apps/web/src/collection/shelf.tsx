import type { match } from '@fragua/contracts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BuiltDeck } from '../api/duel';
import { useReading } from '../parts/asking';
import { Question } from '../parts/question';
import { Outcome, State, useOrder } from '../parts/screen';
import { useSession } from '../session/session';
import { go, hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { Builder } from './builder';
import { type Limits, sizeOf } from './draft';

const MAX_DECKS: typeof match.MAX_BUILT_DECKS = 10;

/** The player's own decks, or the one that is open in the builder: a slot, or `new`. */
export function Shelf({ opened }: { readonly opened: string | undefined }): VNode {
  const t = useTexts();
  const { client, guildPath, playerPath, changes } = useSession();
  const order = useOrder();
  const [doomed, setDoomed] = useState<string>();
  const shelf = useReading(
    () =>
      Promise.all([
        client.get<{ rows: BuiltDeck[] }>(playerPath('decks')),
        client.get<Limits>(guildPath('match/settings')),
      ]),
    'shelf',
    changes,
  );
  if (!shelf.data) return <State of={shelf} />;
  const [{ rows: decks }, limits] = shelf.data;
  const open = decks.find(({ slot }) => String(slot) === opened);

  const choose = ({ slot, name }: BuiltDeck): void =>
    order.run(() => client.post(playerPath('match/choose-built-deck'), { slot }).then(() => t.cards.chosen(name)));
  const tryOut = ({ slot }: BuiltDeck): void =>
    order.run(async () => {
      await order.post(playerPath('match/challenge-computer'), { built: slot, language: t.language });
      go('duel');
      return '';
    });
  const remove = (name: string): void =>
    order.run(() =>
      client.delete(playerPath(`decks?${new URLSearchParams({ name })}`)).then(() => t.cards.deleted(name)),
    );
  return (
    <>
      {open || opened === 'new' ? (
        <Builder key={opened} deck={open} taken={decks.map(({ name }) => name)} limits={limits} order={order} />
      ) : (
        <>
          <div class="row spread">
            <p class="soft">{t.cards.rules(Math.min(limits.deckMin, limits.deckMax), limits.deckMax)}</p>
            {decks.length < MAX_DECKS ? (
              <a class="button primary" href={hrefOf('cards', 'decks', 'new')}>
                {t.cards.create}
              </a>
            ) : (
              <span class="tag">{t.cards.shelfFull(MAX_DECKS)}</span>
            )}
          </div>
          <State of={shelf} empty={decks.length === 0 && t.cards.noDecks} />
          <ul class="tiles wide">
            {decks.map((deck) => (
              <li key={deck.slot} class={`card pursuit ${deck.chosen ? 'featured' : ''}`}>
                <h3>{deck.name}</h3>
                <div class="row tags">
                  <span class="tag">{deck.saved ? t.cards.size(sizeOf(deck.cards)) : t.cards.unsaved}</span>
                  {deck.chosen && <span class="tag won">✓ {t.cards.inUse}</span>}
                </div>
                <div class="row">
                  {deck.saved && !deck.chosen && (
                    <button class="button primary" aria-disabled={order.busy} onClick={() => choose(deck)}>
                      {t.cards.choose}
                    </button>
                  )}
                  <a class="button" href={hrefOf('cards', 'decks', String(deck.slot))}>
                    {t.cards.edit}
                  </a>
                  {deck.saved && (
                    <button
                      class="button"
                      aria-disabled={order.busy}
                      title={t.cards.tryHint}
                      onClick={() => tryOut(deck)}
                    >
                      {t.cards.tryOut}
                    </button>
                  )}
                  <button class="button quiet" onClick={() => setDoomed(deck.name)}>
                    {t.cards.remove}
                  </button>
                </div>
              </li>
            ))}
          </ul>
        </>
      )}
      {doomed !== undefined && (
        <Question
          title={t.cards.removeTitle(doomed)}
          text={t.cards.removeText}
          yes={t.cards.remove}
          no={t.cards.keep}
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
      <Outcome of={order} />
    </>
  );
}
