import {
  amountSchema,
  DAY,
  goodsSchema,
  idSchema,
  itemAssetSchema,
  MAX_BALANCE,
  pageFields,
  pagingFields,
  playerSchema,
  quantitySchema,
  typedNameSchema,
} from '@fragua/kernel';
import { z } from 'zod';
import { TRANSFER_REFUSALS } from '../transfer-refusals';
import { contracts } from './contracts';

export const LISTING_LIFE = 7 * DAY;
/** Of one player at a time. */
export const MAX_LISTINGS = 10;
/** How many listings one purchase by name draws on. */
export const MAX_FILLS = 25;
export const RECENT_SALES = 20;
export const MAX_SELLERS = 100;

const listingId = idSchema.describe("The listing's id.");
const price = quantitySchema.describe('Coins for one unit.');
const fee = z.int().describe('Coins that are destroyed, out of what the buyer pays.');

export const listingSchema = z.object({
  id: z.string(),
  seller: playerSchema,
  item: z.string(),
  asset: itemAssetSchema,
  quantity: z.int().describe('What is unsold.'),
  price,
  wear: z.int().optional().describe('Durability points that its most worn copy has lost. Absent if none is worn.'),
  copies: goodsSchema.describe('What is unsold, in the order in which it sells: the most worn first.'),
  maxDurability: z.int().optional(),
  feePercent: z.int().describe("The guild's `marketFee` when it was listed."),
  expiresAt: z.number(),
});
export type Listing = z.infer<typeof listingSchema>;

/** What one purchase takes from one listing. */
export const fillSchema = z.object({ listing: z.string(), seller: playerSchema, goods: goodsSchema, price, fee });
export type Fill = z.infer<typeof fillSchema>;

const billSchema = z.object({
  item: itemAssetSchema,
  goods: goodsSchema,
  total: z.int().describe('Coins that the buyer pays.'),
  fills: z.array(fillSchema),
});
export type Bill = z.infer<typeof billSchema>;

const saleTerms = z.object({
  item: typedNameSchema,
  quantity: amountSchema.default(1),
  price,
  wear: z.int().nonnegative().optional().describe('Only copies with this wear. Left out, the most worn go first.'),
});
const listingRefusals = [
  'unknown_item',
  'ambiguous',
  'key_item',
  'not_enough',
  'too_many_listings',
  ...TRANSFER_REFUSALS,
] as const;

export const previewListing = contracts.query('previewListing', {
  summary: 'Which copies a listing would hold, and its fee if they sold at once.',
  access: 'player',
  input: saleTerms,
  reply: z.object({
    item: itemAssetSchema,
    goods: goodsSchema,
    fee,
    feePercent: z.int(),
    held: goodsSchema.describe("All the player's copies, the least worn first."),
    maxDurability: z.int().optional(),
  }),
  refusals: listingRefusals,
});

export const createListing = contracts.command('createListing', {
  summary: 'Puts items on the market for 7 days. They leave the bag.',
  access: 'player',
  input: saleTerms,
  reply: listingSchema.extend({ exchange: z.string() }),
  refusals: listingRefusals,
});

export const listings = contracts.query('listings', {
  summary: 'What is on the market, the cheapest first, and at one price the oldest.',
  access: 'guild',
  input: z.object({ item: typedNameSchema.optional().describe('Only this one.'), ...pagingFields }),
  reply: z.object({ ...pageFields(listingSchema), item: itemAssetSchema.optional() }),
  refusals: ['unknown_item', 'ambiguous'],
});

export const newestListings = contracts.query('newestListings', {
  summary: 'What is on the market, the latest first.',
  access: 'guild',
  input: z.object(pagingFields),
  reply: z.object(pageFields(listingSchema)),
});

export const stall = contracts.query('stall', {
  summary: 'What one player has on the market, the oldest first.',
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object({ ...pageFields(listingSchema), total: z.int() }),
});

const wish = z.object({
  item: typedNameSchema.describe("An item, for its cheapest unworn copies of other players; or a listing's id."),
  quantity: amountSchema.default(1).describe('`all` and `half` are shares of what is on sale.'),
});
const buyingRefusals = [
  'invalid_target',
  'sold_out',
  'key_item',
  'not_enough',
  'bag_full',
  'balance_limit',
  ...TRANSFER_REFUSALS,
] as const;
const purchased = billSchema.extend({ exchange: z.string() });

