import { chatHintsSchema, goodsSchema, namedSchema, playerSchema, typedNameSchema } from '@fragua/kernel';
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

const deliveryFields = {
  player: playerSchema,
  /** Given for a command from chat, which is then sent labels and has its rival names heeded. */
  chat: chatHintsSchema.optional(),
};

/** The labels count what the player will hold afterwards. */
const deliverySchema = z.object({ labels: z.array(itemLabelSchema).optional() });
export type Delivery = z.infer<typeof deliverySchema>;

export const checkDelivery = contracts.query('checkDelivery', {
  summary: 'Whether new items can be had: each is defined and not retired, and they fit once `removing` has left.',
  access: 'service',
  input: z.object({
    ...deliveryFields,
    adding: goodsSchema,
    removing: goodsSchema.default([]),
    mustFit: z.boolean().default(true),
  }),
  reply: deliverySchema,
  refusals: ['unknown_item', 'ambiguous', 'bag_full', 'balance_limit'],
});

export const findDeliverable = contracts.query('findDeliverable', {
  summary:
    'Finds an item by key or name, retired or not, and checks the delivery of so many of it in the same request.',
  access: 'service',
  input: z.object({ ...deliveryFields, name: typedNameSchema, quantity: z.int().min(1) }),
  /** `delivery` is null where `checkDelivery` would refuse. */
  reply: namedSchema.extend({ delivery: deliverySchema.nullable() }),
  refusals: ['unknown_item', 'ambiguous'],
});

export const fightItems = contracts.query('fightItems', {
  summary: 'The definitions of the gear that is worn, and which of the possible drops are undefined or retired.',
  access: 'service',
  input: z.object({ worn: z.array(z.string()), drops: z.array(z.string()) }),
  reply: z.object({ worn: z.array(itemSchema), unobtainable: z.array(z.string()) }),
});
