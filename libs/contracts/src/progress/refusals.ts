import { namedSchema } from '@fragua/kernel';
import { z } from 'zod';

export const progressRefusals = {
  /** The player has earned no title of that name. */
  unknown_title: z.object({ name: z.string(), suggestions: z.array(namedSchema) }),
};
