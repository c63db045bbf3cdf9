import { itemAssetSchema } from '@fragua/kernel';
import { z } from 'zod';

export const inventoryRefusals = {
  not_openable: z.object({ item: itemAssetSchema }),
  /** No trade is waiting for this player: there never was one, or it has lapsed or been answered. */
  no_trade: z.object({}),
};
