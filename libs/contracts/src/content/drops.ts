import { z } from 'zod';
import {
  brokenRule,
  chanceSchema,
  countSchema,
  DERIVED_DEFAULT,
  itemCountsSchema,
  keyedMap,
  keySchema,
  MAX_LIST,
  unitCountSchema,
  weightSchema,
} from './fields';

const UNSET = -1;

function withBounds<T extends { min: number; max: number }>(range: T): T {
  const min = range.min === UNSET ? Math.min(1, range.max === UNSET ? 1 : range.max) : range.min;
  return { ...range, min, max: range.max === UNSET ? min : range.max };
}

const bounds = {
  min: countSchema.default(UNSET).meta({ ...DERIVED_DEFAULT, description: 'The least. Defaults to 1.' }),
  max: countSchema.default(UNSET).meta({ ...DERIVED_DEFAULT, description: 'The most. Defaults to min.' }),
};

export const dropRangeSchema = z
  .object(bounds)
  .overwrite(withBounds)
  .refine(({ min, max }) => min <= max, brokenRule('invalid_range', 'max'));
export type DropRange = z.infer<typeof dropRangeSchema>;

export const itemDropSchema = z
  .object({ chance: chanceSchema.default(1).describe('0.3 means 30%.'), ...bounds })
  .overwrite(withBounds)
  .refine(({ min, max }) => min <= max, brokenRule('invalid_range', 'max'));

export const dropTableSchema = z
  .strictObject({
    coins: dropRangeSchema.nullable().default(null).describe('Coins, drawn evenly from the range.'),
    gems: dropRangeSchema.nullable().default(null).describe('Gems, drawn evenly from the range.'),
    items: keyedMap(itemDropSchema).prefault({}).describe('By item key. Each is rolled on its own.'),
  })
  .describe('A table: coins, gems and each item are rolled on their own.');
export type DropTable = z.infer<typeof dropTableSchema>;

export const DROP_TABLE_FIELDS: readonly string[] = Object.keys(dropTableSchema.shape);

export const dropMapSchema = itemCountsSchema
  .refine((map) => !DROP_TABLE_FIELDS.some((field) => field in map), brokenRule('reserved_key'))
  .describe('A simple map of item key to quantity: one entry is picked evenly.');

export const dropListSchema = z
  .array(
    z.object({
      itemKey: keySchema.describe('The item.'),
      qty: unitCountSchema.default(1).describe('How many.'),
      weight: weightSchema.default(1).describe('Relative to the other entries.'),
    }),
  )
  .max(MAX_LIST)
  .describe('A weighted list: one entry is picked by weight.');

export const dropsSchema = z.union([dropTableSchema, dropMapSchema, dropListSchema]);
export type Drops = z.infer<typeof dropsSchema>;

export function isDropTable(drops: Drops): drops is DropTable {
  return !Array.isArray(drops) && typeof drops.items === 'object';
}

/** The keys of the items that these drops name, each once. */
export function droppedItemKeys(drops: Drops | null): string[] {
  if (drops === null) return [];
  if (Array.isArray(drops)) return [...new Set(drops.map(({ itemKey }) => itemKey))];
  return Object.keys(isDropTable(drops) ? drops.items : drops);
}
