import { inventory } from '@fragua/contracts';
import { GUILD, PLAYER, type Route, shortcut } from '@fragua/gateway/http';

const LISTING = `${PLAYER}/listings/{id}`;
const tag = 'market';
const fromPath = { listing: 'id' } as const;

export const marketRoutes: readonly Route[] = [
  shortcut('listListings', `${GUILD}/listings`, inventory.listings, { tag }),
  shortcut('listOwnListings', `${PLAYER}/listings`, inventory.stall, { tag }),
  shortcut('createListing', `${PLAYER}/listings`, inventory.createListing, {
    tag,
    example: { item: 'madera', quantity: 5, price: 12 },
  }),
  shortcut('buyListing', `${LISTING}/purchases`, inventory.buyListing, { tag, fromPath, example: { quantity: 1 } }),
  shortcut('withdrawListing', LISTING, inventory.withdrawListing, { tag, fromPath, method: 'DELETE' }),
];
