import { fightOutcomeSchema, skillSchema } from '@fragua/engine';
import { goodsSchema, itemAssetSchema, namedSchema, playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contentLevelSchema } from '../content';
import { boostInForceSchema } from './boosts';
import { contracts } from './contracts';

export const versionField = {
  version: z
    .int()
    .min(0)
    .optional()
    .describe("The character's `version` that this was meant for. Any other is refused as stale."),
};

export const statsSchema = z.object({ hp: z.number(), attack: z.number(), defense: z.number(), speed: z.number() });
export type Stats = z.infer<typeof statsSchema>;

export const vitalsSchema = z.object({ hp: z.int(), maxHp: z.int(), mana: z.int(), maxMana: z.int() });
export type Vitals = z.infer<typeof vitalsSchema>;

export const sideSchema = z.enum(['player', 'mob']);
export type Side = z.infer<typeof sideSchema>;

export const aimSchema = z
  .enum(['finish', 'interrupt', 'guard', 'press'])
  .describe(
    'To kill the mob before it acts, to break its ability, to halve it, or to attack as guarding would not pay.',
  );
export type Aim = z.infer<typeof aimSchema>;

const announcementSchema = z.object({
  ability: z.string(),
  interruptible: z.boolean().describe('Whether a skill that hurts the mob in the next round breaks it.'),
  damage: z.number().describe('About what it would deal in all, unguarded.'),
  answer: z.object({
    move: z.enum(['attack', 'skill', 'defend']),
    skill: z.string().nullable().describe("The name to send with `skill`, if it is one of the gear's."),
    aim: aimSchema,
  }),
});
export type Announcement = z.infer<typeof announcementSchema>;

export const fightSchema = z.object({
  area: namedSchema,
  level: z.int().describe("The area's level."),
  boss: z.boolean(),
  image: z.string().nullable().describe("The area's picture."),
  mob: namedSchema.extend({ image: z.string().nullable(), maxHp: z.number(), ...statsSchema.shape }),
  round: z.int().describe('How many rounds have been played.'),
  maxRounds: z.int(),
  expiresAt: z.number(),
  fleeChance: z.number(),
  skillCost: z.int().describe('In mana.'),
  effects: z.array(z.object({ on: sideSchema, ability: z.string() })).describe('Abilities that are still at work.'),
  announced: announcementSchema.nullish().describe('The ability that the mob uses in the next round.'),
  skills: z
    .array(skillSchema.omit({ effects: true }).extend({ wait: z.int().describe('Rounds until it can be used.') }))
    .optional()
    .describe("Those of the player's gear."),
  boost: boostInForceSchema.optional().describe('The multipliers that held when it began, if any did.'),
});
export type FightView = z.infer<typeof fightSchema>;

/** One thing that happened in a fight. Round 0 is its opening. */
export const beatSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('blow'),
    round: z.int(),
    by: sideSchema,
    damage: z.number(),
    skill: z.boolean(),
    critical: z.boolean(),
  }),
  z.object({ type: z.literal('ability'), round: z.int(), ability: z.string(), critical: z.boolean() }),
  z.object({ type: z.literal('interrupted'), round: z.int(), ability: z.string() }),
  z.object({ type: z.literal('skill'), round: z.int(), ability: z.string() }),
  z.object({ type: z.literal('guard'), round: z.int(), mana: z.int().describe('What it returned.') }),
  fightOutcomeSchema
    .omit({ type: true, target: true })
    .extend({ type: z.literal('effect'), round: z.int(), effect: fightOutcomeSchema.shape.type, on: sideSchema }),
  z.object({ type: z.literal('gear_broke'), round: z.int(), item: itemAssetSchema }),
  z.object({ type: z.enum(['flee_failed', 'mob_fell', 'mob_joined']), round: z.int() }),
]);
export type Beat = z.infer<typeof beatSchema>;

export const endingSchema = z.enum(['won', 'lost', 'fled', 'mob_fled', 'teleported', 'out_of_rounds']);
export type Ending = z.infer<typeof endingSchema>;

export const prizeSchema = z.object({ goods: goodsSchema, title: z.string().nullable(), role: z.string().nullable() });
export type Prize = z.infer<typeof prizeSchema>;

