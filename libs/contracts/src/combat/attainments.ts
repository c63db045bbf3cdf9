import { playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

export const attainmentsSchema = z.object({
  levels: z.array(z.object({ level: z.int(), at: z.number() })).describe('Rising. The oldest are given the time 0.'),
  clears: z.array(z.object({ area: z.string(), level: z.int(), at: z.number() })),
});
export type Attainments = z.infer<typeof attainmentsSchema>;

export const attainments = contracts.query('attainments', {
  summary: 'When a player reached each level, and cleared each level of an area.',
  access: 'service',
  input: z.object({ player: playerSchema }),
  reply: attainmentsSchema,
});

export const roster = contracts.query('roster', {
  summary: 'The players who have any XP, in an order that does not change.',
  access: 'service',
  input: z.object({ after: playerSchema.nullable(), limit: z.int().min(1).max(500) }),
  reply: z.object({ players: z.array(playerSchema) }),
});
