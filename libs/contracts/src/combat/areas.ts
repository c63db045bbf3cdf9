import { goodsSchema, namedSchema, pageFields, pagingFields, playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';
import { gatherCardSchema } from './gathering';
import { prizeSchema } from './fights';

export const areaCardSchema = namedSchema.extend({
  description: z.string(),
  imageUrl: z.string().nullable(),
  minLevel: z.int().describe('The player level that its first level needs.'),
  maxLevel: z.int().nullable(),
  danger: z.string().nullable(),
  biome: z.string().nullable(),
  lastLevel: z.int().nullable().describe('Null when it has no levels.'),
  openLevel: z.int().nullable().describe('The highest that the player has opened.'),
  gathers: z.boolean().describe('Whether something is gathered at any of its levels.'),
  peaceful: z.boolean().describe('It has gathering, and nothing to fight.'),
});
export type AreaCard = z.infer<typeof areaCardSchema>;

export const levelCardSchema = z.object({
  level: z.int(),
  open: z.boolean(),
  cleared: z.boolean(),
  winsLeft: z.int().describe('Until the boss may be challenged, or the next level opens.'),
  minLevel: z.int().describe('The player level needed.'),
  items: goodsSchema.describe('What the player must hold.'),
  mobs: z.array(namedSchema.extend({ chance: z.number() })).describe('With their real odds, the likeliest first.'),
  boss: namedSchema.nullable(),
  bossWait: z.int().describe('Seconds until the player can face the boss again.'),
  firstWin: prizeSchema.nullable().describe('What beating the boss would pay, if the player has not had it.'),
  coins: z.object({ min: z.int(), max: z.int() }).nullable(),
  gather: gatherCardSchema.nullable(),
});
export type LevelCard = z.infer<typeof levelCardSchema>;

const explorer = { playerLevel: z.int(), version: z.int(), total: z.int() };

export const atlas = contracts.query('atlas', {
  summary: 'The areas, the easiest first, with how far a player has come in each.',
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object({ ...pageFields(areaCardSchema), ...explorer }),
});

export const describeArea = contracts.query('describeArea', {
  summary: 'One area and a page of its levels: who lives there, what it takes to enter, and how a player stands.',
  access: 'guild',
  input: z.object({ player: playerSchema, name: typedNameSchema, ...pagingFields }),
  reply: z.object({ area: areaCardSchema, ...pageFields(levelCardSchema), ...explorer }),
  refusals: ['unknown_area', 'ambiguous'],
});

export const beatenBossSchema = z.object({
  area: namedSchema,
  level: z.int(),
  boss: namedSchema.nullable().describe('Null when the level no longer has one.'),
  beatenAt: z.number().describe('The last time.'),
  seconds: z.int().describe('Until it can be challenged again.'),
  firstWinPaid: z.boolean(),
});
export type BeatenBoss = z.infer<typeof beatenBossSchema>;

export const beatenBosses = contracts.query('beatenBosses', {
  summary: 'The bosses that a player has beaten, the longest wait first.',
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object({ ...pageFields(beatenBossSchema), total: z.int() }),
});
