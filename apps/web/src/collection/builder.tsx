import type { match } from '@fragua/contracts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { BuiltDeck } from '../api/duel';
import { plain } from '../chat/marks';
import { Icon } from '../parts/icon';
import { type Order, State } from '../parts/screen';
import { useDraft } from '../session/drafts';
import { useSession } from '../session/session';
import { go } from '../shell/place';
import { useTexts } from '../texts';
import { CardTile } from './card-tile';
import {
  copiesIn,
  copyOf,
  flawsOf,
  isSame,
  type Limits,
  type Line,
  linesOf,
  mostOf,
  type Picks,
  sizeOf,
  withCopies,
} from './draft';
import { type Stock, useLibrary, useSources } from './library';

const MAX_NAME = 50;
/** The last stands for that cost and all above. */
const COSTS = [0, 1, 2, 3, 4, 5, 6, 7];

interface Draft {
  readonly name: string;
  readonly cards: Picks;
}

interface Props {
  /** Left out, it is a new one. */
  readonly deck: BuiltDeck | undefined;
  readonly taken: readonly string[];
  readonly limits: Limits;
  readonly order: Order;
}

/** Names that differ only so are one name to the server, and saving under it would replace that deck. */
function folded(text: string): string {
  return (
    text
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, '') || text.trim()
  );
}

export function Builder({ deck, taken, limits, order }: Props): VNode {
  const t = useTexts();
  const { client, playerPath } = useSession();
  const { draft: changed, keep } = useDraft<Draft>(`deck.${deck?.name ?? ''}`, 'player');
  const draft = changed ?? { name: deck?.name ?? '', cards: deck?.cards ?? [] };
  const [picked, setPicked] = useState<string>();
  const [side, setSide] = useState<'pool' | 'list'>('pool');
  const sources = useSources();
  const source = sources.data?.find(({ key }) => key === picked) ?? sources.data?.[0];
  const reading = useLibrary([...draft.cards.map((pick) => pick.deck), ...(source ? [source.key] : [])]);
  const library = reading.data;
  if (!library || !source || draft.cards.some((pick) => !library.has(pick.deck)))
    return sources.data?.length === 0 ? (
      <State of={sources} empty={t.cards.noCards} />
    ) : (
      <State of={{ problem: sources.problem ?? reading.problem }} />
    );

  const pool = library.get(source.key) ?? [];
  const lines = linesOf(draft.cards, library);
  const flaws = flawsOf(lines, limits);
  const name = draft.name.trim();
  const isTaken = !deck && taken.some((other) => folded(other) === folded(name));
  const isChanged = !isSame(draft.cards, deck?.cards ?? []);
  const set = (pick: match.CardPick): void => keep({ ...draft, cards: withCopies(draft.cards, pick, library) });
  const copyAll = (): void => keep({ ...draft, cards: copyOf(pool) });
  const save = (event: Event): void => {
    event.preventDefault();
    if (isTaken) return;
    order.run(async () => {
      await client.post(playerPath('decks'), { name, cards: draft.cards });
      keep(undefined);
      go('cards', 'decks');
      return t.cards.saved(name);
    });
  };
  return (
    <form class={`builder showing-${side}`} onSubmit={save}>
      <div class="card builder-head">
        <label class="field grow">
          {t.cards.name}
          <input
            required
            maxLength={MAX_NAME}
            readOnly={deck !== undefined}
            aria-invalid={isTaken}
            value={draft.name}
            onInput={(event) => keep({ ...draft, name: event.currentTarget.value })}
          />
        </label>
        <button
          class="button primary"
          disabled={isTaken || flaws.some(({ kind }) => kind !== 'unowned')}
          aria-disabled={order.busy}
        >
          {t.cards.save}
        </button>
        <p role="status" class={flaws.length > 0 || isTaken ? 'soft' : 'gain'}>
          {isTaken
            ? t.cards.nameTaken
            : flaws.map((flaw) => t.cards.flaws[flaw.kind]('count' in flaw ? flaw.count : 0)).join(' ') ||
              t.cards.ready}
        </p>
      </div>
      <div class="segments sides">
        {(['pool', 'list'] as const).map((each) => (
          <button key={each} type="button" aria-pressed={side === each} onClick={() => setSide(each)}>
            {each === 'pool' ? t.cards.pool : `${t.cards.deck} (${sizeOf(lines)})`}
          </button>
        ))}
      </div>
      <section class="stack pool" aria-label={t.cards.pool}>
        <div class="row bottom">
          <label class="field grow">
            {t.cards.source}
            <select value={source.key} onChange={(event) => setPicked(event.currentTarget.value)}>
              {sources.data?.map(({ key, name: title, set: owned }) => (
                <option key={key} value={key}>
                  {owned ? `${plain(title)} (${owned.owned}/${owned.cards})` : plain(title)}
                </option>
              ))}
            </select>
          </label>
          {source.isReady && (
            <button type="button" class="button" disabled={draft.cards.length > 0} onClick={copyAll}>
              {t.cards.copyAll}
            </button>
          )}
        </div>
        <ul class="tiles">
          {pool.map((stock) => (
            <CardTile key={`${stock.deck} ${stock.card.id}`} stock={stock}>
              <Stepper
                line={{ deck: stock.deck, card: stock.card.id, copies: copiesIn(draft.cards, stock), stock }}
                inPlace
                onSet={set}
              />
            </CardTile>
          ))}
        </ul>
      </section>
      <section class="card stack list" aria-label={t.cards.deck}>
        <h3>
          {t.cards.deck} <span>{`${sizeOf(lines)} / ${limits.deckMax}`}</span>
        </h3>
        <Curve lines={lines} />
        {lines.length === 0 && <p class="soft">{t.cards.emptyDeck}</p>}
        <ul>
          {lines.map((line) => (
            <li
              key={`${line.deck} ${line.card}`}
              class={line.copies > (line.stock?.owned ?? Infinity) || !line.stock ? 'loss' : ''}
            >
              <span class="cost">
                {line.stock?.card.type === 'legend' ? <Icon name="leader" /> : (line.stock?.card.cost ?? '?')}
              </span>
              <span class="ware-name">{line.stock?.card.name ?? t.cards.gone}</span>
              <Stepper line={line} onSet={set} />
            </li>
          ))}
        </ul>
        {isChanged && (
          <button type="button" class="button quiet" onClick={() => keep(undefined)}>
            {t.cards.discard}
          </button>
        )}
      </section>
    </form>
  );
}

