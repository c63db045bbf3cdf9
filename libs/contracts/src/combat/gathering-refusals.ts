import { itemAssetSchema, namedSchema } from '@fragua/kernel';
import { z } from 'zod';

export const gatheringRefusals = {
  /** Nothing is gathered in this area, at this level or with this type of tool, whichever of them were named. */
  no_gathering: z.object({ area: namedSchema.nullable(), level: z.int().nullable(), tool: z.string().nullable() }),
  /** `options` would do and can be had. Of the player's own, one may be `broken`, of too low a tier (`weak`) or `worn` as gear. */
  no_tool: z.object({
    area: namedSchema,
    level: z.int(),
    tool: z.string(),
    minTier: z.int(),
    options: z.array(itemAssetSchema),
    broken: itemAssetSchema.nullable(),
    weak: itemAssetSchema.nullable(),
    worn: itemAssetSchema.nullable(),
  }),
};
