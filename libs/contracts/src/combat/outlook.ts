import { goodsSchema, namedSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';
import { vitalsSchema } from './fights';

export const prospectSchema = z.object({
  way: z.enum(['again', 'below', 'above', 'boss', 'elsewhere']).describe('From where the player last fought.'),
  area: namedSchema,
  level: z.int(),
  risky: z.boolean().describe('Whether plain attacks may well lose there even at full HP.'),
  rest: z.int().describe('Seconds until the player has the HP for it.'),
  visited: z.boolean(),
  items: goodsSchema.describe('What the player must hold to enter, and does.'),
});
export type Prospect = z.infer<typeof prospectSchema>;

export const outlookSchema = z.object({
  version: z.int(),
  vitals: vitalsSchema,
  recovery: z.int().describe('Seconds of rest until HP is full.'),
  prospects: z.array(prospectSchema).describe('The most advisable first. None before a first fight, or during one.'),
  gate: z
    .object({ level: z.int(), minLevel: z.int().nullable(), items: goodsSchema })
    .nullable()
    .describe('The level above, if it is open but the player may not enter: the player level, or the items, to get.'),
});
export type Outlook = z.infer<typeof outlookSchema>;

export const outlook = contracts.query('outlook', {
  summary: 'Where a player can fight next, how risky each place is, and how long to rest first.',
  access: 'guild',
  input: z.object({ player: playerSchema }),
  reply: outlookSchema,
});
