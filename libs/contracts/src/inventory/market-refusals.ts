import { itemAssetSchema } from '@fragua/kernel';
import { z } from 'zod';

const named = z.object({ listing: z.string() });

export const marketRefusals = {
  unknown_listing: named,
  /** It has sold out, expired or been withdrawn, so there is nothing to take back. */
  listing_ended: named,
  not_seller: named,
  too_many_listings: z.object({ limit: z.int() }),
  /** The units now cost `total`, which is more than the buyer agreed to. */
  price_rose: z.object({ item: itemAssetSchema, total: z.number(), maxTotal: z.int() }),
};
