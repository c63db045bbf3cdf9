import { z } from 'zod';

export const communityRefusals = {
  /** `name` would stand for both coins and gems. */
  currency_clash: z.object({ name: z.string() }),
};
