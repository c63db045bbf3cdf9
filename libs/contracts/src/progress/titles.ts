import { pageFields, pagingFields, playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

export const titles = contracts.query('titles', {
  summary: 'The titles that a player has earned, the latest first.',
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object({
    ...pageFields(z.object({ title: z.string(), worn: z.boolean() })),
    total: z.int(),
    worn: z.string().nullable(),
  }),
});

export const wearTitle = contracts.command('wearTitle', {
  summary: "Chooses the title that shows beside the player's name.",
  access: 'player',
  input: z.object({ title: typedNameSchema.nullable().describe('Null takes it off.') }),
  reply: z.object({ title: z.string().nullable() }),
  refusals: ['unknown_title', 'ambiguous'],
});

export const wornTitles = contracts.query('wornTitles', {
  summary: 'The titles that some players wear. Those with none are left out.',
  access: 'service',
  input: z.object({ players: z.array(playerSchema).max(50) }),
  reply: z.object({ rows: z.array(z.object({ player: playerSchema, title: z.string() })) }),
});
