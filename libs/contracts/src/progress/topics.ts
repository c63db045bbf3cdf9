import { z } from 'zod';
import { OPTIONAL_TOPICS, optionalTopicSchema } from '../content';
import { contracts } from './contracts';

export const closedTopicsSchema = z.object({
  edition: z.int().min(0).describe("Counts the guild's changes, so that a late one cannot undo a later one."),
  off: z.array(optionalTopicSchema).max(OPTIONAL_TOPICS.length),
});
export type ClosedTopics = z.infer<typeof closedTopicsSchema>;

export const noteTopics = contracts.command('noteTopics', {
  summary: 'Tells which topics are switched off, so that no quest is dealt that needs one.',
  access: 'service',
  input: closedTopicsSchema,
  reply: z.object({}),
});
