import { contentKind, fieldsAt } from '@fragua/kernel';
import { z } from 'zod';
import { brokenRule, contentDescriptionSchema, contentNameSchema, keySchema, MAX_CONTENT_LEVEL } from './fields';
import { goalsSchema, MAX_PURSUITS } from './goal';
import { isWindowInOrder, offerDateSchema } from './offer';
import { REWARD_GROUP, rewardsSchema } from './rewards';

export const QUEST_TYPES = ['story', 'daily', 'weekly', 'event'] as const;
export const questTypeSchema = z.enum(QUEST_TYPES);
export type QuestType = z.infer<typeof questTypeSchema>;

export const questSchema = z
  .object({
    key: keySchema.describe('Unique among quests.'),
    name: contentNameSchema.describe('What players see. May hold template variables.'),
    description: contentDescriptionSchema.describe('May hold template variables.'),
    type: questTypeSchema.default('story').describe('story and event are done once; daily and weekly are dealt.'),
    after: keySchema.nullable().default(null).describe('The quest that must be finished first.'),
    minLevel: z.int().min(0).max(MAX_CONTENT_LEVEL).default(1).describe('The player level needed.'),
    startAt: offerDateSchema.nullable().default(null).describe('When it opens: 2025-10-01 or an ISO 8601 time.'),
    endAt: offerDateSchema.nullable().default(null).describe('When it closes. A date includes its whole day.'),
    goals: goalsSchema.describe('All of them must be met.'),
    rewards: rewardsSchema.prefault({}).describe('Paid as soon as it is finished.'),
  })
  .refine(isWindowInOrder, brokenRule('invalid_window', 'endAt'));
export type Quest = z.infer<typeof questSchema>;
export type QuestInput = z.input<typeof questSchema>;

export const questKind = contentKind({
  name: 'quest',
  owner: 'progress',
  summary: 'Goals that pay when they are met.',
  noun: { en: 'Quest', es: 'Misión' },
  schema: questSchema,
  maxEntries: MAX_PURSUITS,
  identify: ({ key, name }) => ({ key, name }),
  keyFields: ['key'],
  telltales: ['goals'],
  standIns: { key: 'new', name: '…', goals: [{ do: 'daily' }] },
  blank: { type: 'story', goals: [{ do: 'defeat', count: 1 }] },
  groups: [
    [
      { name: 'base', path: [], fields: fieldsAt([], { key: 'text', name: 'heading', description: 'description' }) },
      { name: 'goals', path: [], fields: fieldsAt([], { goals: 'goals' }) },
      REWARD_GROUP,
      {
        name: 'opening',
        path: [],
        fields: [
          ...fieldsAt([], { after: { is: 'key', of: 'quest' } }),
          { name: 'minPlayerLevel', path: ['minLevel'], is: 'number' },
          { name: 'startAt', path: [], is: 'start' },
          ...fieldsAt([], { endAt: 'date' }),
        ],
      },
    ],
  ],
  fields: [{ name: 'questType', path: ['type'], is: 'choice' }],
});
