import { goodsSchema, pageFields, pagingFields, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { questTypeSchema, verbSchema } from '../content';
import { contracts } from './contracts';

export const goalProgressSchema = z.object({
  do: verbSchema,
  target: z.string().nullable(),
  count: z.int(),
  progress: z.int().describe('Never more than `count`.'),
});
export type GoalProgress = z.infer<typeof goalProgressSchema>;

const pursuitSchema = z.object({
  key: z.string(),
  name: z.string(),
  description: z.string(),
  done: z.boolean(),
  goals: z.array(goalProgressSchema),
  rewards: z.object({ goods: goodsSchema, title: z.string().nullable(), role: z.string().nullable() }),
});
export type Pursuit = z.infer<typeof pursuitSchema>;

export const questProgressSchema = pursuitSchema.extend({ type: questTypeSchema, endsAt: z.number().nullable() });
export type QuestProgress = z.infer<typeof questProgressSchema>;

export const questLog = contracts.query('questLog', {
  summary: 'The quests that a player has now, and then those done in their present period. A story has only one.',
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object({ ...pageFields(questProgressSchema), total: z.int(), done: z.int() }),
});

export const achievementProgressSchema = pursuitSchema.extend({ points: z.int() });
export type AchievementProgress = z.infer<typeof achievementProgressSchema>;

export const achievementLog = contracts.query('achievementLog', {
  summary: "A player's achievements: the nearest first, and then those earned. Hidden ones show once they are earned.",
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object({
    ...pageFields(achievementProgressSchema),
    total: z.int(),
    done: z.int(),
    hidden: z.int().describe('How many are left out.'),
    points: z.int(),
  }),
});

export const tallies = contracts.query('tallies', {
  summary: 'How often a player has done each thing.',
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object(pageFields(z.object({ do: z.string(), target: z.string().nullable(), count: z.int() }))),
});

export const mostAccomplished = contracts.query('mostAccomplished', {
  summary: 'The players with the most points from achievements.',
  access: 'guild',
  input: z.object(pagingFields),
  reply: z.object(pageFields(z.object({ player: playerSchema, points: z.int() }))),
});
