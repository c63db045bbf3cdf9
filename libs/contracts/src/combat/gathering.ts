import {
  goodsSchema,
  itemAssetSchema,
  namedSchema,
  pageFields,
  pagingFields,
  playerSchema,
  typedNameSchema,
} from '@fragua/kernel';
import { z } from 'zod';
import { contentLevelSchema, dropOddsSchema } from '../content';
import { boostInForceSchema } from './boosts';
import { contracts } from './contracts';

/** The most finds that a level's card names. */
export const MAX_FINDS = 10;

const needs = {
  tool: z.string().nullable().describe('The type of tool that it takes, as the level writes it; null for none.'),
  minTier: z.int(),
};

export const gatherCardSchema = z.object({
  ...needs,
  cooldown: z.number(),
  finds: z
    .array(dropOddsSchema)
    .describe(`The ${MAX_FINDS} likeliest, over all of its rolls, as if none were retired.`),
});
export type GatherCard = z.infer<typeof gatherCardSchema>;

export const haulSchema = z.object({
  exchange: z.string(),
  area: namedSchema,
  level: z.int(),
  goods: goodsSchema.describe('What was found.'),
  tool: z
    .object({
      item: itemAssetSchema,
      type: z.string(),
      durability: z.int().nullable().describe('What is left after this use. Null if it never wears.'),
      maxDurability: z.int().nullable(),
    })
    .nullable(),
  cooldown: z.number().describe('Seconds before this level can be gathered at again.'),
  boost: boostInForceSchema.optional().describe('The multipliers of coins and drops that held, if either did.'),
});
export type Haul = z.infer<typeof haulSchema>;

export const gather = contracts.command('gather', {
  summary: 'Gathers at a level with the best tool in the bag, which wears by 1. The goods land even in a full bag.',
  access: 'player',
  input: z.object({
    area: typedNameSchema.optional().describe('Left out, the last one, or with `tool` the hardest within reach.'),
    level: z.int().min(0).optional().describe('Left out, the hardest that the player can gather at.'),
    tool: typedNameSchema.optional().describe('Chooses among the levels that take this type of tool.'),
  }),
  reply: haulSchema,
  refusals: [
    'unknown_area',
    'ambiguous',
    'unknown_level',
    'level_locked',
    'level_too_low',
    'not_enough',
    'no_gathering',
    'no_tool',
    'in_fight',
    'cooldown',
  ],
});

export const gatherSourceSchema = dropOddsSchema
  .omit({ asset: true })
  .extend({ area: namedSchema, level: z.int(), ...needs });

export const gatherSources = contracts.query('gatherSources', {
  summary: 'The levels at which an item is gathered, the likeliest first.',
  access: 'guild',
  input: z.object({ item: z.string().min(1).max(200).describe("The item's key."), ...pagingFields }),
  reply: z.object({ ...pageFields(gatherSourceSchema), total: z.int() }),
});

export const resourceGathered = contracts.event(
  'resource_gathered',
  'A player gathered at a level of an area, and has the goods.',
  z.object({
    exchange: z.string(),
    player: playerSchema,
    area: z.string(),
    level: contentLevelSchema.describe("The area's level."),
    tool: itemAssetSchema.nullable().describe('Null where it takes none.'),
    goods: goodsSchema.describe('What was found.'),
  }),
);
