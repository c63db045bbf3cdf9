import { playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { transferLockSchema } from '../transfer-refusals';
import { contracts } from './contracts';

export const allowance = contracts.query('allowance', {
  summary: 'Whether a player may send value to others, and how much more today. Only they and admins may ask.',
  access: 'guild',
  input: z.object({ player: playerSchema }),
  reply: z.object({
    lock: transferLockSchema.nullable().describe('What they lack to send anything; null if nothing.'),
    today: z
      .object({
        limit: z.int(),
        coins: z.int().describe('What is left for coins and gems, in coins.'),
        items: z.int().describe('What is left for items, as their value in coins.'),
        until: z.number().describe('When the day ends, and both are whole again.'),
      })
      .nullable()
      .describe('Null where there is no daily limit.'),
  }),
});

export const coinsSent = contracts.query('coinsSent', {
  summary: 'The value that a wallet has sent to other players on the day that ends at `until`.',
  access: 'service',
  input: z.object({ player: playerSchema, until: z.number() }),
  reply: z.object({ value: z.int() }),
});
