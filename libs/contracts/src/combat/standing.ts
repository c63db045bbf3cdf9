import { playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

export const standing = contracts.query('standing', {
  summary: "A player's level and XP, for gates and templates.",
  access: 'service',
  input: z.object({ player: playerSchema }),
  reply: z.object({ level: z.int(), xp: z.int() }),
});
