import { playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';
import { currencySchema } from './wallet';

export const MAX_REPORT_DAYS = 90;

// A guild's totals can pass 2^53, where numbers are no longer whole to the last digit.
const flowSchema = z.object({ cause: z.string(), amount: z.number() });

export const reportSchema = z.object({
  currency: currencySchema,
  opening: z.number().describe('What all wallets held when the first day began.'),
  supply: z
    .array(z.object({ day: z.number().describe('Its start, in UTC.'), amount: z.number() }))
    .describe('What all wallets held at the end of each day. The last is now.'),
  holders: z.int().describe('Players who have any.'),
  sources: z.array(flowSchema).describe('Causes that added to the supply, the largest first.'),
  sinks: z.array(flowSchema).describe('Causes that took from it, the largest first.'),
  daily: z
    .array(z.object({ day: z.number(), sources: z.array(flowSchema), sinks: z.array(flowSchema) }))
    .default([])
    .describe('The same for each day of `supply`. A cause may be a source on one day and a sink on another.'),
  earners: z
    .array(flowSchema.extend({ player: playerSchema }))
    .describe("Up to 10 players, each with their largest cause. Admins' doings and refunds are not earnings."),
});
export type Report = z.infer<typeof reportSchema>;

export const report = contracts.query('report', {
  summary: 'The money supply day by day, its largest sources and sinks, and the top earners.',
  access: 'admin',
  right: 'either',
  input: z.object({
    currency: currencySchema.default('coins'),
    days: z.int().min(1).max(MAX_REPORT_DAYS).default(30).describe('How many, today included.'),
  }),
  reply: reportSchema,
});
