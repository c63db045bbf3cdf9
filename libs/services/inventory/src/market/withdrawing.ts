import { inventory, refuse } from '@fragua/contracts';
import {
  done,
  type ExchangeKind,
  handle,
  type PlayerId,
  release,
  releaseWithin,
  type Release,
  type Timer,
  type Work,
} from '@fragua/kernel';
import { type Listing, listings, sellersPart, unitsOf } from './listing';
import { stalls } from './stall';

/** The bag is here too, so it closes in the transaction that opens it. What goes back lands even in a full bag. */
export const delisting: ExchangeKind<{ why: inventory.Withdrawal }> = { name: 'delisting' };

export async function endListing(
  work: Work,
  id: string,
  listing: Listing,
  why: inventory.Withdrawal,
  out: Release,
): Promise<void> {
  const { seller, item, price, held: goods } = listing;
  (await work.load(listings, id)).append({ type: 'ListingWithdrawn', seller, why, ...out });
  (await work.load(stalls, seller)).append({ type: 'StallCleared', listing: id });
  const about = { exchange: out.exchange, listing: id, seller, item, quantity: unitsOf(listing), goods, price };
  work.announce(inventory.listingWithdrawn, { ...about, why });
}

async function withdraw(work: Work, id: string, listing: Listing, why: inventory.Withdrawal): Promise<string> {
  const out = release(work, listing.held, delisting, { pays: [sellersPart(listing)], terms: { why } });
  await endListing(work, id, listing, why, out);
  return out.exchange;
}

export async function openListingsOf(
  work: Work,
  players: readonly PlayerId[],
): Promise<{ id: string; listing: Listing }[]> {
  const ids = (await Promise.all([...new Set(players)].map((player) => work.read(stalls, player)))).flat();
  const found = await Promise.all(ids.map(async (id) => ({ id, listing: await work.read(listings, id) })));
  return found.flatMap(({ id, listing }) => (listing?.held.length ? [{ id, listing }] : []));
}

export const expiry: Timer<{ id: string }> = {
  name: 'listing-expiry',
  async fire(work, { id }) {
    const listing = await work.read(listings, id);
    if (listing && listing.held.length > 0) await withdraw(work, id, listing, 'expired');
  },
};

export const withdrawingHandlers = [
  handle(inventory.withdrawListing, async (work, { listing: id }) => {
    const listing = await work.read(listings, id);
    if (!listing) return refuse('unknown_listing', { listing: id });
    const { seller, held: goods } = listing;
    const own = seller === work.player;
    if (!own && work.actor.role === 'player') return refuse('not_seller', { listing: id });
    if (goods.length === 0) return refuse('listing_ended', { listing: id });
    const exchange = await withdraw(work, id, listing, own ? 'cancelled' : 'removed');
    return done({ exchange, listing: id, seller, goods });
  }),

  handle(inventory.closeStalls, async (work, { players, why }) => {
    const open = await openListingsOf(work, players);
    if (open.length === 0) return done({ withdrawn: 0 });
    // A command opens one exchange, so all share it.
    const gives = open.map(({ listing }) => sellersPart(listing));
    const deal = { id: work.open(delisting, { gives, terms: { why } }), cause: delisting.name };
    for (const { id, listing } of open)
      await endListing(work, id, listing, why, releaseWithin(deal, listing.held, listing.held));
    return done({ withdrawn: open.length });
  }),
];
