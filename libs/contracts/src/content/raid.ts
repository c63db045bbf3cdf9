import { contentKind, fieldsAt } from '@fragua/kernel';
import { z } from 'zod';
import { contentNameSchema, keySchema, secondsSchema, unitCountSchema } from './fields';
import { rewardsSchema } from './rewards';
import { scheduleSchema } from './schedule';

/** Every schedule is read to find the next start. */
export const MAX_RAIDS = 100;
export const MAX_RAID_MINUTES = 7 * 24 * 60;
export const MAX_RAID_ROUNDS = 100;

export const raidSchema = z.object({
  key: keySchema.describe('Unique among raids.'),
  name: contentNameSchema.describe('What players see.'),
  mob: keySchema.describe('The boss. It fights with the stats that it has at area level 1.'),
  hp: unitCountSchema
    .nullable()
    .default(null)
    .describe('Shared by the whole guild. With none, it is sized from those who played in the last week.'),
  minutes: z.int().min(1).max(MAX_RAID_MINUTES).default(60).describe('How long it lasts.'),
  rounds: z.int().min(1).max(MAX_RAID_ROUNDS).default(5).describe('The most that one attack plays.'),
  cooldown: secondsSchema.default(60).describe('Seconds between two attacks of one player.'),
  pool: rewardsSchema.omit({ title: true, role_id: true }).prefault({}).describe('Split by damage if the boss falls.'),
  reward: rewardsSchema.prefault({}).describe('For everyone who dealt minDamage, if the boss falls.'),
  minDamage: unitCountSchema.default(1).describe('The damage that earns the reward, and counts for a raid goal.'),
  schedule: scheduleSchema.default([]).describe('When it starts each week. With none, only an admin starts it.'),
});
export type Raid = z.infer<typeof raidSchema>;
export type RaidInput = z.input<typeof raidSchema>;

export const raidKind = contentKind({
  name: 'raid',
  owner: 'combat',
  summary: 'Bosses that the whole guild fights together.',
  noun: { en: 'Raid', es: 'Incursión' },
  schema: raidSchema,
  maxEntries: MAX_RAIDS,
  identify: ({ key, name }) => ({ key, name }),
  keyFields: ['key'],
  telltales: ['mob', 'pool', 'minDamage'],
  standIns: { key: 'new', name: '…', mob: 'new' },
  blank: { minutes: 60 },
  groups: [
    [
      {
        name: 'base',
        path: [],
        fields: [
          ...fieldsAt([], { key: 'text', name: 'heading', mob: { is: 'key', of: 'mob' } }),
          { name: 'raidHp', path: ['hp'], is: 'count' },
        ],
      },
      {
        name: 'times',
        path: [],
        fields: [
          ...fieldsAt([], { schedule: 'schedule', minutes: 'number', rounds: 'number' }),
          { name: 'raidCooldown', path: ['cooldown'], is: 'seconds' },
        ],
      },
      {
        name: 'pool',
        path: ['pool'],
        fields: [
          { name: 'poolGoods', path: ['pool'], is: 'cost' },
          { name: 'poolXp', path: ['pool', 'xp'], is: 'count' },
        ],
      },
      {
        name: 'rewards',
        path: ['reward'],
        fields: [
          { name: 'rewardGoods', path: ['reward'], is: 'cost' },
          ...fieldsAt(['reward'], { xp: 'count', title: 'text' }),
          { name: 'rewardRole', path: ['reward', 'role_id'], is: 'role' },
          ...fieldsAt([], { minDamage: 'count' }),
        ],
      },
    ],
  ],
});
