import { goodsSchema, playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { itemSchema, itemTypeSchema, raritySchema } from '../content';
import { contracts } from './contracts';

export const MAX_LABELS = 500;

export const heldItemSchema = z.object({
  item: itemSchema,
  retired: z.boolean(),
  held: z.int(),
  /** The player's copies, the least worn first. Each has its `wear`, so it can be used as an exact take. */
  copies: goodsSchema,
});
export type HeldItem = z.infer<typeof heldItemSchema>;

export const findHeld = contracts.query('findHeld', {
  summary: 'Finds an item by key or name, retired or not, with what the player holds of it.',
  access: 'guild',
  input: z.object({ player: playerSchema, name: typedNameSchema }),
  reply: heldItemSchema,
  refusals: ['unknown_item', 'ambiguous'],
});

export const itemLabelSchema = z.object({
  key: z.string(),
  name: z.string(),
  icon: z.string().nullable(),
  type: itemTypeSchema,
  rarity: raritySchema,
  /** In coins. */
  value: z.int(),
  retired: z.boolean(),
  twin: z.boolean().optional().describe('Another item has the same name.'),
  opens: z.boolean().optional().describe('It is a chest, to be opened and not used.'),
  /** By the player named, or 0. */
  held: z.int(),
});
export type ItemLabel = z.infer<typeof itemLabelSchema>;

export const labels = contracts.query('labels', {
  summary: 'The names of items by key, and how many a player holds. Keys that were never defined are left out.',
  access: 'guild',
  input: z.object({ keys: z.array(z.string().max(200)).max(MAX_LABELS), player: playerSchema.optional() }),
  reply: z.object({ items: z.array(itemLabelSchema) }),
});

export const checkDelivery = contracts.query('checkDelivery', {
  summary: 'Whether new items can be had: each is defined and not retired, and they fit once `removing` has left.',
  access: 'service',
  input: z.object({
    player: playerSchema,
    adding: goodsSchema,
    removing: goodsSchema.default([]),
    mustFit: z.boolean().default(true),
  }),
  reply: z.object({}),
  refusals: ['unknown_item', 'bag_full', 'balance_limit'],
});
