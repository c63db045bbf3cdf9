import { goodsSchema, itemAssetSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contentLevelSchema } from '../content';
import { contracts } from './contracts';

export const resourceGathered = contracts.event(
  'resource_gathered',
  'A player gathered at a level of an area.',
  z.object({
    exchange: z.string(),
    player: playerSchema,
    area: z.string(),
    level: contentLevelSchema.describe("The area's level."),
    tool: itemAssetSchema.nullable().describe('Null where it takes none.'),
    goods: goodsSchema.describe('What was found.'),
  }),
);
