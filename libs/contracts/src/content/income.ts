import { contentKind, fieldsAt } from '@fragua/kernel';
import { z } from 'zod';
import { contentNameSchema, countSchema, discordIdSchema, keySchema, MAX_SECONDS } from './fields';

/** As many roles as a Discord server can have. */
export const MAX_ROLES = 250;
const SHORTEST_INTERVAL = 60;

export const incomeSchema = z.object({
  key: keySchema.describe('Unique among incomes.'),
  name: contentNameSchema.describe('What players see.'),
  role_id: discordIdSchema.nullable().default(null).describe('The Discord role whose members it pays.'),
  coins: countSchema.default(0).describe('Coins for each claim.'),
  gems: countSchema.default(0).describe('Gems for each claim.'),
  interval: z.int().min(SHORTEST_INTERVAL).max(MAX_SECONDS).default(86_400).describe('Seconds between two claims.'),
});
export type Income = z.infer<typeof incomeSchema>;

export const incomeKind = contentKind({
  name: 'income',
  owner: 'economy',
  summary: 'What the members of a Discord role may claim, and how often.',
  noun: { en: 'Income', es: 'Sueldo' },
  schema: incomeSchema,
  maxEntries: MAX_ROLES,
  identify: ({ key, name }) => ({ key, name }),
  keyFields: ['key'],
  telltales: ['interval'],
  standIns: { key: 'new', name: '…' },
  blank: { coins: 100 },
  groups: [
    [
      {
        name: 'base',
        path: [],
        fields: [
          ...fieldsAt([], { key: 'text', name: 'heading' }),
          { name: 'paidRole', path: ['role_id'], is: 'role', held: true },
        ],
      },
      {
        name: 'pay',
        path: [],
        fields: [
          { name: 'incomeCoins', path: ['coins'], is: 'count' },
          { name: 'incomeGems', path: ['gems'], is: 'count' },
          ...fieldsAt([], { interval: 'seconds' }),
        ],
      },
    ],
  ],
});
