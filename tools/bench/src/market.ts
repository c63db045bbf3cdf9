import { economy, inventory } from '@fragua/contracts';
import { forEachOf, type Operation } from './measure';
import type { Services } from './services';

const WARES = 20;

/** Fills a guild's market, and gives the reads of a page of it. The guild must have the items `item_0` and on. */
export async function marketPages(
  services: Services,
  guild: string,
  listings: number,
): Promise<Record<string, Operation>> {
  const each = inventory.MAX_LISTINGS;
  await forEachOf(Math.ceil(listings / each), 128, async (seller) => {
    const [player, item] = [`s${seller}`, `item_${seller % WARES}`];
    await services.call(economy.grant, guild, { player, items: { [item]: each } });
    for (let n = 0; n < each; n++)
      await services.call(inventory.createListing, guild, { item, price: 1 + ((seller * 31 + n * 97) % 1000) }, player);
  });
  return {
    market: () => services.call(inventory.listings, guild, { limit: 10 }),
    marketItem: () => services.call(inventory.listings, guild, { item: 'item_7', limit: 10 }),
    // Halfway through, as `next` would name it.
    marketDeepPage: () => services.call(inventory.listings, guild, { cursor: '-500:0', limit: 10 }),
    marketNewest: () => services.call(inventory.newestListings, guild, { limit: 10 }),
  };
}