interface StepperProps {
  readonly line: Line;
  /** It stays where it is at no copies, so a fast second click cannot land on another card's. */
  readonly inPlace?: boolean;
  onSet(pick: match.CardPick): void;
}

function Stepper({ line: { stock, ...pick }, inPlace, onSet }: StepperProps): VNode {
  const t = useTexts();
  const name = stock?.card.name ?? t.cards.gone;
  const step = (sign: string, verb: string, copies: number): VNode => (
    <button
      type="button"
      class="button"
      aria-label={`${verb}: ${name}`}
      disabled={copies < 0 || (copies > pick.copies && copies > (stock ? mostOf(stock) : 0))}
      onClick={() => onSet({ ...pick, copies })}
    >
      {sign}
    </button>
  );
  return (
    <span class="stepper" data-repeats={inPlace || undefined}>
      {step('−', t.cards.takeOut, pick.copies - 1)}
      <strong>{pick.copies}</strong>
      {step('+', t.cards.putIn, pick.copies + 1)}
    </span>
  );
}

function Curve({ lines }: { readonly lines: readonly Line[] }): VNode {
  const t = useTexts();
  const costOf = ({ card }: Stock): number => (card.type === 'legend' ? -1 : Math.min(card.cost, COSTS.length - 1));
  const counts = COSTS.map((cost) => sizeOf(lines.filter(({ stock }) => stock && costOf(stock) === cost)));
  const most = Math.max(1, ...counts);
  return (
    <div class="curve" role="img" aria-label={t.cards.curve(counts.join(', '))}>
      {counts.map((count, cost) => (
        <span key={cost} style={{ '--share': String(count / most) }}>
          {cost === COSTS.length - 1 ? `${cost}+` : cost}
        </span>
      ))}
    </div>
  );
}
