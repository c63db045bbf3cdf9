import type { inventory } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AmountField, Dealing, useItem, useTyped } from '../goods/dealing';
import { ItemIcon, ItemName, Money, useGoodsWords } from '../goods/goods';
import { type Label, useLabelledPages } from '../goods/labels';
import { type Order, Outcome, State, useOrder } from '../parts/screen';
import { useTicks } from '../parts/time';
import { TimeLeft } from '../parts/time-left';
import { useName } from '../session/people';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { type Texts, useTexts } from '../texts';
import { usePrices } from './prices';

const PER_PAGE = 20;
/** What others list and buy brings no notice. */
const REREAD_MS = 20_000;

interface Shown {
  readonly listing: inventory.Listing;
  readonly label: Label;
  readonly order: Order;
}

interface Props {
  readonly title: string;
  readonly path: string;
  readonly item?: string;
  readonly empty: string;
}

function conditionOf({ wear = 0, maxDurability }: inventory.Listing, t: Texts): string | undefined {
  return maxDurability === undefined ? undefined : t.goods.durability(Math.max(0, maxDurability - wear), maxDurability);
}

export function Listings({ title, path, item, empty }: Props): VNode {
  const order = useOrder();
  const [chosen, setChosen] = useState<Omit<Shown, 'order'>>();
  const found = useLabelledPages<ReplyOf<typeof inventory.listings>>(path, { item }, PER_PAGE, useTicks(REREAD_MS));
  const { data } = found;
  const shown = data?.rows.map((listing) => ({ listing, label: data.labelOf(listing.asset) })) ?? [];
  return (
    <section class="card" aria-label={title}>
      <h3>{title}</h3>
      <State of={found} empty={shown.length === 0 && empty} />
      <ul class="wares">
        {shown.map((one) => (
          <Row key={one.listing.id} {...one} order={order} onBuy={() => setChosen(one)} />
        ))}
      </ul>
      {found.turner}
      {chosen ? <Purchase {...chosen} order={order} onClose={() => setChosen(undefined)} /> : <Outcome of={order} />}
    </section>
  );
}

function Row({ listing, label, order, onBuy }: Shown & { onBuy(): void }): VNode {
  const t = useTexts();
  const words = useGoodsWords();
  const { playerPath, user } = useSession();
  const { id, seller, quantity, price, expiresAt } = listing;
  const name = useName(seller);
  const condition = conditionOf(listing, t);
  const withdraw = async (): Promise<string> => {
    const { goods } = await order.delete<ReplyOf<typeof inventory.withdrawListing>>(playerPath(`listings/${id}`));
    return t.market.withdrawn(words(goods, () => label));
  };
  const isOwn = seller === user;
  const verb = isOwn ? t.market.withdraw : t.goods.buy;
  return (
    <li class="listing">
      <ItemIcon label={label} />
      <a class="ware-name" href={hrefOf('market', 'item', label.key)}>
        <strong>
          <ItemName label={label} /> ×{t.number(quantity)}
        </strong>{' '}
        <small class="soft">
          {isOwn ? <TimeLeft until={expiresAt} words={t.market.yoursFor} /> : name}
          {condition && ` · ${condition}`}
        </small>
      </a>
      <span class="price each">
        <Money amount={price} /> <small class="soft">{t.market.each}</small>
      </span>
      <button
        class={`button ${isOwn ? '' : 'primary'}`}
        aria-label={`${verb}: ${label.name}`}
        aria-disabled={order.busy}
        onClick={isOwn ? () => order.run(withdraw) : onBuy}
      >
        {verb}
      </button>
    </li>
  );
}

/** It buys from the very listing that was picked, whose price never changes. */
function Purchase({ listing, label, order, onClose }: Shown & { onClose(): void }): VNode {
  const t = useTexts();
  const words = useGoodsWords();
  const { playerPath } = useSession();
  const typed = useTyped('1', listing.quantity);
  const { amount } = typed;
  const usual = usePrices(label.key).data?.usual;
  const condition = conditionOf(listing, t);
  const buy = async (): Promise<string> => {
    const path = playerPath(`listings/${listing.id}/purchases`);
    const { goods, total } = await order.post<inventory.Bill>(path, { quantity: amount });
    return t.goods.bought(
      words(goods, () => label),
      words([{ asset: 'coins', quantity: total }]),
    );
  };
  return (
    <Dealing
      label={label}
      item={useItem(label.key)}
      order={order}
      verb={t.goods.buy}
      sums={[
        [t.market.seller, useName(listing.seller)],
        ...(condition ? [[t.market.condition, condition] as const] : []),
        [t.market.usual, usual && <Money amount={usual} />],
        [t.market.unitPrice, <Money amount={listing.price} />],
        [t.goods.youPay, amount && <Money amount={amount * listing.price} />],
      ]}
      act={amount === undefined ? undefined : buy}
      onClose={onClose}
    >
      <AmountField label={t.goods.quantity} typed={typed} hasAll />
    </Dealing>
  );
}
