import { namedSchema } from '@fragua/kernel';
import { z } from 'zod';

export const nextRaidSchema = namedSchema.extend({ seconds: z.int().describe('Until it is due.') });

export const raidRefusals = {
  /** `next` is the one that the schedule brings next. */
  no_raid: z.object({ next: nextRaidSchema.nullable() }),
  /** `seconds` is how long that one has left. */
  raid_running: z.object({ raid: namedSchema, seconds: z.int() }),
  /** The raid's mob is undefined or retired. */
  no_raid_boss: z.object({ raid: namedSchema, mob: z.string() }),
};
