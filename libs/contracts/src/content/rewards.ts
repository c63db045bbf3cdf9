import { type FieldGroup, fieldsAt } from '@fragua/kernel';
import { z } from 'zod';
import { contentNameSchema, countSchema, discordIdSchema, itemCountsSchema } from './fields';

/** What an accomplishment pays: a quest, an achievement, a first win. */
export const rewardsSchema = z.object({
  coins: countSchema.default(0).describe('Coins paid.'),
  gems: countSchema.default(0).describe('Gems paid.'),
  xp: countSchema.default(0).describe('XP given.'),
  items: itemCountsSchema.prefault({}).describe('Items given, by key.'),
  title: contentNameSchema.nullable().default(null).describe('A title that the player may then wear.'),
  role_id: discordIdSchema.nullable().default(null).describe('A Discord role that the player is given.'),
});
export type Rewards = z.infer<typeof rewardsSchema>;
export type RewardsInput = z.input<typeof rewardsSchema>;

/** The form of an entry's `rewards`. */
export const REWARD_GROUP: FieldGroup = {
  name: 'rewards',
  path: ['rewards'],
  fields: [
    { name: 'rewardGoods', path: ['rewards'], is: 'cost' },
    ...fieldsAt(['rewards'], { xp: 'count', title: 'text' }),
    { name: 'rewardRole', path: ['rewards', 'role_id'], is: 'role' },
  ],
};
