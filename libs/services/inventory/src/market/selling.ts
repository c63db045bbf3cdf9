import { allowanceOf, inventory, refuse, shareOf, whyLocked } from '@fragua/contracts';
import {
  type Answer,
  done,
  type ExchangeKind,
  type Goods,
  handle,
  hold,
  MAX_BALANCE,
  quantityOf,
  readCatalogue,
  readSettings,
  type Work,
} from '@fragua/kernel';
import type { z } from 'zod';
import { whyOverLimit, worthOf } from '../allowance';
import { copiesOf, pick, readBag } from '../bag';
import { items } from '../items';
import { feeOn, listings, type ListingTerms, sellersPart, shown } from './listing';
import { stalls, whyStallIsFull } from './stall';
import { durabilityOf, findWare, whyUnmarketable } from './wares';
import { expiry } from './withdrawing';

/** Short enough to type. A letter goes in front, so that an id never reads as an amount. */
const ID_LENGTH = 6;

/** The bag is here too, so it is decided in the transaction that opens it, on the streams that its quote read. */
export const listing: ExchangeKind<ListingTerms & { id: string }> = {
  name: 'listing',
  async decide(work, deal) {
    const { id, ...terms } = deal.terms;
    const held = hold(deal, terms.seller);
    (await work.load(listings, id)).append({ type: 'ListingOpened', ...terms, ...held });
    (await work.load(stalls, terms.seller)).append({ type: 'StallStocked', listing: id });
    work.schedule(expiry, { id }, terms.expiresAt);
    const [goods, exchange] = [held.gained, deal.id];
    const quantity = quantityOf(goods, terms.item);
    work.announce(inventory.listingOpened, { exchange, listing: id, ...terms, quantity, goods });
    return done({});
  },
};

async function unusedId(work: Work): Promise<string> {
  for (;;) {
    const id = `m${work.newId().slice(-ID_LENGTH)}`;
    if (!(await work.load(listings, id, { likelyNew: true })).state) return id;
  }
}

async function quoteListing(
  work: Work,
  { item: name, quantity: amount, price, wear }: z.output<typeof inventory.createListing.input>,
): Promise<Answer<{ terms: ListingTerms; goods: Goods; held: Goods }>> {
  const seller = work.player;
  const found = await findWare(work, name);
  if (found.status === 'refused') return found;
  const item = found.data;
  const obstacle =
    (await whyLocked(work, seller)) ??
    (await whyUnmarketable(work, item)) ??
    whyStallIsFull(await work.read(stalls, seller));
  if (obstacle) return obstacle;
  const bag = await readBag(work, seller);
  const held = copiesOf(bag, item);
  const fitting = held.filter((lot) => lot.wear === (wear ?? lot.wear));
  const share = shareOf(seller, item, amount, quantityOf(fitting, item));
  if (share.status === 'refused') return share;
  const max = Math.floor(MAX_BALANCE / price);
  if (share.data > max) return refuse('invalid_amount', { max });
  const picked = pick(seller, bag, [{ asset: item, quantity: share.data, wear }]);
  if (picked.status === 'refused') return picked;
  // The seller is shown this fee, so a later change of the setting leaves it be.
  const { marketFee: feePercent } = await readSettings(work, inventory.settings);
  const today = await allowanceOf(work);
  const charge = today && { unitCharge: { ...today, value: worthOf(await readCatalogue(work, items), item) } };
  const terms = { seller, item, price, feePercent, expiresAt: work.now + inventory.LISTING_LIFE, ...charge };
  return done({ terms, goods: picked.data, held });
}

export const sellingHandlers = [
  handle(inventory.previewListing, async (work, input) => {
    const quote = await quoteListing(work, input);
    if (quote.status === 'refused') return quote;
    const { terms, goods, held } = quote.data;
    const over = await whyOverLimit(work, [sellersPart({ ...terms, held: goods })]);
    if (over) return over;
    const { item, price, feePercent } = terms;
    const fee = feeOn(price * quantityOf(goods, item), feePercent);
    return done({ item, goods, fee, feePercent, held, ...durabilityOf(await readCatalogue(work, items), item) });
  }),

  handle(inventory.createListing, async (work, input) => {
    const quote = await quoteListing(work, input);
    if (quote.status === 'refused') return quote;
    const { terms, goods } = quote.data;
    const id = await unusedId(work);
    const takes = [sellersPart({ ...terms, held: goods.map((lot) => ({ wear: 0, ...lot })) })];
    return done({
      ...shown(id, { ...terms, held: goods }),
      ...durabilityOf(await readCatalogue(work, items), terms.item),
      exchange: work.open(listing, { takes, terms: { id, ...terms } }),
    });
  }),
];
