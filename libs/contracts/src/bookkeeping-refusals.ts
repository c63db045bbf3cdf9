import { findingSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { importedBalanceSchema, spentSchema } from './economy/shapes';

export const undoRefusals = {
  unknown_exchange: z.object({ exchange: z.string() }),
  /**
   * `kind`: exchanges with this cause never can be. `open`: it is still on its way. `refused`: it moved nothing.
   * `no_winner`: the pot gave each player their own stake.
   */
  not_undoable: z.object({ cause: z.string(), reason: z.enum(['kind', 'open', 'refused', 'only_xp', 'no_winner']) }),
  /** `exchange` is the undo that was made. `by` is absent when a program made it. */
  already_undone: z.object({
    exchange: z.string(),
    at: z.number(),
    by: playerSchema.optional(),
    reason: z.string().optional().describe('Erasing anyone whom the undo concerns clears it.'),
    players: z.array(playerSchema).optional().describe('Whose goods it moved, if an earlier version kept its reason.'),
  }),
  already_spent: z.object({ spent: z.array(spentSchema) }),
};

export const revisionRefusals = {
  unknown_revision: z.object({ key: z.string(), revision: z.int(), latest: z.int() }),
};

export const balanceRefusals = {
  invalid_balances: z.object({ errors: z.array(findingSchema), warnings: z.array(findingSchema) }),
  /** With what was imported then. */
  already_imported: importedBalanceSchema,
  /** The amounts went with the erasure. */
  imported_before_erasure: importedBalanceSchema.pick({ player: true }),
};
