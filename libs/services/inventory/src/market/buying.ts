import {
  allowanceOf,
  chargedMoney,
  economy,
  inventory,
  refuse,
  shortfall,
  whyLocked,
  whyWalletWouldRefuse,
} from '@fragua/contracts';
import {
  type Amount,
  type Answer,
  done,
  goodsOf,
  handle,
  idSchema,
  type ItemAsset,
  MAX_BALANCE,
  type PlayerId,
  quantityOf,
  readCatalogue,
  type Refusal,
  resolveAmount,
  sumGoods,
  type Transfer,
  type Work,
} from '@fragua/kernel';
import { items } from '../items';
import { whyNoRoom } from '../space';
import { fillFrom, listings, unitsOnSale, unwornByItem } from './listing';
import { billFor, givesOf, marketPurchase, type Order, proceedsOf } from './purchase';
import { durabilityOf, findWare, whyUnmarketable } from './wares';

interface Quoted {
  readonly order: Order;
  readonly bill: inventory.Bill;
}

/** The first seller whose wallet could not take the proceeds, with the refusal. */
async function tooRich(
  work: Work,
  { item, fills }: inventory.Bill,
): Promise<{ seller: PlayerId; refusal: Refusal } | undefined> {
  const checks = [...new Set(fills.map(({ seller }) => seller))].map(async (seller) => {
    const adding = sumGoods(...fills.flatMap((fill) => (fill.seller === seller ? [proceedsOf(item, fill).goods] : [])));
    const answer = await work.ask(economy.checkCeiling, { player: seller, adding });
    return answer.status === 'refused' ? { seller, refusal: answer } : undefined;
  });
  return (await Promise.all(checks)).find(Boolean);
}

async function quoteListing(work: Work, id: string, amount: Amount): Promise<Answer<Quoted>> {
  const listing = await work.read(listings, id);
  if (!listing) return refuse('unknown_listing', { listing: id });
  const { item, price } = listing;
  const quantity = Math.max(1, resolveAmount(amount, unitsOnSale(listing, work.now)));
  const order = { buyer: work.player, item, quantity, from: [id], at: work.now };
  const fill = fillFrom(id, listing, order);
  if (fill.status === 'refused') return fill;
  const bill = { item, goods: fill.data.goods, total: price * quantity, fills: [fill.data] };
  return (await tooRich(work, bill))?.refusal ?? done({ order, bill });
}

/**
 * The projection only says where to look: what each listing holds is read from its stream. A seller whose wallet is
 * full is passed over, or one such listing would stop every purchase of its item.
 */
async function quoteCheapest(work: Work, item: ItemAsset, amount: Amount): Promise<Answer<Quoted>> {
  const { player: buyer, now: at } = work;
  const rows = await work.list(unwornByItem, { group: item, limit: inventory.MAX_FILLS + inventory.MAX_LISTINGS });
  const passedOver = new Set([buyer]);
  for (;;) {
    const from = rows.flatMap(({ data }) => (passedOver.has(data.seller) ? [] : data.id)).slice(0, inventory.MAX_FILLS);
    const quantity =
      typeof amount === 'number' ? amount : Math.max(1, resolveAmount(amount, await unitsIn(work, from)));
    const order = { buyer, item, quantity, from, at };
    const bill = await billFor(work, order);
    if (bill.status === 'refused') return bill;
    if (bill.data.total > MAX_BALANCE) return refuse('invalid_amount', { max: unitsWithinLimit(bill.data) });
    const full = await tooRich(work, bill.data);
    if (!full) return done({ order, bill: bill.data });
    passedOver.add(full.seller);
  }
}

/** How many of a bill's units cost no more than one purchase may. */
function unitsWithinLimit({ item, fills }: inventory.Bill): number {
  let [units, room] = [0, MAX_BALANCE];
  for (const { goods, price } of fills) {
    const some = Math.min(quantityOf(goods, item), Math.floor(room / price));
    units += some;
    room -= some * price;
  }
  return units;
}

async function unitsIn(work: Work, ids: readonly string[]): Promise<number> {
  const found = await Promise.all(ids.map((id) => work.read(listings, id)));
  return found.reduce((sum, listing) => sum + (listing ? unitsOnSale(listing, work.now) : 0), 0);
}

async function whyUndeliverable(work: Work, { item, goods }: inventory.Bill): Promise<Refusal | undefined> {
  return (
    (await whyLocked(work, work.player)) ??
    (await whyUnmarketable(work, item)) ??
    whyNoRoom(work, work.player, goods, [])
  );
}

async function paymentFor(work: Work, { total }: inventory.Bill): Promise<Transfer> {
  return chargedMoney(work.player, goodsOf({ coins: total }), await allowanceOf(work));
}

async function purchase(work: Work, { order, bill }: Quoted): Promise<Answer<inventory.Bill & { exchange: string }>> {
  const obstacle = await whyUndeliverable(work, bill);
  if (obstacle) return obstacle;
  const { buyer } = order;
  const exchange = work.open(marketPurchase, {
    takes: [await paymentFor(work, bill)],
    gives: givesOf(buyer, bill),
    terms: { ...order, total: bill.total },
  });
  return done({ ...bill, exchange });
}

/** An item's own name comes before a listing's id. */
async function quoteWish(work: Work, typed: string, amount: Amount): Promise<Answer<Quoted & { listing?: string }>> {
  const found = await findWare(work, typed);
  if (found.status === 'done') return quoteCheapest(work, found.data, amount);
  const listing = idSchema.safeParse(typed.toLowerCase().replace(/^#/, '')).data;
  if (listing === undefined || !(await work.read(listings, listing))) return found;
  const quoted = await quoteListing(work, listing, amount);
  return quoted.status === 'refused' ? quoted : done({ ...quoted.data, listing });
}

export const buyingHandlers = [
  handle(inventory.previewMarketPurchase, async (work, { item, quantity }) => {
    const quoted = await quoteWish(work, item, quantity);
    if (quoted.status === 'refused') return quoted;
    const { bill, listing } = quoted.data;
    const wallet = await work.ask(economy.wallet, { player: work.player });
    if (wallet.status === 'refused') return wallet;
    return (
      (await whyUndeliverable(work, bill)) ??
      shortfall(work.player, goodsOf({ coins: bill.total }), () => wallet.data.coins) ??
      (await whyWalletWouldRefuse(work, await paymentFor(work, bill))) ??
      done({ ...bill, listing, ...durabilityOf(await readCatalogue(work, items), bill.item) })
    );
  }),

  handle(inventory.buyListing, async (work, { listing, quantity }) => {
    const quoted = await quoteListing(work, listing, quantity);
    return quoted.status === 'refused' ? quoted : purchase(work, quoted.data);
  }),

  handle(inventory.buyCheapest, async (work, { item: name, quantity, maxTotal }) => {
    const found = await findWare(work, name);
    const quoted = found.status === 'done' ? await quoteCheapest(work, found.data, quantity) : found;
    if (quoted.status === 'refused') return quoted;
    const { item, total } = quoted.data.bill;
    return total > maxTotal ? refuse('price_rose', { item, total, maxTotal }) : purchase(work, quoted.data);
  }),
];
