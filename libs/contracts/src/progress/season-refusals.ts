import { z } from 'zod';

export const seasonRefusals = {
  /** None is running, or none has that `number`. */
  no_season: z.object({ number: z.int().optional() }),
  season_running: z.object({ number: z.int(), name: z.string() }),
  unknown_reset: z.object({}),
};
