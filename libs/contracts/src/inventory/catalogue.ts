import { goodsSchema, itemAssetSchema, pageFields, pagingFields, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { dropOddsSchema, guaranteeSchema, itemSchema } from '../content';
import { itemFilterFields } from './bag';
import { contracts } from './contracts';

export const catalogue = contracts.query('catalogue', {
  summary: "The guild's items by name, with filters.",
  access: 'guild',
  input: z.object({ ...itemFilterFields, ...pagingFields }),
  reply: z.object({ ...pageFields(itemAssetSchema), total: z.int() }),
});

export const itemDescriptionSchema = z.object({
  asset: itemAssetSchema,
  item: itemSchema,
  retired: z.boolean(),
  recipe: goodsSchema,
  smeltsInto: itemAssetSchema.nullable(),
  /** The real odds of opening it. */
  loot: z.array(dropOddsSchema),
  rolls: z.int().optional().describe('Of one opening, if more than one.'),
  guarantee: guaranteeSchema.optional().describe('Left out if nothing in the loot can meet it.'),
  smeltedFrom: z.array(itemAssetSchema),
  foundIn: z.array(z.object({ chest: itemAssetSchema, chance: z.number() })),
  ingredientOf: z.array(itemAssetSchema),
});
export type ItemDescription = z.infer<typeof itemDescriptionSchema>;

export const describeItem = contracts.query('describeItem', {
  summary: 'One item, with up to 25 of each kind of item that it comes from or goes into.',
  access: 'guild',
  input: z.object({ name: typedNameSchema }),
  reply: itemDescriptionSchema,
  refusals: ['unknown_item', 'ambiguous'],
});
