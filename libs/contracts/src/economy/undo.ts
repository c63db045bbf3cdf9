import { goodsSchema, idSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';
import { soldRoleSchema } from './shop';

export const MAX_REASON = 200;
export const reasonSchema = z
  .string()
  .trim()
  .max(MAX_REASON)
  .optional()
  .describe('For the staff log. No event keeps it.');

/** The cause of the exchange that pays a duel's pot. */
export const PAYOUT = 'payout';

/** The causes of the exchanges that can be undone. The others roll dice, or change more than who holds what. */
export const UNDOABLE: readonly string[] = [
  'grant',
  'removal',
  'purchase',
  'sale',
  'payment',
  'gift',
  'trade',
  'import',
  PAYOUT,
];

const transfersSchema = z.array(z.object({ player: playerSchema, goods: goodsSchema }));

export const reversalSchema = z.object({
  undoes: z.string().describe('The exchange that is reversed.'),
  cause: z.string().describe('What that exchange was.'),
  takes: transfersSchema,
  gives: transfersSchema,
  keptXp: z.int().describe('XP of a grant stays, as levels never fall.'),
  restocks: z.object({ offer: z.string(), buyer: playerSchema, quantity: z.int() }).nullable(),
  role: soldRoleSchema.optional().describe('The role, or the time with it, that the buyer loses.'),
});
export type Reversal = z.infer<typeof reversalSchema>;

const exchange = idSchema.describe("The exchange's id, as its reply and the player's history show it.");
const refusals = ['unknown_exchange', 'not_undoable', 'already_undone', 'already_spent'] as const;

export const previewUndo = contracts.query('previewUndo', {
  summary: 'What undoing an exchange would take and give, or why it cannot be undone.',
  access: 'admin',
  right: 'either',
  input: z.object({ exchange }),
  reply: reversalSchema,
  refusals,
});

const undone = reversalSchema.extend({ exchange: z.string() });

export const undo = contracts.command('undo', {
  summary:
    "Reverses a grant, removal, import, purchase, sale, payment, gift, trade or duel's pot as a new exchange: whole, and once.",
  access: 'admin',
  right: 'money',
  input: z.object({
    exchange,
    reason: reasonSchema,
  }),
  reply: undone,
  refusals: [...refusals, 'not_enough'],
});

export const exchangeUndone = contracts.staffEvent(
  'exchange_undone',
  'An admin reversed an exchange.',
  undone.extend({ by: playerSchema.optional() }),
);
