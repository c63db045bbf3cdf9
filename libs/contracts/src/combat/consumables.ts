import { idSchema, itemAssetSchema, playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { boonSchema } from './character';
import { contracts } from './contracts';
import { fightReportSchema, versionField, vitalsSchema } from './fights';

export const itemOutcomeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('restored'), stat: z.enum(['hp', 'mana']), amount: z.int() }),
  boonSchema.omit({ item: true }).extend({ type: z.literal('boon') }),
  z.object({ type: z.literal('teleport') }),
  z.object({ type: z.literal('role'), role: z.string() }),
]);
export type ItemOutcome = z.infer<typeof itemOutcomeSchema>;

export const use = contracts.command('use', {
  summary: "Uses up one consumable. In a fight it takes the place of the player's blow.",
  access: 'player',
  input: z.object({ item: typedNameSchema, ...versionField }),
  reply: z.object({
    exchange: z.string(),
    item: itemAssetSchema,
    outcome: itemOutcomeSchema,
    vitals: vitalsSchema,
    report: fightReportSchema.nullable().describe('The round that it took, if there was a fight.'),
  }),
  refusals: ['unknown_item', 'ambiguous', 'not_usable', 'not_enough', 'cooldown', 'no_effect', 'stale'],
});

export const roleEarned = contracts.event(
  'role_earned',
  'A player is owed a Discord role. It is announced again, ever less often, until the grant is confirmed.',
  z.object({
    player: playerSchema,
    role: z.string(),
    grant: idSchema.describe('The same in every announcement of one grant.'),
    item: itemAssetSchema.describe('What was used up for it.'),
    attempt: z.int().describe('Counts the announcements, from 1.'),
  }),
);

export const confirmRole = contracts.command('confirmRole', {
  summary: 'Records that an owed role has been granted. Confirming it again does nothing.',
  access: 'service',
  input: z.object({ player: playerSchema, grant: idSchema }),
  reply: z.object({ wasOwed: z.boolean() }),
});

export const itemUsed = contracts.event(
  'item_used',
  'A player used up a consumable.',
  z.object({ exchange: z.string(), player: playerSchema, item: itemAssetSchema, inFight: z.boolean() }),
);
