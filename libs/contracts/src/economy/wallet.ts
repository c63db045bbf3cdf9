import {
  amountSchema,
  assetSchema,
  bySchema,
  goodsSchema,
  ledgerLineSchema,
  MAX_AMOUNT,
  pageFields,
  pagingFields,
  playerSchema,
} from '@fragua/kernel';
import { z } from 'zod';
import { itemCountsSchema } from '../content';
import { TRANSFER_REFUSALS } from '../transfer-refusals';
import { contracts } from './contracts';
import { reasonSchema as reason } from './undo';

export const currencySchema = z.enum(['coins', 'gems']);
export type Currency = z.infer<typeof currencySchema>;

export const wallet = contracts.query('wallet', {
  summary: "A player's coins and gems.",
  access: 'guild',
  input: z.object({ player: playerSchema }),
  reply: z.object({ coins: z.int(), gems: z.int() }),
});

export const checkCeiling = contracts.query('checkCeiling', {
  summary: "Whether a player's wallet can take these goods without passing the highest balance.",
  access: 'service',
  input: z.object({ player: playerSchema, adding: goodsSchema }),
  reply: z.object({}),
  refusals: ['balance_limit'],
});

export const daily = contracts.command('daily', {
  summary: "Claims today's reward.",
  access: 'player',
  input: z.object({}),
  reply: z.object({ coins: z.int(), gems: z.int(), streak: z.int(), nextAt: z.number() }),
  refusals: ['cooldown'],
});

export const nextDaily = contracts.query('nextDaily', {
  summary: 'How long a player must wait for the daily reward.',
  access: 'guild',
  input: z.object({ player: playerSchema }),
  reply: z.object({
    seconds: z.int().describe('0 when it can be claimed.'),
    streak: z.int().describe('As of the last claim.'),
  }),
});

export const rewardMessage = contracts.command('rewardMessage', {
  summary: 'Pays the coins for chatting, if the guild has them on.',
  access: 'service',
  input: z.object({ player: playerSchema }),
  reply: z.object({ coins: z.int() }),
  refusals: ['cooldown'],
});

export const pay = contracts.command('pay', {
  summary: 'Pays coins or gems to another player.',
  access: 'player',
  input: z.object({ to: playerSchema, amount: amountSchema, currency: currencySchema.default('coins') }),
  reply: z.object({ exchange: z.string(), to: playerSchema, goods: goodsSchema }),
  refusals: ['invalid_target', 'not_enough', 'balance_limit', ...TRANSFER_REFUSALS],
});

const count = z.int().min(0).max(MAX_AMOUNT).optional();
const adjusted = z.object({ exchange: z.string(), player: playerSchema, goods: goodsSchema });

export const grant = contracts.command('grant', {
  summary: 'Creates goods for a player. They land even in a full bag.',
  access: 'admin',
  right: 'grant',
  input: z.strictObject({
    player: playerSchema,
    coins: count,
    gems: count,
    xp: count,
    items: itemCountsSchema.optional(),
    reason,
  }),
  reply: adjusted,
  refusals: ['unknown_item', 'balance_limit', 'grant_limit'],
});

export const remove = contracts.command('remove', {
  summary: "Destroys some of a player's coins, gems or items. Levels never fall, so XP cannot be removed.",
  access: 'admin',
  right: 'money',
  input: z.object({
    player: playerSchema,
    asset: assetSchema.refine((asset) => asset !== 'xp', 'XP cannot be removed'),
    amount: amountSchema,
    reason,
  }),
  reply: adjusted,
  refusals: ['unknown_item', 'not_enough'],
});

export const richest = contracts.query('richest', {
  summary: 'The players with the most coins or gems.',
  access: 'guild',
  input: z.object({ currency: currencySchema.default('coins'), ...pagingFields }),
  reply: z.object(pageFields(z.object({ player: playerSchema, amount: z.int() }))),
});

export const history = contracts.query('history', {
  summary: 'Gains and losses of coins and gems, the latest first. Only admins see those of another player.',
  access: 'guild',
  input: z.object({ player: playerSchema, currency: currencySchema.optional(), ...pagingFields }),
  reply: z.object(pageFields(ledgerLineSchema)),
});

export const paymentMade = contracts.event(
  'payment_made',
  'One player paid another.',
  z.object({ exchange: z.string(), from: playerSchema, to: playerSchema, goods: goodsSchema }),
);

export const dailyClaimed = contracts.event(
  'daily_claimed',
  'A player claimed the daily reward.',
  z.object({ exchange: z.string(), player: playerSchema, goods: goodsSchema, streak: z.int() }),
);

export const goodsGranted = contracts.staffEvent(
  'goods_granted',
  'An admin created goods for a player.',
  adjusted.extend({ by: bySchema }),
);

export const goodsRemoved = contracts.staffEvent(
  'goods_removed',
  "An admin destroyed some of a player's goods.",
  adjusted.extend({ by: bySchema }),
);
