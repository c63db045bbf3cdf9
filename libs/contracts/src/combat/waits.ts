import { itemAssetSchema, namedSchema, pageFields, pagingFields, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

const seconds = z.int().describe('How long is left.');

export const waitSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['explore', 'hp', 'mana']), seconds }),
  z.object({ kind: z.enum(['gather', 'boss']), seconds, area: namedSchema, level: z.int() }),
  z.object({ kind: z.literal('raid'), seconds, raid: namedSchema }),
  z.object({ kind: z.literal('item'), seconds, item: itemAssetSchema }),
]);
export type Wait = z.infer<typeof waitSchema>;

export const waits = contracts.query('waits', {
  summary: "What a player's character waits for, the soonest first: cooldowns, and full HP and mana outside a fight.",
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object({ ...pageFields(waitSchema), total: z.int() }),
});
