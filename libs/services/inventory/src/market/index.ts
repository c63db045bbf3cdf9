import type { Service } from '@fragua/kernel';
import { browsingHandlers } from './browsing';
import { buyingHandlers } from './buying';
import { listings } from './listing';
import { marketPurchase } from './purchase';
import { listing, sellingHandlers } from './selling';
import { stalls } from './stall';
import { delisting, expiry, withdrawingHandlers } from './withdrawing';

export const market: Pick<Service, 'aggregates' | 'handlers' | 'exchanges' | 'timers'> = {
  aggregates: [listings, stalls],
  handlers: [...sellingHandlers, ...buyingHandlers, ...withdrawingHandlers, ...browsingHandlers],
  exchanges: [listing, marketPurchase, delisting],
  timers: [expiry],
};
