import { inventory } from '@fragua/contracts';
import {
  done,
  handle,
  type Listed,
  type Page,
  pageOf,
  pageOfProjection,
  type Paging,
  type Projection,
  readCatalogue,
  type Work,
} from '@fragua/kernel';
import { items } from '../items';
import { byAge, byItem, byPrice, listings, pastSales, shown } from './listing';
import { stalls } from './stall';
import { durabilityOf, findWare } from './wares';

const ROWS_AT_A_TIME = 1000;

async function withDurability(work: Work, rows: readonly inventory.Listing[]): Promise<inventory.Listing[]> {
  const catalogue = await readCatalogue(work, items);
  return rows.map((row) => ({ ...row, ...durabilityOf(catalogue, row.asset) }));
}

/** A listing whose timer is late is left out, as it no longer sells. */
async function onSale(
  work: Work,
  projection: Projection<inventory.Listing>,
  group: string,
  paging: Paging,
): Promise<Page<inventory.Listing>> {
  const { rows, next } = await pageOfProjection(work, projection, group, paging);
  const open = rows.flatMap(({ data }) => (work.now < data.expiresAt ? data : []));
  return { rows: await withDurability(work, open), next };
}

/** Each sale counts once, however large, so that one sale between friends does not set it. Of two, the lower. */
export function usualPrice(sales: readonly inventory.PastSale[]): number | null {
  const prices = sales.flatMap(({ price, wear }) => (wear ? [] : price)).sort((a, b) => a - b);
  return prices[Math.floor((prices.length - 1) / 2)] ?? null;
}

export const browsingHandlers = [
  handle(inventory.listings, async (work, { item: name, ...paging }) => {
    if (name === undefined) return done(await onSale(work, byPrice, '', paging));
    const found = await findWare(work, name);
    if (found.status === 'refused') return found;
    return done({ ...(await onSale(work, byItem, found.data, paging)), item: found.data });
  }),

  handle(inventory.newestListings, async (work, paging) => done(await onSale(work, byAge, '', paging))),

  handle(inventory.stall, async (work, { player, ...paging }) => {
    const open = (await work.read(stalls, player)).map(async (id) => {
      const listing = await work.read(listings, id);
      return listing ? [shown(id, listing)] : [];
    });
    return done(pageOf(await withDurability(work, (await Promise.all(open)).flat()), paging));
  }),

  handle(inventory.marketPrices, async (work, { item: name }) => {
    const found = await findWare(work, name);
    if (found.status === 'refused') return found;
    const item = found.data;
    const sales = (await work.list(pastSales, { group: item, limit: inventory.RECENT_SALES })).map(({ data }) => data);
    return done({ item, sales, usual: usualPrice(sales), ...durabilityOf(await readCatalogue(work, items), item) });
  }),

  handle(inventory.marketTotals, async (work) => {
    const totals = { listings: 0, units: 0, asking: 0 };
    let after: Listed<unknown> | undefined;
    do {
      const rows: Listed<inventory.Listing>[] = await work.list(byPrice, { after, limit: ROWS_AT_A_TIME });
      for (const { data } of rows) {
        totals.listings++;
        totals.units += data.quantity;
        totals.asking += data.quantity * data.price;
      }
      after = rows[ROWS_AT_A_TIME - 1];
      if (after) await work.pause();
    } while (after);
    return done(totals);
  }),
];
