import { z } from 'zod';
import { raritySchema } from './rarity';

export const MAX_CHEST_ROLLS = 100;
/** Of all the chests that one command opens. */
export const MAX_ROLLS_AT_ONCE = 20_000;

export const chestRollsSchema = z.int().min(1).max(MAX_CHEST_ROLLS);

export const guaranteeSchema = z.object({
  rarity: raritySchema.describe('This one, or a higher one.'),
  every: z.int().min(1).max(10_000).describe('The most openings that it takes.'),
});
export type Guarantee = z.infer<typeof guaranteeSchema>;
