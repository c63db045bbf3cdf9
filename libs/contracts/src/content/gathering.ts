import { z } from 'zod';
import { dropsSchema } from './drops';
import { contentNameSchema, MAX_CONTENT_LEVEL, secondsSchema } from './fields';

export const MAX_GATHER_ROLLS = 100;

const tier = z.int().min(0).max(MAX_CONTENT_LEVEL);

export const toolSchema = z.looseObject({
  type: contentNameSchema.describe('What kind of tool it is, such as pickaxe, rod or axe.'),
  tier: tier.default(1).describe('A level may ask for a least tier.'),
});
export type Tool = Pick<z.infer<typeof toolSchema>, 'type' | 'tier'>;

export const gatherSchema = z.object({
  tool: contentNameSchema.nullable().default(null).describe('The type of tool that it takes; none is bare hands.'),
  minTier: tier.default(0).describe('The least tier of that tool.'),
  drops: dropsSchema.describe('What one roll gives, in any drop format.'),
  rolls: z.int().min(1).max(MAX_GATHER_ROLLS).default(1).describe('How many times the drops are rolled.'),
  cooldown: secondsSchema.default(60).describe('Seconds before the same player can gather here again.'),
});
export type Gather = z.infer<typeof gatherSchema>;
