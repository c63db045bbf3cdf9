import { z } from 'zod';

/** The parts of the game that staff can switch off. */
export const OPTIONAL_TOPICS = [
  'shop',
  'market',
  'trading',
  'fights',
  'gathering',
  'workshop',
  'duels',
  'raids',
  'quests',
] as const;
export type OptionalTopic = (typeof OPTIONAL_TOPICS)[number];

export const optionalTopicSchema = z.enum(OPTIONAL_TOPICS);
