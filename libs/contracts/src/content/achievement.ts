import { contentKind, fieldsAt } from '@fragua/kernel';
import { z } from 'zod';
import { contentDescriptionSchema, contentNameSchema, keySchema } from './fields';
import { goalsSchema, MAX_PURSUITS } from './goal';
import { REWARD_GROUP, rewardsSchema } from './rewards';

export const achievementSchema = z.object({
  key: keySchema.describe('Unique among achievements.'),
  name: contentNameSchema.describe('What players see. May hold template variables.'),
  description: contentDescriptionSchema.describe('May hold template variables.'),
  hidden: z.boolean().default(false).describe('Whether a player sees it only once it is earned.'),
  points: z.int().min(0).max(1e6).default(10).describe('What it adds on the leaderboard of points.'),
  goals: goalsSchema.describe("All of them must be met, over the player's whole life."),
  rewards: rewardsSchema.prefault({}).describe('Paid as soon as it is earned.'),
});
export type Achievement = z.infer<typeof achievementSchema>;
export type AchievementInput = z.input<typeof achievementSchema>;

export const achievementKind = contentKind({
  name: 'achievement',
  owner: 'progress',
  summary: 'Goals over all that a player has ever done.',
  noun: { en: 'Achievement', es: 'Logro' },
  schema: achievementSchema,
  maxEntries: MAX_PURSUITS,
  identify: ({ key, name }) => ({ key, name }),
  keyFields: ['key'],
  telltales: ['points', 'hidden'],
  standIns: { key: 'new', name: '…', goals: [{ do: 'daily' }] },
  blank: { goals: [{ do: 'defeat', count: 100 }] },
  groups: [
    [
      {
        name: 'base',
        path: [],
        fields: fieldsAt([], {
          key: 'text',
          name: 'heading',
          description: 'description',
          points: 'count',
          hidden: 'flag',
        }),
      },
      { name: 'goals', path: [], fields: fieldsAt([], { goals: 'goals' }) },
      REWARD_GROUP,
    ],
  ],
});
