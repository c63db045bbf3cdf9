import { goodsSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';

export const tradeSchema = z.object({
  trade: z.string(),
  from: playerSchema,
  to: playerSchema,
  /** Gear is named copy by copy, with its wear, so that each side gets what it was shown. */
  offered: goodsSchema,
  wanted: goodsSchema,
  lapsesAt: z.number(),
});
export type Trade = z.infer<typeof tradeSchema>;
