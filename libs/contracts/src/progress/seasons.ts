import {
  bySchema,
  goodsOf,
  goodsSchema,
  pageFields,
  pagingFields,
  playerSchema,
  resetPartSchema,
} from '@fragua/kernel';
import { z } from 'zod';
import { contentNameSchema, offerDateSchema, type Rewards, rewardsSchema } from '../content';
import { reasonSchema } from '../economy/undo';
import { contracts } from './contracts';
import { resetPartsSchema } from './resets';

export const BOARDS = ['xp', 'coins', 'duels'] as const;
export const boardSchema = z.enum(BOARDS).describe('The XP or the coins earned by playing, or the rated duels won.');
export type Board = z.infer<typeof boardSchema>;

export const MAX_PRIZES = 30;
export const LAST_PRIZED_PLACE = 100;
export const LONGEST_SEASON_DAYS = 1000;
export const MAX_EXCLUDED = 200;

const numberSchema = z.int().min(1).max(1e9);
const whichSchema = numberSchema.optional().describe('Of the season. Left out, the current or the last one.');

function givesSomething(rewards: Rewards): boolean {
  return goodsOf(rewards).length > 0 || rewards.title !== null || rewards.role_id !== null;
}

export const prizeTermsSchema = z.strictObject({
  board: boardSchema,
  place: z.int().min(1).max(LAST_PRIZED_PLACE),
  rewards: rewardsSchema.strict().refine(givesSomething, 'must give something'),
});
export type PrizeTerms = z.infer<typeof prizeTermsSchema>;

export const seasonTermsSchema = z.strictObject({
  name: contentNameSchema,
  endAt: z
    .union([offerDateSchema, z.int()], 'must be a date as YYYY-MM-DD, an ISO 8601 time, or milliseconds')
    .nullable()
    .default(null)
    .describe(
      "When it ends by itself: an ISO 8601 time, milliseconds since 1970, or a date, which includes its whole day in the guild's zone.",
    ),
  resets: resetPartsSchema.default([]),
  prizes: z
    .array(prizeTermsSchema)
    .max(MAX_PRIZES)
    .refine(
      (prizes) => new Set(prizes.map(({ board, place }) => `${board}${place}`)).size === prizes.length,
      'must not hold two for one place of one board',
    )
    .default([]),
});
export type SeasonTerms = z.infer<typeof seasonTermsSchema>;

export const seasonPlanSchema = z.object({
  name: z.string(),
  endAt: z.number().nullable(),
  resets: z.array(resetPartSchema),
  prizes: z.array(
    z.object({
      board: boardSchema,
      place: z.int(),
      rewards: z.object({ goods: goodsSchema, title: z.string().nullable(), role: z.string().nullable() }),
    }),
  ),
});
export type SeasonPlan = z.infer<typeof seasonPlanSchema>;

export const seasonSchema = seasonPlanSchema.extend({
  number: z.int(),
  status: z.enum(['running', 'ending', 'ended']),
  startedAt: z.number(),
  endedAt: z.number().nullable().describe('When play stopped counting.'),
});
export type Season = z.infer<typeof seasonSchema>;

export const previewSeason = contracts.query('previewSeason', {
  summary: 'The season that these terms would start, or why they would not.',
  access: 'admin',
  right: 'money',
  input: seasonTermsSchema,
  reply: seasonPlanSchema,
  refusals: ['season_running', 'unknown_item'],
});

export const startSeason = contracts.command('startSeason', {
  summary: 'Starts a season now. There is one at a time.',
  access: 'admin',
  right: 'money',
  input: seasonTermsSchema.extend({ reason: reasonSchema }),
  reply: seasonSchema,
  refusals: ['season_running', 'unknown_item', 'role_forbidden'],
});

export const endSeason = contracts.command('endSeason', {
  summary: 'Ends the current season now: freezes its standings, resets its parts for everyone, and pays its prizes.',
  access: 'admin',
  right: 'money',
  input: z.strictObject({
    number: numberSchema.optional().describe('Ends it only if it is this one.'),
    reason: reasonSchema,
  }),
  reply: seasonSchema,
  refusals: ['no_season'],
});

export const season = contracts.query('season', {
  summary: 'The current or last season, or an earlier one.',
  access: 'guild',
  input: z.object({ number: whichSchema }),
  reply: seasonSchema,
  refusals: ['no_season'],
});

export const seasons = contracts.query('seasons', {
  summary: 'Every season, the latest first.',
  access: 'guild',
  input: z.object(pagingFields),
  reply: z.object(pageFields(seasonSchema.omit({ prizes: true }))),
});

export const placingSchema = z.object({
  player: playerSchema,
  place: z.int().describe('Equals share one, and the next is skipped: 1, 1, 3.'),
  score: z.int(),
});
export type Placing = z.infer<typeof placingSchema>;

export const standings = contracts.query('standings', {
  summary: "One board of a season, the best first. An ended season's is frozen. A score of 0 has no place.",
  access: 'guild',
  input: z.object({
    number: whichSchema,
    board: boardSchema.default('xp'),
    cursor: z
      .string()
      .regex(/^\d{1,9}$/, 'must be the "next" of an earlier page')
      .optional(),
    limit: pagingFields.limit,
  }),
  reply: z.object({ number: z.int(), board: boardSchema, ...pageFields(placingSchema) }),
  refusals: ['no_season'],
});

export const placings = contracts.query('placings', {
  summary: "A player's score and place on each board on which they have scored, the latest season first.",
  access: 'guild',
  input: z.object({
    player: playerSchema,
    number: numberSchema.optional().describe('Only in this season.'),
    ...pagingFields,
  }),
  reply: z.object(
    pageFields(
      z.object({
        number: z.int(),
        board: boardSchema,
        score: z.int(),
        place: z.int().nullable().describe('Null for one who is blocked, or was when it ended.'),
      }),
    ),
  ),
});

export const excludePlayers = contracts.command('excludePlayers', {
  summary: "Keeps blocked or erased players off the seasons' boards. Their scores are kept, and frozen standings stay.",
  access: 'service',
  input: z.object({
    players: z.array(playerSchema).max(MAX_EXCLUDED),
    until: z.number().nullable().describe('Null is for good. A time that has passed lets them back.'),
  }),
  reply: z.object({}),
});

const about = z.object({ number: z.int(), name: z.string() });

export const seasonStarted = contracts.event(
  'season_started',
  'A season began.',
  about.extend({ endAt: z.number().nullable(), resets: z.array(resetPartSchema), by: bySchema }),
);

export const seasonClosed = contracts.event(
  'season_closed',
  'Play stopped counting for a season. Until `season_ended`, commands that move value get `season_ending`.',
  about.extend({ by: bySchema.describe('Absent when its time ran out, or a program ended it.') }),
);

export const seasonEnded = contracts.event(
  'season_ended',
  'A season is settled: its standings are frozen, its parts are reset for everyone, and its prizes are paid.',
  about.extend({ resets: z.array(resetPartSchema), by: bySchema.describe('As in `season_closed`.') }),
);
