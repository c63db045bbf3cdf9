import { itemAssetSchema, pageFields, pagingFields, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';
import { processSchema } from './jobs';
import { mutationTermsSchema } from './mutating';

/** The most ways of each kind that one recipe shows. */
export const MAX_WAYS = 5;

export const recipe = contracts.query('recipe', {
  summary: 'What the workshop can do with an item, and how it makes it.',
  access: 'guild',
  input: z.object({ item: typedNameSchema }),
  reply: z.object({
    item: itemAssetSchema,
    processes: z.array(processSchema).describe(`Crafting it, smelting it, and up to ${MAX_WAYS} smelts that yield it.`),
    mutations: z.array(mutationTermsSchema).describe(`Up to ${MAX_WAYS}, from it or to it.`),
    moreMutations: z.int(),
    batches: z.int().describe('How many batches the asking player has crafted or smelted.'),
  }),
  refusals: ['unknown_item', 'ambiguous', 'not_craftable'],
});

export const recipes = contracts.query('recipes', {
  summary: 'Everything that can be crafted or smelted, the lowest level first.',
  access: 'guild',
  input: z.object(pagingFields),
  reply: z.object({ ...pageFields(processSchema), total: z.int() }),
});
