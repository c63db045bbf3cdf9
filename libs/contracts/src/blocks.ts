import { bySchema, DAY, playerSchema, type PublicEvent, SECOND } from '@fragua/kernel';
import { z } from 'zod';

/** In one guild at a time. */
export const MAX_BLOCKS = 10_000;
export const MAX_BLOCK_SECONDS = (3650 * DAY) / SECOND;

export const blockEndSchema = z.number().nullable().describe('When the block ends. Null if only staff can end it.');

const lifting = z.object({
  player: playerSchema.optional().describe('Absent for someone who had been erased.'),
  reason: z.string().optional().describe("The player's erasure clears it."),
  by: bySchema,
});
const blocking = lifting.extend({ until: blockEndSchema });

const staffEvent = { kind: 'event', service: 'gateway', version: 1, staff: true } as const;

export const playerBlocked: PublicEvent<typeof blocking> = {
  ...staffEvent,
  name: 'player_blocked',
  summary: 'Staff blocked someone, or changed their block.',
  data: blocking,
};

export const playerUnblocked: PublicEvent<typeof lifting> = {
  ...staffEvent,
  name: 'player_unblocked',
  summary: 'Staff lifted a block. One that runs out has no event.',
  data: lifting,
};

export const blockRefusals = {
  too_many_blocks: z.object({ limit: z.int() }),
};
