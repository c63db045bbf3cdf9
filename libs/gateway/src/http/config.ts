import { z } from 'zod';

export const httpConfigFields = {
  FRAGUA_API_TOKEN: z
    .string()
    .regex(/^[\x21-\x7e]+$/, 'must be printable ASCII without spaces')
    .optional(),
};
