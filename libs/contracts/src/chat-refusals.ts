import { findingSchema } from '@fragua/kernel';
import { z } from 'zod';

/** What the gateway itself refuses in chat, or of a world file. */
export const chatRefusals = {
  missing_argument: z.object({ command: z.string(), argument: z.string() }),
  invalid_argument: z.object({ command: z.string(), argument: z.string().optional(), typed: z.string() }),
  /** A button or form that this version does not know. */
  unknown_action: z.object({}),
  not_yours: z.object({}),
  invalid_world: z.object({ errors: z.array(findingSchema), warnings: z.array(findingSchema) }),
  /** Some parts are stored and some are not. Importing the same file again completes it. */
  import_incomplete: z.object({ stored: z.int(), parts: z.int() }),
  /** A guild runs one forecast at a time. */
  forecast_running: z.object({}),
  /** Reading a file, a check or a forecast passed its time or its memory. */
  too_heavy: z.object({ seconds: z.number(), megabytes: z.number() }),
  unknown_setting: z.object({
    name: z.string(),
    suggestions: z.array(z.object({ key: z.string(), name: z.string() })),
  }),
  invalid_setting: z.object({ name: z.string(), message: z.string() }),
};
