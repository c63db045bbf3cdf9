import { contentKind, fieldsAt } from '@fragua/kernel';
import { z } from 'zod';
import {
  brokenRule,
  chanceSchema,
  countSchema,
  ITEM_KEY,
  itemCountsSchema,
  keySchema,
  MAX_CONTENT_LEVEL,
} from './fields';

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

export const mutationKind = contentKind({
  name: 'mutation',
  owner: 'crafting',
  summary: 'Ways to turn one item into another.',
  noun: { en: 'Mutation', es: 'Mutación' },
  schema: mutationSchema,
  identify: (mutation) => ({ key: mutationKey(mutation), name: `${mutation.from_item} > ${mutation.to_item}` }),
  keyFields: ['from_item', 'to_item'],
  telltales: ['from_item', 'to_item'],
  standIns: { from_item: 'new.from', to_item: 'new.to' },
  blank: {},
  groups: [
    [
      {
        name: 'base',
        path: [],
        json: 'patch',
        fields: fieldsAt([], { from_item: ITEM_KEY, to_item: ITEM_KEY, success_rate: 'chance', keep_on_fail: 'flag' }),
      },
      {
        name: 'requirements',
        path: ['requirements'],
        fields: [
          { name: 'cost', path: ['requirements'], is: 'cost' },
          { name: 'minPlayerLevel', path: ['requirements', 'level'], is: 'number' },
        ],
      },
    ],
  ],
});
