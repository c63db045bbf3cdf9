import { itemAssetSchema } from '@fragua/kernel';
import { z } from 'zod';

export const economyRefusals = {
  /** `at` is when the window opens, or when it closed. */
  offer_unavailable: z.object({
    item: itemAssetSchema,
    reason: z.enum(['not_sold', 'disabled', 'not_started', 'ended']),
    at: z.number().optional(),
    timeZone: z.string().optional(),
  }),
  /** `market` when it is players' listings that are short, and not the shop. */
  sold_out: z.object({ item: itemAssetSchema, left: z.int(), market: z.literal(true).optional() }),
  limit_reached: z.object({ item: itemAssetSchema, limit: z.int(), left: z.int() }),
  not_sellable: z.object({ item: itemAssetSchema }),
};
