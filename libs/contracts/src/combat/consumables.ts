import { idSchema, itemAssetSchema, playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { boonSchema } from './character';
import { contracts } from './contracts';
import { fightReportSchema, versionField, vitalsSchema } from './fights';

export const itemOutcomeSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('restored'), stat: z.enum(['hp', 'mana']), amount: z.int() }),
  boonSchema.omit({ item: true }).extend({ type: z.literal('boon') }),
  z.object({ type: z.literal('teleport') }),
  z.object({
    type: z.literal('role'),
    role: z.string(),
    seconds: z.int().optional().describe('How long it lasts once granted, on top of any time left. Absent: for good.'),
  }),
]);
export type ItemOutcome = z.infer<typeof itemOutcomeSchema>;

/** As many as a Discord server can have. */
const MAX_MEMBER_ROLES = 250;

export const use = contracts.command('use', {
  summary: "Uses up one consumable. In a fight it takes the place of the player's blow.",
  access: 'player',
  input: z.object({
    item: typedNameSchema,
    ...versionField,
    roles: z
      .array(z.string().max(20))
      .max(MAX_MEMBER_ROLES)
      .optional()
      .describe('The Discord roles that the player has now. Left out, those that the game gave them.'),
  }),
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

export const roleDue = contracts.event(
  'role_due',
  'The Discord role of a reward, a rank or a purchase is to be given, or one that has ended to be taken. It is repeated as role_earned is.',
  z.object({
    player: playerSchema,
    role: z.string(),
    change: z.enum(['give', 'take']),
    grant: idSchema.describe('The same in every announcement of one change.'),
    attempt: z.int().describe('Counts the announcements, from 1.'),
    quiet: z
      .boolean()
      .optional()
      .describe('The player is not told, and it may be one of many. It is repeated for 8 days.'),
  }),
);

export const confirmRole = contracts.command('confirmRole', {
  summary: 'Records that an owed role has been granted, or an ended one taken. Confirming it again does nothing.',
  access: 'service',
  input: z.object({ player: playerSchema, grant: idSchema }),
  reply: z.object({ wasOwed: z.boolean() }),
});

export const roleStanding = contracts.query('roleStanding', {
  summary: 'Whether a player has a role for good, or is owed it.',
  access: 'service',
  input: z.object({
    player: playerSchema,
    role: z.string(),
    worn: z.boolean().optional().describe('Whether Discord shows it on them.'),
    bought: idSchema.optional().describe('Their last purchase of it for good, which may not have been heard of yet.'),
  }),
  reply: z.object({ forGood: z.boolean(), owed: z.boolean() }),
});

export const forfeitRoles = contracts.command('forfeitRoles', {
  summary: 'Closes the book of an erased player, and names the roles that could later have ended.',
  access: 'service',
  input: z.object({ player: playerSchema }),
  reply: z.object({ roles: z.array(z.string()) }),
});

export const itemUsed = contracts.event(
  'item_used',
  'A player used up a consumable.',
  z.object({ exchange: z.string(), player: playerSchema, item: itemAssetSchema, inFight: z.boolean() }),
);
