import { inventory, refuse } from '@fragua/contracts';
import {
  type Aggregate,
  type Answer,
  type Charge,
  chargeSchema,
  done,
  type EventOf,
  type Goods,
  holdSchema,
  type Instant,
  itemAssetSchema,
  itemKeyOf,
  type PlayerId,
  playerSchema,
  projection,
  type ProjectionRow,
  quantityOf,
  type Refusal,
  releaseSchema,
  stillHeld,
  storedEvent,
  sumGoods,
  type Transfer,
} from '@fragua/kernel';
import { z } from 'zod';

export const listingTermsSchema = z.object({
  seller: playerSchema,
  item: itemAssetSchema,
  price: z.int(),
  feePercent: z.int(),
  expiresAt: z.number(),
  /** What each unit was charged to the seller's daily allowance, if there was one. */
  unitCharge: chargeSchema.optional(),
});
export type ListingTerms = z.infer<typeof listingTermsSchema>;

const listingEvents = [
  storedEvent('ListingOpened', { ...listingTermsSchema.shape, ...holdSchema.shape }),
  storedEvent('ListingSold', {
    seller: playerSchema,
    buyer: playerSchema,
    price: z.int(),
    fee: z.int(),
    ...releaseSchema.shape,
  }),
  storedEvent('ListingWithdrawn', { seller: playerSchema, why: inventory.withdrawalSchema, ...releaseSchema.shape }),
];

export interface Listing extends ListingTerms {
  /** The most worn first. With none left, it has ended. */
  readonly held: Goods;
}

/** Every listing, and by item: each ranked by its negated price. */
export const byPrice = projection<inventory.Listing>('listings');
export const byItem = projection<inventory.Listing>('item-listings');
/** By item, those without a worn copy. A purchase by name need not read past the others. */
export const unwornByItem = projection<Pick<inventory.Listing, 'id' | 'seller'>>('unworn-listings');
export const byAge = projection<inventory.Listing>('newest-listings');
/** By item, ranked by the time. */
export const pastSales = projection<inventory.PastSale>('market-sales');

const END_OF_TIME = 9e15;

/** Every purchase and withdrawal appends here, so two replicas cannot both move one unit. */
export const listings: Aggregate<Listing | null, EventOf<typeof listingEvents>> = {
  name: 'listing',
  events: listingEvents,
  initial: null,
  snapshotVersion: 2,
  evolve(listing, event) {
    if (event.type !== 'ListingOpened') return listing && { ...listing, held: stillHeld(listing.held, event.lost) };
    const { seller, item, price, feePercent, expiresAt, unitCharge, gained } = event;
    return {
      seller,
      item,
      price,
      feePercent,
      expiresAt,
      ...(unitCharge && { unitCharge }),
      held: mostWornFirst(gained),
    };
  },
  project({ id, version, at, event, state }) {
    if (!state) return [];
    const rows = shelved(id, state);
    if (event.type !== 'ListingSold') return rows;
    const sale = { at, quantity: quantityOf(event.lost, state.item), price: event.price, ...wearOf(event.lost) };
    const key = `${id}/${String(version).padStart(10, '0')}`;
    return [...rows, pastSales.put({ key, group: state.item, rank: at, data: sale })];
  },
};

function mostWornFirst(goods: Goods): Goods {
  return goods.toSorted((a, b) => (b.wear ?? 0) - (a.wear ?? 0));
}

function wearOf([first]: Goods): { wear?: number } {
  return first?.wear ? { wear: first.wear } : {};
}

export function unitsOf({ held, item }: Listing): number {
  return quantityOf(held, item);
}

/** What it holds, as it leaves its seller's bag or goes back there. */
export function sellersPart(listing: Listing): Transfer {
  const { seller: player, held: goods, unitCharge } = listing;
  const charge: Charge | undefined = unitCharge && { ...unitCharge, value: unitCharge.value * unitsOf(listing) };
  return charge ? { player, goods, charges: [charge] } : { player, goods };
}

export function shown(id: string, listing: Listing): inventory.Listing {
  const { seller, item: asset, price, feePercent, expiresAt, held: copies } = listing;
  const quantity = unitsOf(listing);
  return {
    id,
    seller,
    item: itemKeyOf(asset),
    asset,
    quantity,
    price,
    ...wearOf(copies),
    copies,
    feePercent,
    expiresAt,
  };
}

function shelved(id: string, listing: Listing): ProjectionRow[] {
  const { seller, item: group, price, expiresAt } = listing;
  // Rows of one rank are listed by falling key, which this makes the oldest first.
  const key = `${END_OF_TIME - Math.round(expiresAt)}/${id}`;
  if (listing.held.length === 0) return [byPrice, byItem, unwornByItem, byAge].map((each) => each.remove(key));
  const [data, rank] = [shown(id, listing), -price];
  return [
    byPrice.put({ key, rank, data }),
    byItem.put({ key, group, rank, data }),
    byAge.put({ key, rank: expiresAt, data }),
    ...(data.wear ? [] : [unwornByItem.put({ key, group, rank, data: { id, seller } })]),
  ];
}

/** Rounded up. A total times a percentage can pass 2^53. */
export function feeOn(total: number, percent: number): number {
  return Number((BigInt(total) * BigInt(percent) + 99n) / 100n);
}

/** It stops selling at its time, however late its timer runs. */
export function unitsOnSale(listing: Listing, now: Instant): number {
  return now < listing.expiresAt ? unitsOf(listing) : 0;
}

export function soldOut(item: Listing['item'], left: number): Refusal {
  return refuse('sold_out', { item, left, market: true });
}

/** What a purchase takes from one listing. The most worn copies go first, so nobody gets a worse one than was shown. */
export function fillFrom(
  id: string,
  listing: Listing,
  order: { readonly buyer: PlayerId; readonly quantity: number; readonly at: Instant },
): Answer<inventory.Fill> {
  const { seller, item, price, feePercent, held } = listing;
  if (order.buyer === seller) return refuse('invalid_target', { reason: 'self', listing: id });
  const left = unitsOnSale(listing, order.at);
  if (order.quantity > left) return soldOut(item, left);
  let needed = order.quantity;
  const goods = held.map((lot) => {
    const quantity = Math.min(needed, lot.quantity);
    needed -= quantity;
    return { ...lot, quantity };
  });
  return done({ listing: id, seller, goods: sumGoods(goods), price, fee: feeOn(price * order.quantity, feePercent) });
}
