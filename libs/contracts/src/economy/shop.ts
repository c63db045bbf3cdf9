import {
  amountSchema,
  goodsSchema,
  itemAssetSchema,
  pageFields,
  pagingFields,
  playerSchema,
  typedNameSchema,
} from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

export const soldRoleSchema = z.object({
  id: z.string().describe('A Discord role.'),
  name: z.string().optional().describe("Only in a player's own shop, and where the bot knows it."),
  seconds: z.int().nullable().describe('How long it lasts once granted, on top of any time left; null is for good.'),
});
export type SoldRole = z.infer<typeof soldRoleSchema>;

export const listingSchema = z.object({
  offer: z.string(),
  item: itemAssetSchema,
  /** What one unit gives. */
  goods: goodsSchema,
  price: goodsSchema,
  /** The price before the discount. */
  fullPrice: goodsSchema,
  discount: z.number(),
  featured: z.boolean(),
  event: z.string().nullable(),
  endsAt: z.number().nullable(),
  stockLeft: z.int().nullable(),
  limit: z.int().nullable(),
  /** Units that the asking player has bought. */
  bought: z.int(),
  role: soldRoleSchema.optional().describe('What one unit gives besides its goods, which may then be none.'),
});
export type Listing = z.infer<typeof listingSchema>;

export const shop = contracts.query('shop', {
  summary: 'The offers that are open now, the featured ones first.',
  access: 'guild',
  input: z.object({
    ...pagingFields,
    item: z.string().optional().describe('Only offers that give the item with this key.'),
  }),
  reply: z.object({ ...pageFields(listingSchema), total: z.int(), timeZone: z.string() }),
});

const purchase = z.object({
  exchange: z.string(),
  offer: z.string(),
  quantity: z.int(),
  paid: goodsSchema,
  received: goodsSchema,
  role: soldRoleSchema.optional(),
});

export const buy = contracts.command('buy', {
  summary: 'Buys from the shop, whole or not at all.',
  access: 'player',
  contended: true,
  input: z
    .object({
      item: typedNameSchema.optional().describe("An item's key or name, or an offer's id."),
      offer: typedNameSchema.optional().describe("An offer's id."),
      quantity: amountSchema.default(1),
      bought: z.int().min(0).optional().describe('Refuses as stale unless the player has bought this many so far.'),
    })
    .refine(({ item, offer }) => (item === undefined) !== (offer === undefined), 'name either an item or an offer'),
  reply: purchase,
  refusals: [
    'unknown_item',
    'unknown_offer',
    'ambiguous',
    'offer_unavailable',
    'sold_out',
    'limit_reached',
    'not_enough',
    'bag_full',
    'balance_limit',
    'stale',
    'role_held',
    'role_unavailable',
  ],
});

const sale = z.object({ exchange: z.string(), sold: goodsSchema, received: goodsSchema });

export const sell = contracts.command('sell', {
  summary: 'Sells items for a share of their value, the most worn copies first.',
  access: 'player',
  input: z.object({ item: typedNameSchema, quantity: amountSchema.default(1) }),
  reply: sale,
  refusals: ['unknown_item', 'ambiguous', 'key_item', 'not_sellable', 'not_enough', 'balance_limit'],
});

export const purchaseMade = contracts.event(
  'purchase_made',
  'A player bought from the shop.',
  purchase.extend({ player: playerSchema }),
);
export const saleMade = contracts.event(
  'sale_made',
  'A player sold to the shop.',
  sale.extend({ player: playerSchema }),
);