export const previewMarketPurchase = contracts.query('previewMarketPurchase', {
  summary: 'What a purchase on the market would bring and cost now.',
  access: 'player',
  input: wish,
  reply: billSchema.extend({ listing: z.string().optional(), maxDurability: z.int().optional() }),
  refusals: ['unknown_item', 'ambiguous', ...buyingRefusals],
});

export const buyListing = contracts.command('buyListing', {
  summary: "Buys part or all of another player's listing.",
  access: 'player',
  input: z.object({ listing: listingId, quantity: amountSchema.default(1) }),
  reply: purchased,
  refusals: ['unknown_listing', ...buyingRefusals],
});

export const buyCheapest = contracts.command('buyCheapest', {
  summary: 'Buys the cheapest unworn copies of an item, from up to 25 listings: all that is asked for, or nothing.',
  access: 'player',
  input: z.object({
    item: typedNameSchema,
    quantity: quantitySchema.default(1),
    maxTotal: z.int().min(1).max(MAX_BALANCE).describe('The most coins to pay for all of them.'),
  }),
  reply: purchased,
  refusals: ['unknown_item', 'ambiguous', 'price_rose', ...buyingRefusals],
});

export const withdrawListing = contracts.command('withdrawListing', {
  summary: 'Takes back what is unsold, even into a full bag.',
  access: 'player',
  right: 'money',
  input: z.object({ listing: listingId }),
  reply: z.object({ exchange: z.string(), listing: z.string(), seller: playerSchema, goods: goodsSchema }),
  refusals: ['unknown_listing', 'not_seller', 'listing_ended'],
});

export const closeStalls = contracts.command('closeStalls', {
  summary: 'Withdraws every listing of these players, who have been erased or whom staff have blocked.',
  access: 'service',
  input: z.object({
    players: z.array(playerSchema).max(MAX_SELLERS),
    why: z.enum(['erased', 'removed']).default('erased'),
  }),
  reply: z.object({ withdrawn: z.int() }),
});

export const pastSaleSchema = z.object({ at: z.number(), quantity: z.int(), price, wear: z.int().optional() });
export type PastSale = z.infer<typeof pastSaleSchema>;

export const marketPrices = contracts.query('marketPrices', {
  summary: "An item's last 20 sales on the market, the latest first.",
  access: 'guild',
  input: z.object({ item: typedNameSchema }),
  reply: z.object({
    item: itemAssetSchema,
    sales: z.array(pastSaleSchema),
    usual: z.int().nullable().describe('The median price of those among them that were of unworn copies.'),
    maxDurability: z.int().optional(),
  }),
  refusals: ['unknown_item', 'ambiguous'],
});

export const marketTotals = contracts.query('marketTotals', {
  summary: 'What the market holds in escrow.',
  access: 'admin',
  right: 'either',
  input: z.object({}),
  // A guild's totals can pass 2^53.
  reply: z.object({ listings: z.int(), units: z.number(), asking: z.number().describe('Coins, for all of it.') }),
});

const about = z.object({
  exchange: z.string(),
  listing: z.string(),
  seller: playerSchema,
  item: itemAssetSchema,
  quantity: z.int(),
  goods: goodsSchema.describe('The very copies.'),
  price,
});

export const listingOpened = contracts.event(
  'listing_opened',
  'A player put items on the market.',
  about.extend({ feePercent: z.int(), expiresAt: z.number() }),
);

export const listingSold = contracts.event(
  'listing_sold',
  'Units of a listing were sold, and the seller is paid. A purchase from several listings has one for each.',
  about.extend({ buyer: playerSchema, fee, left: z.int().describe('Units that the listing still has.') }),
);

export const withdrawalSchema = z.enum(['cancelled', 'expired', 'erased', 'removed', 'reset']);
export type Withdrawal = z.infer<typeof withdrawalSchema>;

export const listingWithdrawn = contracts.event(
  'listing_withdrawn',
  'What was unsold of a listing went back to its seller, or was destroyed by a reset.',
  about.extend({ why: withdrawalSchema.describe('`removed` is by an admin, or by a block.') }),
);
