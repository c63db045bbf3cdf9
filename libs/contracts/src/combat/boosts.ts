import { bySchema, namedSchema, pageFields, pagingFields } from '@fragua/kernel';
import { z } from 'zod';
import { BOOSTED, contentNameSchema, MAX_SECONDS, multipliersSchema, raisesAnything, SCHEDULE_DAYS } from '../content';
import { contracts } from './contracts';

export const MIN_BOOST_SECONDS = 60;

export const boostInForceSchema = z.object({ xp: z.number(), coins: z.number(), drops: z.number() });
const endsAt = z.number().nullable().describe('Null if it has no end.');

export const boostViewSchema = namedSchema.extend({
  ...boostInForceSchema.shape,
  on: z.boolean().describe('False for one that is yet to come.'),
  startsAt: z.number().nullable().describe('Of the current stretch, or of the next. Null if it has no start.'),
  endsAt,
  weekdays: z.array(z.enum(SCHEDULE_DAYS)),
});
export type BoostView = z.infer<typeof boostViewSchema>;

export const currentBoosts = contracts.query('currentBoosts', {
  summary: 'The boosts that are on, the first to end first, and then those to come, the soonest first.',
  access: 'guild',
  input: z.object(pagingFields),
  reply: z.object({
    inForce: boostInForceSchema.describe('For each of the three, the highest of those that are on.'),
    ...pageFields(boostViewSchema),
    total: z.int(),
  }),
});

export const startBoost = contracts.command('startBoost', {
  summary: 'Makes a boost that is on from now. It is retired when it ends, and its key is used again.',
  access: 'admin',
  right: 'content',
  input: multipliersSchema
    .extend({
      seconds: z.int().min(MIN_BOOST_SECONDS).max(MAX_SECONDS).describe('How long it lasts.'),
      name: contentNameSchema.optional().describe('Left out, its multipliers.'),
    })
    .refine(raisesAnything, { message: `one of ${BOOSTED.join(', ')} must be above 1` }),
  reply: boostViewSchema.extend({ inForce: boostInForceSchema.describe('With all the others that are on.') }),
  refusals: ['too_many_entries', 'world_full'],
});

/** One stretch for which a boost is on. */
export const boostRunSchema = z.object({
  number: z.int().min(1).describe("Counts a guild's announced stretches from 1."),
  boost: z.string().describe('Its key.'),
  name: z.string(),
  ...boostInForceSchema.shape,
  endsAt,
});
export type BoostRun = Readonly<z.infer<typeof boostRunSchema>>;

export const boostRun = contracts.query('boostRun', {
  summary: 'A stretch of a boost, as it was last announced.',
  access: 'guild',
  input: boostRunSchema.pick({ number: true }),
  reply: boostRunSchema,
  refusals: ['unknown_boost'],
});

const news = <T extends string>(change: T): z.ZodObject<{ change: z.ZodLiteral<T>; by: typeof bySchema }> =>
  z.object({ change: z.literal(change), by: bySchema });

export const boostStarted = contracts.event(
  'boost_started',
  'A boost came on, by its dates, its weekdays or an edit.',
  boostRunSchema.extend(news('started').shape),
);

export const boostChanged = contracts.event(
  'boost_changed',
  'A boost that is on got another name or another end.',
  boostRunSchema.extend(news('changed').shape),
);

export const boostEnded = contracts.event(
  'boost_ended',
  'A boost went off: its time ran out, it was retired, or its multipliers changed, and then it starts anew.',
  boostRunSchema.extend(news('ended').shape),
);
