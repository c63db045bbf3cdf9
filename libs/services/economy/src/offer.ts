import { economy, type Offer, refuse, windowOf } from '@fragua/contracts';
import {
  accept,
  type Aggregate,
  type Decision,
  type Entry,
  type EventOf,
  type Goods,
  goodsOf,
  idSchema,
  type Instant,
  itemAsset,
  type PlayerId,
  type Refusal,
  storedEvent,
  sumGoods,
} from '@fragua/kernel';
import { z } from 'zod';

export const offers = economy.offers.stream;

const units = { offer: z.string(), quantity: z.int() };
const orderFields = { ...units, buyer: idSchema, exchange: z.string() };

/** `revision` is the one whose stock and limit allowed the sale. */
const offerSold = storedEvent('OfferSold', { ...orderFields, revision: z.int() });
export type OfferSold = z.infer<typeof offerSold>;

/** `undoes` is the purchase whose units come back. */
const salesEvents = [offerSold, storedEvent('OfferRestocked', { ...orderFields, undoes: z.string() })];

/** Units sold of one offer, through all of its revisions. Every sale appends here, so this stream guards the stock. */
export const sales: Aggregate<number, EventOf<typeof salesEvents>> = {
  name: 'sales',
  events: salesEvents,
  initial: 0,
  evolve: (sold, { type, quantity }) => sold + (type === 'OfferSold' ? quantity : -quantity),
};

const customerEvents = [storedEvent('OfferBought', units), storedEvent('OfferReturned', units)];

/** Units that one player has bought, by offer. Kept apart from the sales, which so stay small however many buy. */
export const customers: Aggregate<ReadonlyMap<string, number>, EventOf<typeof customerEvents>> = {
  name: 'customer',
  events: customerEvents,
  initial: new Map(),
  evolve: (bought, { type, offer, quantity }) =>
    new Map(bought).set(offer, (bought.get(offer) ?? 0) + (type === 'OfferBought' ? quantity : -quantity)),
};

/** An offer as one buyer meets it. */
export interface Counter {
  readonly entry: Entry<Offer>;
  readonly sold: number;
  readonly bought: number;
  readonly timeZone: string;
}

export interface Order {
  readonly buyer: PlayerId;
  readonly quantity: number;
  readonly exchange: string;
}

export function whyClosed(
  { definition: offer, retired }: Entry<Offer>,
  timeZone: string,
  now: Instant,
): Refusal | undefined {
  const item = itemAsset(offer.itemKey);
  if (retired || (offer.roleOnly && !offer.role_id)) return refuse('offer_unavailable', { item, reason: 'not_sold' });
  if (!offer.enabled) return refuse('offer_unavailable', { item, reason: 'disabled' });
  const { start, end } = windowOf(offer, timeZone);
  if (start !== null && now < start)
    return refuse('offer_unavailable', { item, reason: 'not_started', at: start, timeZone });
  if (end !== null && now > end) return refuse('offer_unavailable', { item, reason: 'ended', at: end, timeZone });
  return undefined;
}

export function unitPrice({ price, metadata }: Offer): Goods {
  // In whole numbers, as 10 × (1 − 0.7) is a little over 3 in floating point and would round up to 4.
  const share = BigInt(Math.round((100 - metadata.discount) * 1e6));
  const discounted = (amount: number): number => Number((BigInt(amount) * share + 99_999_999n) / 100_000_000n);
  return goodsOf({ coins: discounted(price.coins), gems: discounted(price.gems), items: price.items });
}

export function unitGoods({ itemKey, roleOnly, metadata: { bundle } }: Offer): Goods {
  if (roleOnly) return [];
  const keys = bundle.includes(itemKey) ? bundle : [itemKey, ...bundle];
  return sumGoods(keys.map((key) => ({ asset: itemAsset(key), quantity: 1 })));
}

export function stockLeft({ entry, sold }: Counter): number {
  return Math.max(0, (entry.definition.stock ?? Infinity) - sold);
}

export function limitLeft({ entry, bought }: Counter): number {
  return Math.max(0, (entry.definition.perUserLimit ?? Infinity) - bought);
}

export function whyNotSell(counter: Counter, quantity: number, now: Instant): Refusal | undefined {
  const { itemKey, perUserLimit } = counter.entry.definition;
  const item = itemAsset(itemKey);
  const closed = whyClosed(counter.entry, counter.timeZone, now);
  if (closed) return closed;
  if (quantity > stockLeft(counter)) return refuse('sold_out', { item, left: stockLeft(counter) });
  if (quantity > limitLeft(counter))
    return refuse('limit_reached', { item, limit: perUserLimit ?? 0, left: limitLeft(counter) });
  return undefined;
}

export function sell(counter: Counter, order: Order, now: Instant): Decision<OfferSold> {
  const { key: offer, revision } = counter.entry;
  return whyNotSell(counter, order.quantity, now) ?? accept({ type: 'OfferSold', offer, revision, ...order });
}
