import {
  amountSchema,
  goodsSchema,
  itemAssetSchema,
  ledgerLineSchema,
  pageFields,
  pagingFields,
  playerSchema,
  typedNameSchema,
} from '@fragua/kernel';
import { z } from 'zod';
import { itemTypeSchema, raritySchema } from '../content';
import { TRANSFER_REFUSALS } from '../transfer-refusals';
import { contracts } from './contracts';

export const itemFilterFields = {
  type: itemTypeSchema.optional(),
  rarity: raritySchema.optional(),
  tier: z.int().optional(),
};

const holdingSchema = z.object({
  item: z.string(),
  asset: itemAssetSchema,
  quantity: z.int(),
  /** For gear that wears: its copies by durability left, the best first. */
  copies: z.array(z.object({ durability: z.int(), maxDurability: z.int(), quantity: z.int() })).optional(),
});
export type Holding = z.infer<typeof holdingSchema>;

export const bag = contracts.query('bag', {
  summary: "What is in a player's bag. Worn gear is not.",
  access: 'guild',
  input: z.object({
    player: playerSchema,
    ...itemFilterFields,
    usable: z.boolean().optional().describe('True for only the consumables that have an effect.'),
    ...pagingFields,
  }),
  reply: z.object({ ...pageFields(holdingSchema), total: z.int(), slotsUsed: z.int(), slots: z.int() }),
});

export const give = contracts.command('give', {
  summary: 'Gives items to another player, the most worn copies first.',
  access: 'player',
  input: z.object({ to: playerSchema, item: typedNameSchema, quantity: amountSchema.default(1) }),
  reply: z.object({ exchange: z.string(), to: playerSchema, goods: goodsSchema }),
  refusals: [
    'unknown_item',
    'ambiguous',
    'invalid_target',
    'key_item',
    'not_enough',
    'bag_full',
    'balance_limit',
    ...TRANSFER_REFUSALS,
  ],
});

export const open = contracts.command('open', {
  summary: 'Consumes chests and rolls their loot.',
  access: 'player',
  input: z.object({ item: typedNameSchema, quantity: amountSchema.default(1) }),
  reply: z.object({ exchange: z.string(), opened: goodsSchema, loot: goodsSchema }),
  refusals: ['unknown_item', 'ambiguous', 'not_openable', 'not_enough'],
});

export const history = contracts.query('history', {
  summary: 'Gains and losses of items, the latest first. Only admins see those of another player.',
  access: 'guild',
  input: z.object({
    player: playerSchema,
    item: typedNameSchema.optional().describe('Only this one.'),
    ...pagingFields,
  }),
  reply: z.object(pageFields(ledgerLineSchema)),
  refusals: ['unknown_item', 'ambiguous'],
});

export const giftGiven = contracts.event(
  'gift_given',
  'One player gave items to another.',
  z.object({ exchange: z.string(), from: playerSchema, to: playerSchema, goods: goodsSchema }),
);

export const chestOpened = contracts.event(
  'chest_opened',
  'A player opened chests, and has the loot.',
  z.object({ exchange: z.string(), player: playerSchema, opened: goodsSchema, loot: goodsSchema }),
);
