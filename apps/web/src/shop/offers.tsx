import type { economy } from '@fragua/contracts';
import type { Goods, ReplyOf } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AmountField, Dealing, MAX_AMOUNT, useItem, useTyped } from '../goods/dealing';
import { ItemIcon, ItemName, Lots, useGoodsWords, type Wallet } from '../goods/goods';
import { ItemSearch } from '../goods/item-search';
import { keyOf, type Label, type LabelOf, useLabelledPages } from '../goods/labels';
import { timeSpan } from '../parts/duration';
import { type Order, Outcome, State, useOrder } from '../parts/screen';
import { TimeLeft } from '../parts/time-left';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';

const PER_PAGE = 24;

interface Shown {
  readonly offer: economy.Listing;
  readonly labelOf: LabelOf;
  readonly order: Order;
}

function leftFor({ stockLeft, limit, bought }: economy.Listing): number {
  return Math.max(0, Math.min(stockLeft ?? MAX_AMOUNT, (limit ?? Infinity) - bought));
}

/** An offer of a role alone goes by the role's name, where that is known. */
function labelFor({ offer: { item, goods, role }, labelOf }: Shown): Label {
  return goods.length === 0 && role?.name ? { ...labelOf(item), name: role.name, icon: '🎖️', held: 0 } : labelOf(item);
}

function times(goods: Goods, factor: number): Goods {
  return goods.map((lot) => ({ ...lot, quantity: lot.quantity * factor }));
}

/** The order carries how many had been bought when it was shown, so that a second one from the same sight is refused. */
function useBuying({ offer: { offer, bought }, labelOf, order }: Shown): (quantity: number) => Promise<string> {
  const t = useTexts();
  const words = useGoodsWords();
  const { playerPath } = useSession();
  return async (quantity) => {
    const made = await order.post<ReplyOf<typeof economy.buy>>(
      playerPath('purchases'),
      { offer, quantity },
      { bought },
    );
    const got = made.received.length > 0 ? words(made.received, labelOf) : t.goods.aRole.toLowerCase();
    return `${t.goods.bought(got, words(made.paid, labelOf))}${made.role ? ` ${t.shop.roleComing}` : ''}`;
  };
}

export function Offers({ item, wallet }: { readonly item?: string; readonly wallet?: Wallet }): VNode {
  const t = useTexts();
  const order = useOrder();
  const [opened, setOpened] = useState<string>();
  const shop = useLabelledPages<ReplyOf<typeof economy.shop>>(useSession().playerPath('shop'), { item }, PER_PAGE);
  const { data } = shop;
  const shown = data?.rows.map((offer) => ({ offer, labelOf: data.labelOf, order })) ?? [];
  const chosen = shown.find(({ offer }) => offer.offer === opened);
  return (
    <>
      <ItemSearch room="shop" />
      {item !== undefined && (
        <a class="way-back" href={hrefOf('shop')}>
          ‹ {t.shop.allOffers}
        </a>
      )}
      <State of={shop} empty={shown.length === 0 && (item === undefined ? t.shop.empty : t.shop.notSold)} />
      <ul class="tiles">
        {shown.map((one) => (
          <Offer key={one.offer.offer} {...one} wallet={wallet} onOpen={() => setOpened(one.offer.offer)} />
        ))}
      </ul>
      {shop.turner}
      {chosen ? <Purchase {...chosen} onClose={() => setOpened(undefined)} /> : <Outcome of={order} />}
    </>
  );
}

function Offer({ wallet, onOpen, ...shown }: Shown & { readonly wallet?: Wallet; onOpen(): void }): VNode {
  const t = useTexts();
  const words = useGoodsWords();
  const buy = useBuying(shown);
  const { offer, labelOf, order } = shown;
  const { goods, price, fullPrice, discount, featured, event, endsAt, stockLeft, limit, bought } = offer;
  const label = labelFor(shown);
  const isDear = price.some(
    ({ asset, quantity }) =>
      quantity > (asset === 'coins' || asset === 'gems' ? (wallet?.[asset] ?? Infinity) : labelOf(asset).held),
  );
  return (
    <li class={`card offer ${featured ? 'featured' : ''}`}>
      <button class="offer-head" aria-haspopup="dialog" onClick={onOpen}>
        <ItemIcon label={label} />
        <span class="ware-name">
          <strong>
            <ItemName label={label} />
          </strong>{' '}
          <small class="soft">
            {[t.goods.rarities[label.rarity], label.held > 0 ? t.goods.held(t.number(label.held)) : []]
              .flat()
              .join(' · ')}
          </small>
        </span>
      </button>
      {(goods.length > 1 || goods.some(({ quantity }) => quantity > 1)) && (
        <small class="soft">{words(goods, labelOf).replaceAll(' ×', '\u00a0×')}</small>
      )}
      <div class="row tags">
        {featured && <span class="tag gold">{t.shop.featured}</span>}
        {discount > 0 && (
          <span class="tag won">−{(discount / 100).toLocaleString(t.language, { style: 'percent' })}</span>
        )}
        {offer.role && (
          <span class="tag gold">
            {t.shop.role(offer.role.seconds !== null && timeSpan(offer.role.seconds * 1000))}
          </span>
        )}
        {event && <span class="tag">{event}</span>}
        {stockLeft !== null && stockLeft > 0 && <span class="tag">{t.shop.stock(t.number(stockLeft))}</span>}
        {limit !== null && <span class="tag">{t.shop.limit(t.number(bought), t.number(limit))}</span>}
        {endsAt !== null && (
          <span class="tag">
            <TimeLeft until={endsAt} words={t.goods.endsIn} />
          </span>
        )}
      </div>
      <div class="offer-foot">
        <span class={`price ${isDear ? 'loss' : ''}`}>
          {price.length === 0 ? t.shop.free : <Lots goods={price} labelOf={labelOf} />}
          {discount > 0 && (
            <s class="soft">
              <span class="hidden">{t.shop.before} </span>
              <Lots goods={fullPrice} labelOf={labelOf} />
            </s>
          )}
          {isDear && <span class="hidden">{t.shop.tooDear}</span>}
        </span>
        {leftFor(offer) === 0 ? (
          <span class="tag lost">{stockLeft === 0 ? t.shop.soldOut : t.shop.limitReached}</span>
        ) : (
          <button
            class={`button ${isDear ? '' : 'primary'}`}
            aria-label={`${t.goods.buy}: ${label.name}`}
            aria-disabled={order.busy}
            onClick={() => order.run(() => buy(1))}
          >
            {t.goods.buy}
          </button>
        )}
      </div>
    </li>
  );
}

function Purchase({ onClose, ...shown }: Shown & { onClose(): void }): VNode {
  const t = useTexts();
  const buy = useBuying(shown);
  const { offer, labelOf, order } = shown;
  const typed = useTyped('1', leftFor(offer));
  const { amount } = typed;
  const sum = (goods: Goods): VNode | string | undefined =>
    amount === undefined ? undefined : goods.length === 0 ? (
      t.shop.free
    ) : (
      <Lots goods={times(goods, amount)} labelOf={labelOf} />
    );
  return (
    <Dealing
      label={labelFor(shown)}
      item={useItem(keyOf(offer.item))}
      order={order}
      verb={t.goods.buy}
      sums={[
        [t.goods.youGet, offer.goods.length > 0 ? sum(offer.goods) : t.goods.aRole],
        [t.goods.youPay, sum(offer.price)],
      ]}
      act={amount === undefined ? undefined : () => buy(amount)}
      onClose={onClose}
    >
      {typed.most > 0 && <AmountField label={t.goods.quantity} typed={typed} />}
    </Dealing>
  );
}
