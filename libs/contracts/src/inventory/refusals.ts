import { itemAssetSchema } from '@fragua/kernel';
import { z } from 'zod';
import { tradeSchema } from './shapes';

export const inventoryRefusals = {
  not_openable: z.object({ item: itemAssetSchema }),
  /** No trade is waiting for this player: there never was one, or it has lapsed or been answered. */
  no_trade: z.object({}),
  /** More than one trade could be meant; these are the ones that are open. */
  which_trade: z.object({ trades: z.array(tradeSchema) }),
};
