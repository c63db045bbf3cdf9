import { playerSchema } from '@fragua/kernel';
import { z } from 'zod';

/** What a player lacks to send value to others: one of these, or both. */
export const transferLockSchema = z.object({
  level: z.object({ needed: z.int(), level: z.int() }).optional(),
  account: z
    .object({
      days: z.int().describe('The age that a Discord account needs.'),
      until: z.number().describe('When it will have it, rounded up to the hour.'),
      seconds: z.number(),
    })
    .optional(),
});
export type TransferLock = z.infer<typeof transferLockSchema>;

/** `player` is who would send, which in a trade or a staked duel may be the other side. */
export const transferRefusals = {
  transfer_locked: transferLockSchema.extend({ player: playerSchema }),
  /** The amounts are values in coins. The allowance is whole again at `until`. */
  transfer_limit: z.object({
    player: playerSchema,
    of: z.enum(['coins', 'items']),
    limit: z.int(),
    left: z.int(),
    needed: z.number(),
    until: z.number(),
    seconds: z.number(),
  }),
};

/** A contract that lists these is sent the guild's transfer rules. */
export const TRANSFER_REFUSALS = ['transfer_locked', 'transfer_limit'] as const;
