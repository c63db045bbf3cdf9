import { contentKind, fieldsAt } from '@fragua/kernel';
import { z } from 'zod';
import { brokenRule, contentNameSchema, keySchema } from './fields';
import { isWindowInOrder, offerDateSchema } from './offer';
import { SCHEDULE_DAYS } from './schedule';

/** Every fight and every gathering looks through them all. */
export const MAX_BOOSTS = 500;
export const MAX_MULTIPLIER = 100;

export const BOOSTED = ['xp', 'coins', 'drops'] as const;
export type Boosted = (typeof BOOSTED)[number];

/** In whole hundredths, so that a product can be worked out without rounding errors. */
export const multiplierSchema = z
  .number()
  .min(1)
  .max(MAX_MULTIPLIER)
  .refine((value) => Math.round(value * 100) / 100 === value, brokenRule('too_precise'));

export const multipliersSchema = z.object({
  xp: multiplierSchema.default(1).describe('Multiplies the XP of fights.'),
  coins: multiplierSchema.default(1).describe('Multiplies the coins of fights and gathering.'),
  drops: multiplierSchema.default(1).describe('Multiplies the chance of each item in a drop table.'),
});
export type Multipliers = Readonly<z.infer<typeof multipliersSchema>>;

export const boostSchema = z
  .object({
    key: keySchema.describe('Unique among boosts.'),
    name: contentNameSchema.describe('What players see.'),
    ...multipliersSchema.shape,
    startAt: offerDateSchema.nullable().default(null).describe('When it begins: 2025-10-01 or an ISO 8601 time.'),
    endAt: offerDateSchema.nullable().default(null).describe('When it ends. A date includes its whole day.'),
    weekdays: z
      .array(z.enum(SCHEDULE_DAYS))
      .max(SCHEDULE_DAYS.length)
      .default([])
      .describe("The days on which it is on, in the guild's zone. With none, every day."),
  })
  .refine(isWindowInOrder, brokenRule('invalid_window', 'endAt'));
export type Boost = z.infer<typeof boostSchema>;

export const boostKind = contentKind({
  name: 'boost',
  owner: 'combat',
  summary: 'Times at which fights and gathering pay more.',
  noun: { en: 'Boost', es: 'Evento' },
  schema: boostSchema,
  maxEntries: MAX_BOOSTS,
  identify: ({ key, name }) => ({ key, name }),
  keyFields: ['key'],
  telltales: ['weekdays'],
  standIns: { key: 'new', name: '…' },
  blank: { xp: 2 },
  groups: [
    [
      {
        name: 'base',
        path: [],
        fields: [
          ...fieldsAt([], { key: 'text', name: 'heading' }),
          { name: 'xpBoost', path: ['xp'], is: 'number' },
          { name: 'coinBoost', path: ['coins'], is: 'number' },
          { name: 'dropBoost', path: ['drops'], is: 'number' },
        ],
      },
      {
        name: 'when',
        path: [],
        fields: [{ name: 'startAt', path: [], is: 'start' }, ...fieldsAt([], { endAt: 'date', weekdays: 'weekdays' })],
      },
    ],
  ],
});
