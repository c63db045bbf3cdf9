import { assetSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';

export const spentSchema = z.object({
  player: playerSchema,
  asset: assetSchema,
  needed: z.int(),
  held: z.int(),
  /** Copies that the player has, but with other wear than those that they got. */
  others: z.int(),
});
export type Spent = z.infer<typeof spentSchema>;

export const importedBalanceSchema = z.object({ player: playerSchema, coins: z.int(), gems: z.int() });
