import type { inventory } from '@fragua/contracts';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { Dialog } from '../parts/dialog';
import type { Order } from '../parts/screen';
import { Written } from '../parts/written';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { amountIn } from './amount';
import { ItemIcon } from './goods';
import type { Label } from './labels';

export const MAX_AMOUNT = 1_000_000_000_000;

const STATS = ['attack', 'defense', 'speed'] as const;

interface Described {
  readonly label: Label;
  /** Missing until it has been read. */
  readonly item: inventory.ItemDescription['item'] | undefined;
}

export function useItem(name: string): Described['item'] {
  const { client, guildPath } = useSession();
  const read = (): Promise<inventory.ItemDescription> => client.get(guildPath('inventory/describe-item'), { name });
  return useReading(read, name).data?.item;
}

export function ItemFacts({ label, item }: Described): VNode {
  const t = useTexts();
  const figures = STATS.flatMap((stat) =>
    item?.metadata[stat] ? `${t.stats[stat]} ${t.signed(item.metadata[stat])}` : [],
  );
  return (
    <div class="item-facts">
      <ItemIcon label={label} />
      <div>
        <p class="soft">
          {[t.goods.rarities[label.rarity], ...figures, t.goods.held(t.number(label.held))].join(' · ')}
        </p>
        <p>{item && <Written text={item.description ?? ''} item={label} />}</p>
      </div>
    </div>
  );
}

export interface Typed {
  readonly text: string;
  readonly most: number;
  /** Missing while the text is no such number. */
  readonly amount: number | undefined;
  type(text: string): void;
}

export function useTyped(first: string, most: number): Typed {
  const [text, type] = useState(first);
  return { text, most, amount: amountIn(text, most), type };
}

export function AmountField({ label, typed, hasAll }: { label: string; typed: Typed; hasAll?: boolean }): VNode {
  const t = useTexts();
  const fault = useId();
  const isWrong = typed.text !== '' && typed.amount === undefined;
  return (
    <div>
      <div class="row bottom">
        <label class="field grow">
          {label}
          <input
            required
            inputMode="numeric"
            autocomplete="off"
            value={typed.text}
            aria-invalid={isWrong}
            aria-describedby={fault}
            onInput={(event) => typed.type(event.currentTarget.value)}
          />
        </label>
        {hasAll && typed.most > 1 && (
          <button type="button" class="button" onClick={() => typed.type(String(typed.most))}>
            {t.goods.all(t.number(typed.most))}
          </button>
        )}
      </div>
      <small id={fault} class="loss">
        {isWrong && t.goods.range(t.number(typed.most))}
      </small>
    </div>
  );
}

interface Props extends Described {
  readonly order: Order;
  /** The button's word. */
  readonly verb: string;
  /** What the player is agreeing to, each with its name. */
  readonly sums: readonly (readonly [string, ComponentChildren])[];
  readonly children: ComponentChildren;
  /** Left out while something is missing or wrong. */
  act?(): Promise<string>;
  onClose(): void;
}

/** Asks for the terms of a purchase or a sale. A refusal leaves it open with what was typed. */
export function Dealing({ label, item, order, verb, sums, children, act, onClose }: Props): VNode {
  const [tried, setTried] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!act) return;
    setTried(true);
    order.run(async () => {
      const told = await act();
      onClose();
      return told;
    });
  };
  return (
    <Dialog title={label.name} onClose={onClose}>
      <form class="stack dealing" onSubmit={submit}>
        <ItemFacts label={label} item={item} />
        {children}
        <dl class="sums">
          {sums.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value ?? '—'}</dd>
            </div>
          ))}
        </dl>
        <Alert problem={tried ? order.problem : undefined} />
        <button class="button primary" disabled={!act} aria-disabled={order.busy}>
          {verb}
        </button>
      </form>
    </Dialog>
  );
}
