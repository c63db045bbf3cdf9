import { inventory, refuse } from '@fragua/contracts';
import {
  type Answer,
  done,
  type ExchangeKind,
  goodsOf,
  type Instant,
  type ItemAsset,
  type PlayerId,
  quantityOf,
  releaseWithin,
  sumGoods,
  type Transfer,
  type Work,
} from '@fragua/kernel';
import { z } from 'zod';
import { fillFrom, listings, soldOut, unitsOf, unitsOnSale } from './listing';
import { stalls } from './stall';

export interface Order {
  readonly buyer: PlayerId;
  readonly item: ItemAsset;
  readonly quantity: number;
  /** The listings that may fill it, the cheapest first. */
  readonly from: readonly string[];
  /** An order that was made in time may be filled until the listing has gone back. */
  readonly at: Instant;
}

/** Fills an order from its listings as they are now. */
export async function billFor(work: Work, order: Order): Promise<Answer<inventory.Bill>> {
  const { item, at } = order;
  const fills: inventory.Fill[] = [];
  let [needed, total] = [order.quantity, 0];
  for (const id of order.from) {
    if (needed === 0) break;
    const listing = await work.read(listings, id);
    const quantity = listing ? Math.min(needed, unitsOnSale(listing, at)) : 0;
    if (!listing || quantity === 0) continue;
    const fill = fillFrom(id, listing, { ...order, quantity });
    if (fill.status === 'refused') return fill;
    fills.push(fill.data);
    needed -= quantity;
    total += quantity * listing.price;
  }
  if (needed > 0) return soldOut(item, order.quantity - needed);
  return done({ item, goods: sumGoods(...fills.map(({ goods }) => goods)), total, fills });
}

export function proceedsOf(item: ItemAsset, { seller, goods, price, fee }: inventory.Fill): Transfer {
  return { player: seller, goods: goodsOf({ coins: quantityOf(goods, item) * price - fee }) };
}

export function givesOf(buyer: PlayerId, { item, goods, fills }: inventory.Bill): Transfer[] {
  return [{ player: buyer, goods }, ...fills.map((fill) => proceedsOf(item, fill))];
}

const resultSchema = z.object({ fills: z.array(inventory.fillSchema.extend({ left: z.int() })) });

/**
 * The coins are taken in the economy, so others may buy meanwhile. The order is filled again when it is decided, and
 * stands if it costs what was taken. It cannot cost less, as listings only shrink. What nobody is given is the fee.
 */
export const marketPurchase: ExchangeKind<Order & { total: number }> = {
  name: 'market',
  async decide(work, deal) {
    const { buyer, item, total: maxTotal } = deal.terms;
    const bill = await billFor(work, deal.terms);
    if (bill.status === 'refused') return bill;
    const { total, goods } = bill.data;
    if (total !== maxTotal) return refuse('price_rose', { item, total, maxTotal });
    const fills: z.infer<typeof resultSchema>['fills'] = [];
    for (const fill of bill.data.fills) {
      const { listing: id, seller, price, fee } = fill;
      const stream = await work.load(listings, id);
      const out = releaseWithin(deal, stream.state?.held ?? [], fill.goods);
      stream.append({ type: 'ListingSold', seller, buyer, price, fee, ...out });
      const left = stream.state ? unitsOf(stream.state) : 0;
      if (left === 0) (await work.load(stalls, seller)).append({ type: 'StallCleared', listing: id });
      fills.push({ ...fill, left });
    }
    return done({ gives: givesOf(buyer, bill.data), result: { goods, fills } });
  },
  // Only now has the seller been paid.
  closed(work, { id: exchange, terms: { buyer, item }, outcome }) {
    if (outcome.status !== 'done') return;
    for (const fill of resultSchema.parse(outcome.data).fills)
      work.announce(inventory.listingSold, { exchange, buyer, item, quantity: quantityOf(fill.goods, item), ...fill });
  },
};
