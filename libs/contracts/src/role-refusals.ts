import { z } from 'zod';

const role = z.string();

export const roleRefusals = {
  /** `offered` names a few of the guild's incomes. */
  no_income: z.object({ offered: z.array(z.string()) }),
  /** No bot could tell which roles the player has. */
  roles_unknown: z.object({}),
  /** The bot could not give the role that is on sale. */
  role_unavailable: z.object({ role }),
  /** With `owed`, it is on its way. */
  role_held: z.object({ role, owed: z.boolean() }),
  /** `beyond_editor`: Discord would not let its author give it. `unverified`: Discord could not be asked about that. */
  role_forbidden: z.object({
    role,
    name: z.string().optional(),
    reason: z.enum(['managed', 'staff', 'powerful', 'beyond_editor', 'unverified']),
  }),
};
