import { abilitySchema } from '@fragua/engine';
import { contentKind, fieldsAt } from '@fragua/kernel';
import { z } from 'zod';
import { dropsSchema } from './drops';
import {
  chanceSchema,
  contentDescriptionSchema,
  contentLevelSchema,
  contentNameSchema,
  contentText,
  countSchema,
  keySchema,
  MAX_CONTENT_LEVEL,
  MAX_STAT,
} from './fields';

export const MAX_FIGHT_ROUNDS = 1000;
export const MAX_MOB_ABILITIES = 20;

const stat = z.number().min(0).max(MAX_STAT);
const perLevel = z.number().min(0).max(1e6).default(0);
const factor = z.number().min(0).max(100);

export const mobStatsSchema = z.object({
  hp: stat.min(1).describe('Hit points.'),
  attack: stat.describe('Attack.'),
  defense: stat.default(0).describe('Taken off every blow.'),
  speed: stat.default(10).describe('The faster side strikes first.'),
  exp: countSchema.nullable().default(null).describe('XP for the kill; none is round(hp / 4 + attack), as scaled.'),
});
export type MobStats = z.infer<typeof mobStatsSchema>;

export const mobScalingSchema = z.object({
  hpPerLevel: perLevel.describe('HP added for each area level after the first.'),
  attackPerLevel: perLevel.describe('Attack added for each area level after the first.'),
  defensePerLevel: perLevel.describe('Defence added for each area level after the first.'),
  hpMultiplierPerTier: factor.default(0).describe('The share of HP added for each tier after the first.'),
});

export const rewardModsSchema = z.object({
  coinMultiplier: factor.default(1).describe('Scales the coins rolled.'),
  extraDropChance: chanceSchema.default(0).describe('The chance of rolling the drops a second time.'),
});

export const mobAbilitySchema = z.union([contentNameSchema, abilitySchema]);

export const mobBehaviorSchema = z.object({
  aggressive: z.boolean().default(false).describe('Strikes once as the fight opens.'),
  pack: z.boolean().default(false).describe('When it falls, half the time one more takes its place.'),
  flee_threshold: chanceSchema.default(0).describe('The share of its HP under which it may flee.'),
  abilities: z
    .array(mobAbilitySchema)
    .max(MAX_MOB_ABILITIES)
    .default([])
    .describe('Names of built-in abilities, or its own.'),
  maxRounds: z.int().min(1).max(MAX_FIGHT_ROUNDS).nullable().default(null).describe("Replaces the guild's maxRounds."),
  critChance: chanceSchema.default(0).describe('The chance that a blow is critical.'),
  critMultiplier: factor.min(1).default(1.5).describe('The multiplier of a critical blow.'),
});
export type MobBehavior = z.infer<typeof mobBehaviorSchema>;

/** The normal form. A file may write `stats` in place of `base` and leave out `tier`; the reader turns that into this. */
export const mobSchema = z.object({
  key: keySchema.describe('Unique among mobs.'),
  name: contentNameSchema.describe('What players see. May hold template variables.'),
  description: contentDescriptionSchema.describe('May hold template variables.'),
  image: contentText(500).nullable().default(null).describe('An emoji, or the address of a picture.'),
  level: contentLevelSchema.nullable().default(null).describe('Shown, and filters lists.'),
  tier: z.int().min(0).max(MAX_CONTENT_LEVEL).describe('Raises HP through scaling.hpMultiplierPerTier.'),
  tags: z.array(contentNameSchema).max(20).default([]).describe('Shown, and filter lists.'),
  base: mobStatsSchema.describe('Its stats at area level 1.'),
  scaling: mobScalingSchema.prefault({}).describe('How its stats grow.'),
  drops: dropsSchema.nullable().default(null).describe('What a kill gives; none is 1 coin.'),
  rewardMods: rewardModsSchema.prefault({}).describe('Changes to what a kill gives.'),
  behavior: mobBehaviorSchema.prefault({}).describe('How it fights.'),
});
export type Mob = z.infer<typeof mobSchema>;
export type MobInput = z.input<typeof mobSchema>;

export const mobKind = contentKind({
  name: 'mob',
  owner: 'combat',
  summary: 'Enemies.',
  noun: { en: 'Mob', es: 'Mob' },
  schema: mobSchema,
  identify: ({ key, name }) => ({ key, name }),
  keyFields: ['key'],
  telltales: ['base', 'stats', 'drops', 'behavior', 'scaling', 'rewardMods'],
  standIns: { key: 'new', name: '…', base: { hp: 1, attack: 0 } },
  blank: { tier: 1, base: { hp: 30, attack: 5 } },
  groups: [
    [
      {
        name: 'base',
        path: [],
        fields: fieldsAt([], {
          key: 'text',
          name: 'heading',
          description: 'description',
          image: 'heading',
          level: 'number',
        }),
      },
      {
        name: 'stats',
        path: ['base'],
        fields: fieldsAt(['base'], {
          hp: 'number',
          attack: 'number',
          defense: 'number',
          speed: 'number',
          exp: 'count',
        }),
      },
      {
        name: 'drops',
        path: ['rewardMods'],
        fields: [
          ...fieldsAt([], { drops: 'drops' }),
          ...fieldsAt(['rewardMods'], { coinMultiplier: 'number', extraDropChance: 'chance' }),
        ],
      },
      {
        name: 'behavior',
        path: ['behavior'],
        json: 'patch',
        fields: fieldsAt(['behavior'], {
          aggressive: 'flag',
          pack: 'flag',
          flee_threshold: 'chance',
          abilities: 'words',
        }),
      },
    ],
    [
      {
        name: 'scaling',
        path: ['scaling'],
        fields: [
          ...fieldsAt([], { tier: 'number' }),
          ...fieldsAt(['scaling'], {
            hpPerLevel: 'number',
            attackPerLevel: 'number',
            defensePerLevel: 'number',
            hpMultiplierPerTier: 'number',
          }),
        ],
      },
      {
        name: 'more',
        path: ['behavior'],
        fields: [
          ...fieldsAt(['behavior'], { critChance: 'chance', critMultiplier: 'number', maxRounds: 'number' }),
          ...fieldsAt([], { tags: 'words' }),
        ],
      },
    ],
  ],
});
