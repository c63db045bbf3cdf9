import { amountSchema, assetSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { TRANSFER_REFUSALS } from '../transfer-refusals';
import { contracts } from './contracts';
import { tradeSchema } from './shapes';

export const MAX_TRADE_LOTS = 10;

const side = z
  .array(
    z.object({ asset: assetSchema.refine((asset) => asset !== 'xp', 'XP cannot be traded'), quantity: amountSchema }),
  )
  .min(1)
  .max(MAX_TRADE_LOTS);

const tradeId = z.string().max(64).optional();

export const proposeTrade = contracts.command('proposeTrade', {
  summary: 'Proposes a trade, in place of any earlier one to the same player. Nothing moves until it is accepted.',
  access: 'player',
  input: z.object({ to: playerSchema, offered: side, wanted: side }),
  reply: tradeSchema,
  refusals: ['invalid_target', 'unknown_item', 'key_item', 'not_enough', ...TRANSFER_REFUSALS],
});

export const acceptTrade = contracts.command('acceptTrade', {
  summary: 'Accepts a trade: both sides move, or neither.',
  access: 'player',
  input: z.object({ trade: tradeId.describe('May be left out when there can be no doubt which one is meant.') }),
  reply: tradeSchema.extend({ exchange: z.string() }),
  refusals: ['no_trade', 'which_trade', 'key_item', 'not_enough', 'bag_full', 'balance_limit', ...TRANSFER_REFUSALS],
});

export const declineTrade = contracts.command('declineTrade', {
  summary: 'Declines a trade, or with `to` withdraws the one proposed to that player.',
  access: 'player',
  input: z.object({ trade: tradeId, to: playerSchema.optional() }),
  reply: tradeSchema,
  refusals: ['no_trade', 'which_trade'],
});

export const withdrawTrades = contracts.command('withdrawTrades', {
  summary: 'Withdraws every trade that was proposed by or to a player whom staff have blocked.',
  access: 'service',
  input: z.object({ player: playerSchema }),
  reply: z.object({ withdrawn: z.int() }),
});

export const trades = contracts.query('trades', {
  summary: "The trades that wait for your answer, and those of yours that wait for another's.",
  access: 'player',
  input: z.object({}),
  reply: z.object({
    trades: z.array(tradeSchema),
    sent: z.array(tradeSchema).describe('Up to 200, the latest first.'),
  }),
});

export const tradeMade = contracts.event(
  'trade_made',
  'Two players traded.',
  tradeSchema.omit({ trade: true, lapsesAt: true }).extend({
    exchange: z.string(),
    trade: z.string().optional().describe("Its proposal's id. Absent from an event older than that."),
  }),
);

export const tradeProposed = contracts.event(
  'trade_proposed',
  'A player proposed a trade. Nothing has moved.',
  tradeSchema,
);

export const tradeCancelled = contracts.event(
  'trade_cancelled',
  'A proposed trade was called off. One that lapses has no event.',
  tradeSchema.pick({ trade: true, from: true, to: true }).extend({
    why: z.enum(['declined', 'withdrawn', 'replaced', 'removed']).describe('`removed` is by a block.'),
  }),
);
