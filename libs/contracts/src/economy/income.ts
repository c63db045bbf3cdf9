import { goodsSchema, namedSchema, pageFields, pagingFields, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { discordIdSchema } from '../content/fields';
import { MAX_ROLES } from '../content/income';
import { contracts } from './contracts';

const rolesSchema = z.array(discordIdSchema).max(MAX_ROLES + 1);
const waitSchema = namedSchema.extend({ seconds: z.int().describe('Until it can be claimed; 0 when it can.') });
export type IncomeWait = z.infer<typeof waitSchema>;

const claimSchema = z.object({
  exchange: z.string(),
  goods: goodsSchema.describe('The sum.'),
  paid: z.array(waitSchema.extend({ goods: goodsSchema })),
  waiting: z.array(waitSchema).describe("The player's other incomes."),
});
export type IncomeClaim = z.infer<typeof claimSchema>;

export const collect = contracts.command('collect', {
  summary: "Claims every income that is due to the player's roles. The gateway asks Discord which those are.",
  access: 'player',
  input: z.object({}),
  reply: claimSchema,
  refusals: ['cooldown', 'no_income', 'roles_unknown'],
});

export const collectFor = contracts.command('collectFor', {
  summary: 'Claims the incomes of the stated roles for a player, within the same intervals.',
  access: 'admin',
  right: 'money',
  input: z.object({ player: playerSchema, roles: rolesSchema }),
  reply: claimSchema,
  refusals: ['cooldown', 'no_income'],
});

export const incomeWaits = contracts.query('incomeWaits', {
  summary: 'How long a player must wait for each income.',
  access: 'guild',
  input: z.object({
    player: playerSchema,
    roles: rolesSchema
      .optional()
      .describe('The incomes of these roles. Left out, those that the player is waiting for.'),
    ...pagingFields,
  }),
  reply: z.object({ ...pageFields(waitSchema), total: z.int() }),
});

export const incomeClaimed = contracts.event(
  'income_claimed',
  'A player was paid the income of one role or more.',
  z.object({
    exchange: z.string(),
    player: playerSchema,
    goods: goodsSchema,
    incomes: z.array(z.string()).describe('Their keys.'),
  }),
);
