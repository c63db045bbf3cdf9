import {
  bySchema,
  goodsSchema,
  namedSchema,
  pageFields,
  pagingFields,
  playerSchema,
  typedNameSchema,
} from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';
import { prizeSchema, vitalsSchema } from './fights';
import { nextRaidSchema } from './raid-refusals';

const number = z.int().min(1).describe("A guild's raids are counted from 1.");
const which = { number: number.optional().describe('Left out, the current or last one.') };
const bossSchema = namedSchema.extend({ image: z.string().nullable() });

export const raidStatusSchema = z.enum(['running', 'won', 'lost']);
export type RaidStatus = z.infer<typeof raidStatusSchema>;

export const raidViewSchema = z.object({
  number,
  raid: namedSchema,
  mob: bossSchema,
  status: raidStatusSchema,
  hp: z.int(),
  maxHp: z.int(),
  startedAt: z.number(),
  endsAt: z.number().describe('When its time runs out, or would have.'),
  rounds: z.int(),
  cooldown: z.number(),
  pool: goodsSchema,
  reward: prizeSchema,
  minDamage: z.int(),
  attackers: z.int().describe('How many have dealt damage.'),
});
export type RaidView = z.infer<typeof raidViewSchema>;

export const raid = contracts.query('raid', {
  summary: 'A raid as it stands, or as it ended.',
  access: 'guild',
  input: z.object(which),
  reply: raidViewSchema.extend({ upcoming: nextRaidSchema.nullable().describe('What the schedule brings next.') }),
  refusals: ['no_raid'],
});

export const raidDamage = contracts.query('raidDamage', {
  summary: 'What each attacker has dealt in a raid, the most first.',
  access: 'guild',
  input: z.object({ ...which, ...pagingFields }),
  reply: z.object(pageFields(z.object({ player: playerSchema, damage: z.int() }))),
  refusals: ['no_raid'],
});

export const raidPartSchema = z.object({
  number,
  raid: namedSchema,
  damage: z.int(),
  attacks: z.int(),
  paid: prizeSchema.nullable().describe('Their share of the pool and the reward, once those are paid.'),
});
export type RaidPart = z.infer<typeof raidPartSchema>;

export const raidsFought = contracts.query('raidsFought', {
  summary: "A player's part in each raid that they attacked, the latest first.",
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object(pageFields(raidPartSchema)),
});

export const raidSources = contracts.query('raidSources', {
  summary: 'The raids whose pool or reward has an item.',
  access: 'guild',
  input: z.object({ item: z.string().min(1).max(200).describe("The item's key.") }),
  reply: z.object({ raids: z.array(namedSchema) }),
});

export const startRaid = contracts.command('startRaid', {
  summary: 'Starts a raid now. A guild has one at a time.',
  access: 'admin',
  right: 'content',
  input: z.object({ raid: typedNameSchema }),
  reply: raidViewSchema,
  refusals: ['unknown_raid', 'ambiguous', 'raid_running', 'no_raid_boss'],
});

export const raidStopSchema = z
  .enum(['out_of_rounds', 'won', 'lost', 'withdrew'])
  .describe('`won` if the boss fell, `lost` if the attacker did, and `withdrew` under a quarter of their HP.');
export type RaidStop = z.infer<typeof raidStopSchema>;

export const raidReportSchema = raidViewSchema
  .pick({ number: true, raid: true, mob: true, status: true, hp: true, maxHp: true, cooldown: true, minDamage: true })
  .extend({
    damage: z.int().describe("This attack's. What went past the last hit point is not counted."),
    total: z.int().describe("The attacker's, in this raid."),
    taken: z.int(),
    rounds: z.int().describe('How many were played.'),
    stop: raidStopSchema,
    vitals: vitalsSchema,
  });
export type RaidReport = z.infer<typeof raidReportSchema>;

export const switchRaids = contracts.command('switchRaids', {
  summary: 'Tells whether raids are switched off, so that no schedule starts one.',
  access: 'service',
  input: z.object({
    edition: z.int().min(0).describe("Counts the guild's changes, so that a late one cannot undo a later one."),
    isOff: z.boolean(),
  }),
  reply: z.object({}),
});

export const attackRaid = contracts.command('attackRaid', {
  summary: "Plays a few rounds against the raid's boss. It costs HP, and neither mana nor durability.",
  access: 'player',
  contended: true,
  input: z.object({ number: number.optional().describe('Refused as no_raid if another one is running.') }),
  reply: raidReportSchema,
  refusals: ['no_raid', 'in_fight', 'cooldown'],
});

const about = { number, raid: z.string(), name: z.string().describe("The raid's, when it began.") };

export const raidStarted = contracts.event(
  'raid_started',
  'A raid began, by its schedule or by an admin.',
  z.object({ ...about, mob: z.string(), maxHp: z.int(), minutes: z.int(), endsAt: z.number(), by: bySchema }),
);

export const raidAttacked = contracts.event(
  'raid_attacked',
  "A player dealt damage to a raid's boss.",
  z.object({ number, raid: z.string(), player: playerSchema, damage: z.int(), hp: z.int().describe('What is left.') }),
);

export const raidEnded = contracts.event(
  'raid_ended',
  "A raid's boss fell, or its time ran out. Payments follow.",
  z.object({
    ...about,
    status: raidStatusSchema.exclude(['running']),
    hp: z.int(),
    maxHp: z.int(),
    attackers: z.int(),
    top: playerSchema.nullable().describe('Who dealt the most; of equals, who got there first.'),
  }),
);

export const raidWon = contracts.event(
  'raid_won',
  "A player dealt at least minDamage to a raid's boss, and it fell. There is one for each such player.",
  z.object({ number, raid: z.string(), player: playerSchema, damage: z.int() }),
);