export const fightReportSchema = z.object({
  version: z.int(),
  fight: fightSchema.describe('As it stands, or as it ended.'),
  vitals: vitalsSchema,
  ending: endingSchema.nullable().describe('Null while the fight goes on.'),
  log: z.array(beatSchema).describe('What happened; of a long run of rounds, only the last.'),
  rounds: z.int().describe('How many rounds this command played.'),
  dealt: z.number(),
  taken: z.number(),
  rewards: goodsSchema,
  firstWin: prizeSchema.optional().describe('For a first win over a boss. Its goods are counted in `rewards`.'),
  levelReached: z.int().nullable(),
  progress: z
    .object({
      winsLeft: z.int().describe('Until the boss may be challenged, or the next level opens.'),
      boss: namedSchema.nullable(),
      cleared: z.boolean(),
      justCleared: z.boolean(),
      next: z.int().nullable().describe("The area's next level."),
    })
    .nullable()
    .describe('After a win: how the player stands at this level of the area.'),
});
export type FightReport = z.infer<typeof fightReportSchema>;

const placeFields = {
  area: typedNameSchema.optional().describe('Left out, where the player last fought, or the only one open to them.'),
  level: z.int().min(0).optional().describe('Left out, the level at which the player last fought in that area.'),
  version: versionField.version.describe('Refused as stale if the character has fought since this `version`.'),
};

const outing = {
  access: 'player',
  input: z.object({
    ...placeFields,
    level: placeFields.level.describe('Left out, the highest open level that the player may enter.'),
  }),
  reply: fightReportSchema,
} as const;

const GATES = [
  'unknown_area',
  'ambiguous',
  'unknown_level',
  'level_locked',
  'level_too_low',
  'not_enough',
  'which_area',
] as const;

export const explore = contracts.command('explore', {
  summary: "Opens a fight with one of an area's mobs.",
  ...outing,
  input: outing.input.extend({
    stay: z
      .boolean()
      .optional()
      .describe(
        'With no `level`, keeps to the one at which the player last fought there. Default: true without `area`.',
      ),
  }),
  refusals: [...GATES, 'no_mobs', 'in_fight', 'cooldown', 'stale'],
});

export const hunt = contracts.command('hunt', {
  summary: 'Explores, and then attacks until the fight ends or HP is under a quarter.',
  ...outing,
  input: z.object(placeFields),
  refusals: [...GATES, 'no_mobs', 'in_fight', 'cooldown', 'stale'],
});

export const challengeBoss = contracts.command('challengeBoss', {
  summary: "Opens a fight with the boss of an area's level. It shares the cooldown of exploring, and may have its own.",
  ...outing,
  refusals: [...GATES, 'no_mobs', 'no_boss', 'boss_locked', 'in_fight', 'cooldown', 'stale'],
});

const move = {
  access: 'player',
  input: z.object(versionField),
  reply: fightReportSchema,
  refusals: ['no_fight', 'stale'],
} as const;

export const attack = contracts.command('attack', { summary: 'Plays one round of the fight.', ...move });

export const skill = contracts.command('skill', {
  summary: "Plays one round, spending mana on a blow of twice the force, or on a skill of the player's gear.",
  ...move,
  input: z.object({ name: typedNameSchema.optional().describe("Of the gear's skill."), ...versionField }),
  refusals: [...move.refusals, 'not_enough_mana', 'unknown_skill', 'ambiguous', 'skill_not_ready'],
});

export const defend = contracts.command('defend', {
  summary: 'Plays one round with no blow, taking half the damage and regaining some mana.',
  ...move,
});

export const auto = contracts.command('auto', {
  summary: 'Attacks, at least once, until the fight ends or HP is under a quarter.',
  ...move,
});

export const flee = contracts.command('flee', { summary: 'Tries to leave the fight.', ...move });

export const mobDefeated = contracts.event(
  'mob_defeated',
  'A player killed a mob.',
  z.object({
    player: playerSchema,
    mob: z.string(),
    tags: z.array(z.string()).default([]).describe("The mob's, when the fight began."),
    area: z.string(),
    level: contentLevelSchema.describe("The area's level."),
    boss: z.boolean(),
    rewards: goodsSchema,
  }),
);

export const levelCleared = contracts.event(
  'level_cleared',
  'A player cleared a level of an area for the first time.',
  z.object({ player: playerSchema, area: z.string(), level: contentLevelSchema }),
);
