import { idSchema, pageFields, pagingFields, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { dealingSchema } from '../inventory/dealings';
import { contracts } from './contracts';
import {
  contenderSchema,
  duelSchema,
  endReasonSchema,
  levelSchema,
  matchIdSchema,
  ratingChangeSchema,
  stakeSchema,
  stepSchema,
  uncountedSchema,
} from './shapes';

export const duelistSchema = z.object({
  player: playerSchema,
  rating: z.int().describe('1000 for a newcomer. Duels against the computer count for none of these.'),
  wins: z.int(),
  losses: z.int(),
  draws: z.int(),
});
export type DuelistRecord = z.infer<typeof duelistSchema>;

export const duelist = contracts.query('duelist', {
  summary: "A player's duel rating and record.",
  access: 'guild',
  input: z.object({ player: playerSchema }),
  reply: duelistSchema,
});

export const bestDuelists = contracts.query('bestDuelists', {
  summary: 'The players with the highest duel ratings.',
  access: 'guild',
  input: z.object(pagingFields),
  reply: z.object(pageFields(duelistSchema)),
});

export const pastMatchSchema = z.object({
  match: matchIdSchema,
  rival: contenderSchema,
  level: levelSchema,
  outcome: z.enum(['won', 'lost', 'drew']),
  reason: endReasonSchema,
  deck: z.string(),
  rivalDeck: z.string(),
  rounds: z.int(),
  stake: stakeSchema,
  rating: ratingChangeSchema.nullable(),
  uncounted: uncountedSchema.optional(),
  endedAt: z.number(),
});
export type PastMatch = z.infer<typeof pastMatchSchema>;

export const pastMatches = contracts.query('pastMatches', {
  summary: "A player's finished duels, the latest first.",
  access: 'guild',
  input: z.object({ player: playerSchema, ...pagingFields }),
  reply: z.object(pageFields(pastMatchSchema)),
});

export const replay = contracts.query('replay', {
  summary: 'A finished match step by step: each row is the duel after one step, as a spectator saw it.',
  access: 'guild',
  input: z.object({
    match: matchIdSchema.optional().describe('Left out, the last one that you finished.'),
    ...pagingFields,
  }),
  reply: z.object({
    match: matchIdSchema,
    total: z.int().describe('How many steps the match has.'),
    turns: z.array(z.int()).describe('The step with which each turn began.'),
    ...pageFields(duelSchema.describe('Its `steps` holds just the one step.')),
  }),
  refusals: ['no_duel', 'unknown_match', 'match_not_finished'],
});

export const duelLog = contracts.query('duelLog', {
  summary: 'What has happened in a match, finished or not: as many of its latest steps as fit in a page.',
  access: 'guild',
  input: z.object({
    match: matchIdSchema,
    before: z.int().min(1).optional().describe("Only the steps before this one. Send a page's first to go back."),
  }),
  reply: z.object({ steps: z.array(stepSchema).describe('Oldest first.') }),
  refusals: ['no_duel', 'unknown_match'],
});

export const pot = contracts.query('pot', {
  summary: "The payout of a duel's pot, as what it passed from the loser to the winner.",
  access: 'service',
  input: z.object({ exchange: idSchema }),
  reply: dealingSchema,
  refusals: ['unknown_exchange'],
});
