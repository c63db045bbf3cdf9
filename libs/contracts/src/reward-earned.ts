import { goodsSchema, playerSchema, type PublicEvent } from '@fragua/kernel';
import { z } from 'zod';

export const ACCOMPLISHMENTS = ['quest', 'achievement', 'first_win', 'raid', 'season'] as const;

const earnedRewardSchema = z.object({
  player: playerSchema,
  for: z.enum(ACCOMPLISHMENTS),
  key: z
    .string()
    .describe(
      'Of the quest, the achievement or the raid; for a first win, of the area; for a season, `NUMBER/BOARD/PLACE`.',
    ),
  name: z.string().describe('Of the quest, the achievement, the raid, the boss or the season, at the time.'),
  goods: goodsSchema,
  title: z.string().nullable(),
  role: z.string().nullable(),
  bulk: z.boolean().optional().describe('One of many that an edit, a raid or a season made due at once.'),
});
export type EarnedReward = z.infer<typeof earnedRewardSchema>;

/** Whoever announces it has paid the goods. The keepers of titles and of roles react to it for their parts. */
export const rewardEarned: PublicEvent<typeof earnedRewardSchema> = {
  kind: 'event',
  service: 'any',
  name: 'reward_earned',
  version: 1,
  summary: 'A player accomplished something, and has the goods that it pays.',
  data: earnedRewardSchema,
};
