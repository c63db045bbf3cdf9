import { inventory } from '@fragua/contracts';
import { goodsOf, type PlayerId, quantityOf } from '@fragua/kernel';
import { type Claim, moved, nothing } from './claims';
import { pay } from './dealings';
import type { Deed, Visit } from './visit';

function ware(visit: Visit): string {
  return visit.oneOf('ore', 'ore', 'coal', 'pick', 'dagger');
}

export function list(visit: Visit, item: string = ware(visit)): Promise<inventory.Listing | undefined> {
  const terms = { item, quantity: visit.amount(3), price: visit.oneOf(1, 7, 7, 19) };
  return visit.play(inventory.createListing, terms, ({ exchange, copies }) =>
    moved('listing', exchange, { player: visit.me, lost: copies }),
  );
}

function bought(
  buyer: PlayerId,
  { exchange, item, goods, total, fills }: inventory.Bill & { exchange: string },
): Claim[] {
  const sellers = fills.map(({ seller, goods: sold, price, fee }) => ({
    player: seller,
    gained: goodsOf({ coins: quantityOf(sold, item) * price - fee }),
  }));
  return moved('market', exchange, { player: buyer, lost: goodsOf({ coins: total }), gained: goods }, ...sellers);
}

function buyFrom(visit: Visit, listing: string): Promise<unknown> {
  return visit.play(inventory.buyListing, { listing, quantity: visit.amount(2) }, (bill) => bought(visit.me, bill));
}

function withdraw(visit: Visit, listing: string): Promise<unknown> {
  return visit.play(inventory.withdrawListing, { listing }, ({ exchange, goods }) =>
    moved('delisting', exchange, { player: visit.me, gained: goods }),
  );
}

async function buyByName(visit: Visit, item: string): Promise<unknown> {
  const quantity = visit.random.int(1, 4);
  const shown = await visit.look(inventory.previewMarketPurchase, { item, quantity });
  if (!shown) return undefined;
  return visit.play(inventory.buyCheapest, { item, quantity, maxTotal: shown.total }, (bill) => {
    if (bill.total > shown.total) throw new Error(`${bill.total} was paid where ${shown.total} was shown`);
    return bought(visit.me, bill);
  });
}

async function fightOverListing(visit: Visit): Promise<unknown> {
  const { id } = (await list(visit)) ?? {};
  if (id === undefined) return undefined;
  const purchase = (): Promise<unknown> => buyFrom(visit.theirs, id);
  const cancel = (): Promise<unknown> => withdraw(visit, id);
  const meanwhile = (): Promise<unknown> => visit.oneOf(purchase, cancel, cancel, () => pay(visit.theirs, 'all'))();
  return Promise.all([purchase(), meanwhile(), meanwhile()]);
}

export const MARKET: readonly Deed[] = [
  { name: 'list on the market', weight: 2, run: (visit) => Promise.all([list(visit), list(visit)]) },
  { name: 'fight over a listing', weight: 4, run: fightOverListing },
  {
    name: 'buy the cheapest',
    weight: 3,
    async run(visit) {
      const item = ware(visit);
      await list(visit.theirs, item);
      return Promise.all([buyByName(visit, item), buyByName(visit, item)]);
    },
  },
  {
    name: 'browse the market',
    weight: 2,
    async run(visit) {
      const listing = visit.random.pick((await visit.look(inventory.listings, {}))?.rows ?? []);
      return listing && (listing.seller === visit.me ? withdraw : buyFrom)(visit, listing.id);
    },
  },
  {
    name: 'change the fee',
    weight: 1,
    run: (visit) => visit.administer(inventory.settings.change, { marketFee: visit.oneOf(0, 5, 33, 100) }, nothing),
  },
];
