import type { CardMenus } from '@fragua/engine';
import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { Alert } from '../../parts/alert';
import { useReading } from '../../parts/asking';
import { Icon } from '../../parts/icon';
import { may, useSession } from '../../session/session';
import { useTexts } from '../../texts';
import { type ControlProps, EditingContext, useEditing, useEntries } from '../form/context';
import { Framed } from '../form/frame';
import { pathOf, valueOf } from '../form/places';
import { listOf, objectOf, pathText, withValue } from '../form/values';
import type { Definition } from '../sections';
import { CardForm } from './card-form';
import { copiesOf, leaderAmong, movedUp, roleOf, USUAL_STATS } from './edits';
import { Trial } from './trial';
import { reworded } from './wording';

const ARROWS: Readonly<Partial<Record<string, number>>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function Deck({ place, Field, menus }: ControlProps<'cards'> & { readonly menus: CardMenus }): VNode {
  const t = useTexts();
  const id = useId();
  const { entry, errors, warnings, replace } = useEditing();
  const stored = useEntries('deck').data?.find(({ definition }) => definition['name'] === entry['name']);
  const cards = listOf(valueOf(entry, place)).map(objectOf);
  const [picked, setPicked] = useState(0);
  const [removed, setRemoved] = useState<{ card: Definition; at: number; leaving: Definition }>();
  /** Rises when another card comes to the open place. */
  const [shuffles, setShuffles] = useState(0);
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shuffles > 0) panel.current?.querySelector('input')?.focus();
  }, [shuffles]);

  const open = Math.min(picked, cards.length - 1);
  const card = cards[open];
  const size = cards.reduce((sum, each) => sum + copiesOf(each), 0);
  const isFull = size >= menus.limits.cards;
  const rowOf = (at: number): (string | number)[] => [...pathOf(place), at];
  const nameOf = (each: Definition): string => String(each['name'] || t.cardEditor.unnamed);
  const isAt = (at: number, findings: readonly { path: string }[]): boolean =>
    findings.some(({ path }) => path.startsWith(pathText(rowOf(at))));
  const withCards = (changed: readonly Definition[]): Definition => objectOf(withValue(entry, pathOf(place), changed));
  const rearrange = (changed: readonly Definition[], at: number): Definition => {
    const deck = withCards(changed);
    replace(deck);
    setPicked(Math.max(0, at));
    setShuffles(shuffles + 1);
    return deck;
  };
  const add = (added: Definition, at: number): void => {
    // Items and built decks name a card by its id, so that of a card just removed is not given to another.
    const known = [...cards, ...listOf(stored?.definition['cards']).map(objectOf)];
    const highest = known.reduce((most, each) => Math.max(most, Number(each['id']) || 0), 0);
    rearrange(cards.toSpliced(at, 0, { ...added, id: highest + 1 }), at);
  };
  const duplicate = (original: Definition): void => {
    const named = (number: number): string => `${nameOf(original)} ${number}`;
    let number = 2;
    while (cards.some(({ name }) => name === named(number))) number++;
    add(
      { ...original, name: named(number), copies: Math.min(copiesOf(original), menus.limits.cards - size) },
      open + 1,
    );
  };
  const walk = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = ARROWS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const tab = event.currentTarget.children[(open + step + cards.length) % cards.length];
    if (tab instanceof HTMLElement) tab.focus();
  };

  return (
    <Framed place={place}>
      {/* The tabs are no buttons, so that they work in a form that is disabled for a reader. */}
      <div role="tablist" class="card-tabs" aria-label={t.fields['cards']} hidden={!card} onKeyDown={walk}>
        {cards.slice(0, 2 * menus.limits.cards).map((each, at) => (
          <div
            key={at}
            role="tab"
            id={`${id}-${at}`}
            aria-selected={at === open}
            aria-controls={id}
            tabIndex={at === open ? 0 : -1}
            // A refused save puts the focus on the first `fault`, and so opens this card.
            class={isAt(at, errors) && !isAt(open, errors) ? 'fault' : undefined}
            onFocus={() => setPicked(at)}
            onClick={() => setPicked(at)}
          >
            {each === leaderAmong(cards) ? (
              <Icon name="leader" />
            ) : (
              <span class="cost">{String(each['cost'] ?? '?')}</span>
            )}{' '}
            {nameOf(each)} {copiesOf(each) > 1 && <span class="soft">×{copiesOf(each)} </span>}
            {isAt(at, errors) ? (
              <span class="flag dead_end">{t.cardEditor.faulty}</span>
            ) : (
              isAt(at, warnings) && <span class="flag warning">{t.cardEditor.doubtful}</span>
            )}
          </div>
        ))}
      </div>
      <div class="row">
        <button
          type="button"
          class="button"
          disabled={isFull}
          onClick={() =>
            add({ name: '', description: '', type: 'unit', cost: 1, ...USUAL_STATS, effects: [] }, cards.length)
          }
        >
          {t.cardEditor.add}
        </button>
        <span class="soft grow">{t.cardEditor.size(size, menus.limits.cards)}</span>
      </div>
      {removed?.leaving === entry && (
        <p class="notice row" role="status">
          <span class="grow">{t.cardEditor.removed(nameOf(removed.card))}</span>
          <button
            type="button"
            class="button"
            onClick={() => rearrange(cards.toSpliced(removed.at, 0, removed.card), removed.at)}
          >
            {t.cardEditor.undo}
          </button>
        </p>
      )}
      {card && (
        <div ref={panel} role="tabpanel" id={id} aria-labelledby={`${id}-${open}`} class="stack card-panel">
          <div class="row">
            <strong class="grow">
              {nameOf(card)} {card === leaderAmong(cards) && <span class="tag">{t.cardEditor.leads}</span>}
            </strong>
            {open > 0 && (
              <button
                type="button"
                class="icon-button"
                aria-label={t.cardEditor.earlier(nameOf(card))}
                title={t.cardEditor.earlier(nameOf(card))}
                onClick={() => rearrange(movedUp(cards, open), open - 1)}
              >
                <Icon name="previous" />
              </button>
            )}
            <button type="button" class="button" disabled={isFull} onClick={() => duplicate(card)}>
              {t.cardEditor.duplicate}
            </button>
            <button
              type="button"
              class="button"
              onClick={() => setRemoved({ card, at: open, leaving: rearrange(cards.toSpliced(open, 1), open - 1) })}
            >
              {t.cardEditor.remove}
            </button>
          </div>
          <CardForm
            key={`${open} ${shuffles}`}
            {...{ menus, card, Field }}
            role={roleOf(card, cards)}
            row={rowOf(open)}
            onChange={(changed) => replace(withCards(cards.with(open, changed)))}
          />
        </div>
      )}
    </Framed>
  );
}

/** A deck's cards, one open at a time beside its face, and the deck's trial. */
export function CardsInput(props: ControlProps<'cards'>): VNode {
  const t = useTexts();
  const { client, guildPath, grant } = useSession();
  const editing = useEditing();
  const errors = editing.errors.map((error) => reworded(t, error));
  const warnings = editing.warnings.map((warning) => reworded(t, warning));
  const [tries, setTries] = useState(0);
  const { data: menus, problem } = useReading(() => client.get<CardMenus>(guildPath('card-menus')), 'menus', tries);
  return (
    <div class="wide stack studio">
      <Alert problem={problem} onRetry={() => setTries(tries + 1)} />
      <EditingContext.Provider value={{ ...editing, errors, warnings }}>
        {menus && <Deck {...props} menus={menus} />}
      </EditingContext.Provider>
      {menus && may(grant, 'content') && <Trial />}
    </div>
  );
}
