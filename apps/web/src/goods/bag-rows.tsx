import type { inventory } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';
import type { ComponentChildren, VNode } from 'preact';
import { State } from '../parts/screen';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { ItemIcon, ItemName } from './goods';
import { type Label, useLabelledPages } from './labels';

const PER_PAGE = 30;

export interface Held {
  readonly label: Label;
  readonly holding: inventory.Holding;
}

interface Props {
  readonly verb: string;
  priceOf?(label: Label): ComponentChildren;
  onPick(held: Held): void;
}

/** The bag, to pick what to part with. A key item never leaves it. */
export function BagRows({ verb, priceOf, onPick }: Props): VNode {
  const t = useTexts();
  const bag = useLabelledPages<ReplyOf<typeof inventory.bag>>(useSession().playerPath('inventory/bag'), {}, PER_PAGE);
  const { rows = [], labelOf } = bag.data ?? {};
  const held = labelOf ? rows.map((holding) => ({ holding, label: labelOf(holding.item) })) : [];
  return (
    <>
      <State of={bag} empty={held.length === 0 && t.goods.emptyBag} />
      <ul class="card wares">
        {held.map(({ holding, label }) => (
          <li key={label.key}>
            <ItemIcon label={label} />
            <div class="ware-name">
              <strong>
                <ItemName label={label} />
              </strong>
              <small class="soft">{t.goods.held(t.number(holding.quantity))}</small>
            </div>
            {label.type === 'key_item' ? (
              <span class="tag">{t.goods.keyItem}</span>
            ) : (
              <>
                {priceOf?.(label)}
                <button class="button" aria-label={`${verb}: ${label.name}`} onClick={() => onPick({ holding, label })}>
                  {verb}
                </button>
              </>
            )}
          </li>
        ))}
      </ul>
      {bag.turner}
    </>
  );
}
