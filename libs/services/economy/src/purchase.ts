import { economy, inventory, refuse, shortfall } from '@fragua/contracts';
import {
  type Answer,
  type Asset,
  done,
  type ExchangeKind,
  findEntry,
  type Goods,
  handle,
  isCountable,
  isItem,
  itemKeyOf,
  itemKeysIn,
  type PlayerId,
  readCatalogue,
  resolveAmount,
  times,
  type Work,
} from '@fragua/kernel';
import { counterOf, findOffer } from './counter';
import { customers, limitLeft, offers, sales, sell, stockLeft, unitGoods, unitPrice, whyNotSell } from './offer';
import { Order } from './order';
import { boughtMeanwhile, mostUnits, patrons, quoteRole, type RoleTerms } from './role-sales';
import { balanceOf, wallets } from './wallet';

interface PurchaseTerms extends RoleTerms {
  readonly player: PlayerId;
  readonly offer: string;
  readonly quantity: number;
  readonly paid: Goods;
  readonly received: Goods;
  /** What the buyer's button took them to have bought so far. */
  readonly bought?: number;
}

/** The price is frozen at the quote. The window, the stock and the limit are those of the moment of the decision. */
export const purchase: ExchangeKind<PurchaseTerms> = {
  name: 'purchase',
  async decide(work, { id, terms }) {
    const { player, offer, quantity, bought, role } = terms;
    const found = findEntry(await readCatalogue(work, offers), offer, 'unknown_offer', { retired: true });
    if (found.status === 'refused') return found;
    const counter = await counterOf(work, found.data, player);
    if (bought !== undefined && bought !== counter.bought) return refuse('stale', {});
    const decision = sell(counter, { buyer: player, quantity, exchange: id }, work.now);
    if (decision.status === 'refused') return decision;
    const needless = await boughtMeanwhile(work, player, terms);
    if (needless) return needless;
    if (role?.seconds === null)
      (await work.load(patrons, player)).append({ type: 'RoleBought', role: role.id, exchange: id });
    (await work.load(sales, offer)).append(...decision.events);
    (await work.load(customers, player)).append({ type: 'OfferBought', offer, quantity });
    return done({});
  },
  closed(work, { id, terms: { follows: _follows, ...terms }, outcome }) {
    if (outcome.status === 'done') work.announce(economy.purchaseMade, { exchange: id, ...terms });
  },
};

/** How much the buyer has of each part of a price. A price that names an unknown item cannot be paid. */
async function meansFor(work: Work, price: Goods): Promise<Answer<(asset: Asset) => number>> {
  const keys = itemKeysIn(price);
  const labels =
    keys.length > 0 ? await work.ask(inventory.labels, { keys, player: work.player }) : done({ items: [] });
  if (labels.status === 'refused') return labels;
  const held = new Map(labels.data.items.map((item) => [item.key, item.held]));
  const unknown = keys.find((key) => !held.has(key));
  if (unknown !== undefined) return refuse('unknown_item', { name: unknown, suggestions: [] });
  const wallet = await work.read(wallets, work.player);
  return done((asset) => (isItem(asset) ? (held.get(itemKeyOf(asset)) ?? 0) : balanceOf(wallet, asset)));
}

export const buy = handle(economy.buy, async (work, { item = '', offer, quantity: amount, bought }) => {
  const { player } = work;
  const order = new Order(work);
  const found =
    offer === undefined
      ? await findOffer(work, item, () => order.findItem(item, typeof amount === 'number' ? amount : 1))
      : findEntry(await readCatalogue(work, offers), offer, 'unknown_offer', { retired: true });
  if (found.status === 'refused') return found;
  const counter = await counterOf(work, found.data, player);
  if (bought !== undefined && bought !== counter.bought) return refuse('stale', {});
  const price = unitPrice(found.data.definition);
  const means = await meansFor(work, price);
  if (means.status === 'refused') return means;

  const affordable = price.map(({ asset, quantity }) => Math.floor(means.data(asset) / quantity));
  const useful = mostUnits(found.data.definition);
  const most = Math.min(stockLeft(counter), limitLeft(counter), useful, ...affordable);
  // Of a free and endless offer there is no "all".
  if (typeof amount === 'string' && most === Infinity) return refuse('invalid_amount', {});
  const quantity = Math.max(1, resolveAmount(amount, most));
  if (quantity > useful) return refuse('invalid_amount', { max: useful });
  const paid = times(price, quantity);
  const received = times(unitGoods(found.data.definition), quantity);
  const tooMuch = isCountable(paid) ? undefined : refuse('invalid_amount', {});
  const obstacle = whyNotSell(counter, quantity, work.now) ?? tooMuch ?? shortfall(player, paid, means.data);
  if (obstacle) return obstacle;
  const sold = await quoteRole(work, found.data.definition, quantity);
  if (sold.status === 'refused') return sold;
  const delivery = await order.checkDelivery(received, paid);
  if (delivery.status === 'refused') return delivery;

  const terms = { offer: found.data.key, quantity, paid, received, ...(sold.data.role && { role: sold.data.role }) };
  const quote = {
    takes: [{ player, goods: paid }],
    gives: [{ player, goods: received }],
    terms: { ...terms, ...sold.data, player, bought },
  };
  return { ...done({ exchange: work.open(purchase, quote), ...terms }), included: delivery.data.labels };
});
