import { bySchema, idSchema, playerSchema, RESET_PARTS, resetPartSchema } from '@fragua/kernel';
import { z } from 'zod';
import { reasonSchema } from '../economy/undo';
import { contracts } from './contracts';

export const resetPartsSchema = z
  .array(resetPartSchema)
  .max(RESET_PARTS.length)
  .describe(
    '`money` is coins and gems; `bag` is every item, also worn, in a job or listed; `level` is XP and area records; `rating` is that of duels; `quests` lets the story be done again.',
  );

export const resetSchema = z.object({
  reset: z.string(),
  player: playerSchema,
  parts: z.array(resetPartSchema),
  finished: z.boolean(),
});
export type Reset = z.infer<typeof resetSchema>;

export const resetPlayer = contracts.command('resetPlayer', {
  summary: 'Orders a reset of parts of a player. It is carried out at once, or when a service that is down is back.',
  access: 'admin',
  right: 'money',
  input: z.strictObject({ player: playerSchema, parts: resetPartsSchema.min(1), reason: reasonSchema }),
  reply: resetSchema,
});

export const reset = contracts.query('reset', {
  summary: "Whether a player's reset has been carried out.",
  access: 'admin',
  right: 'money',
  input: z.object({ reset: idSchema }),
  reply: resetSchema,
  refusals: ['unknown_reset'],
});

export const playerReset = contracts.staffEvent(
  'player_reset',
  "Parts of one player were reset. A season's end has `season_ended` instead.",
  resetSchema.omit({ finished: true }).extend({ by: bySchema }),
);
