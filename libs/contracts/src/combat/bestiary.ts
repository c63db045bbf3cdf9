import { namedSchema, pageFields, pagingFields, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contentLevelSchema, dropOddsSchema, mobBehaviorSchema } from '../content';
import { contracts } from './contracts';
import { statsSchema } from './fights';

/** The most mobs, and the most places for each, that one reply names. */
export const MAX_SOURCES = 25;

export const habitatSchema = namedSchema.extend({
  level: z.int().describe("The area's level."),
  boss: z.boolean(),
  chance: z.number().describe('That exploring there meets it; 1 for a boss.'),
});
export type Habitat = z.infer<typeof habitatSchema>;

export const mobCardSchema = namedSchema.extend({
  image: z.string().nullable(),
  level: z.int().nullable().describe("The mob's own, as its definition gives it."),
  tier: z.int(),
  tags: z.array(z.string()),
  stats: statsSchema,
  xp: z.int(),
});
export type MobCard = z.infer<typeof mobCardSchema>;

export const bestiary = contracts.query('bestiary', {
  summary: 'The mobs, the lowest level first, with their stats at area level 1.',
  access: 'guild',
  input: z.object({ tag: typedNameSchema.optional(), level: z.int().min(0).optional(), ...pagingFields }),
  reply: z.object({ ...pageFields(mobCardSchema), total: z.int() }),
});

export const scaledMobSchema = mobCardSchema.extend({
  description: z.string(),
  areaLevel: z.int(),
  behavior: mobBehaviorSchema.extend({ abilities: z.array(z.string()).describe('Those that it can really use.') }),
  drops: z.array(dropOddsSchema).describe("Per kill, with its rewardMods and without an area's coins."),
  areas: z.array(habitatSchema),
});
export type ScaledMobCard = z.infer<typeof scaledMobSchema>;

export const scaledMob = contracts.query('scaledMob', {
  summary: 'One mob scaled to an area level, with the real odds of its drops and where it lives.',
  access: 'guild',
  input: z.object({ name: typedNameSchema, level: contentLevelSchema.default(1) }),
  reply: scaledMobSchema,
  refusals: ['unknown_mob', 'ambiguous'],
});

export const itemSourceSchema = dropOddsSchema
  .omit({ asset: true })
  .extend({ mob: namedSchema, areas: z.array(habitatSchema) });
export type ItemSource = z.infer<typeof itemSourceSchema>;

export const itemSources = contracts.query('itemSources', {
  summary: `Up to ${MAX_SOURCES} mobs that drop an item, the likeliest first, with the odds per kill and their areas.`,
  access: 'guild',
  input: z.object({ item: z.string().min(1).max(200).describe("The item's key.") }),
  reply: z.object({ sources: z.array(itemSourceSchema), total: z.int() }),
});
