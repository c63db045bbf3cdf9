import { z } from 'zod';

/** What only HTTP callers meet. */
export const httpRefusals = {
  unauthorized: z.object({}),
  not_found: z.object({}),
};
