import { z } from 'zod';
import { brokenRule, chanceSchema, countSchema, itemCountsSchema, keySchema, MAX_CONTENT_LEVEL } from './fields';

export const mutationRequirementsSchema = z.object({
  items: itemCountsSchema.prefault({}).describe('Items spent, by key.'),
  coins: countSchema.default(0).describe('Coins spent.'),
  gems: countSchema.default(0).describe('Gems spent.'),
  level: z.int().min(0).max(MAX_CONTENT_LEVEL).default(1).describe('The player level needed.'),
});

export const mutationSchema = z
  .object({
    from_item: keySchema.describe('The item that is changed.'),
    to_item: keySchema.describe('What it becomes.'),
    requirements: mutationRequirementsSchema.prefault({}).describe('The cost, which is spent even on a failure.'),
    success_rate: chanceSchema.default(1).describe('The chance that it succeeds.'),
    keep_on_fail: z.boolean().default(false).describe('Whether a failure leaves the player the item.'),
  })
  .refine((mutation) => mutation.from_item !== mutation.to_item, brokenRule('same_item', 'to_item'));
export type Mutation = z.infer<typeof mutationSchema>;
export type MutationInput = z.input<typeof mutationSchema>;

/** A mutation is known by its two items, as `from>to`. No key holds a `>`, so no two pairs share one. */
export function mutationKey(mutation: Pick<Mutation, 'from_item' | 'to_item'>): string {
  return `${mutation.from_item}>${mutation.to_item}`;
}
