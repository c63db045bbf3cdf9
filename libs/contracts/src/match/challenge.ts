import { computerLevelSchema } from '@fragua/engine';
import { amountSchema, languageSchema, playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { slotSchema } from './built-decks';
import { TRANSFER_REFUSALS } from '../transfer-refusals';
import { contracts } from './contracts';
import { challengeSchema, duelSchema, matchIdSchema } from './shapes';

const language = languageSchema.default('es').describe('Names the leader of a deck that has no legend.');
const whichMatch = matchIdSchema.optional().describe('May be left out when there can be no doubt which is meant.');

/** Why someone cannot sit down to a duel with another player. */
const SEATING_REFUSALS = [
  'already_in_duel',
  'no_decks',
  'invalid_deck',
  'missing_cards',
  'stakes_off',
  'not_enough',
  ...TRANSFER_REFUSALS,
] as const;

export const challenge = contracts.command('challenge', {
  summary: 'Challenges a player to a duel, in place of your earlier challenge. It lapses after 5 minutes.',
  access: 'player',
  input: z.object({
    to: playerSchema,
    stake: amountSchema.optional().describe('Coins from each side, taken on acceptance.'),
  }),
  reply: challengeSchema,
  refusals: ['invalid_target', ...SEATING_REFUSALS],
});

export const acceptChallenge = contracts.command('acceptChallenge', {
  summary: 'Accepts a challenge: both stakes are taken and the duel starts.',
  access: 'player',
  input: z.object({
    match: whichMatch,
    from: playerSchema.optional(),
    stake: z.int().min(0).optional().describe('Accepts only a challenge with this very stake.'),
    language,
  }),
  reply: challengeSchema,
  refusals: ['no_challenge', 'which_challenge', ...SEATING_REFUSALS],
});

export const declineChallenge = contracts.command('declineChallenge', {
  summary: 'Declines a challenge, or withdraws your own.',
  access: 'player',
  input: z.object({ match: whichMatch, rival: playerSchema.optional() }),
  reply: challengeSchema,
  refusals: ['no_challenge', 'which_challenge'],
});

export const withdrawChallenges = contracts.command('withdrawChallenges', {
  summary: 'Withdraws every challenge that was made by or to a player whom staff have blocked.',
  access: 'service',
  input: z.object({ player: playerSchema }),
  reply: z.object({ withdrawn: z.int() }),
});

export const challenges = contracts.query('challenges', {
  summary: 'The challenge that you have made, and the latest ones that wait for your answer.',
  access: 'player',
  input: z.object({}),
  reply: z.object({
    sent: challengeSchema.nullable(),
    received: z.array(challengeSchema),
    lately: z.boolean().describe('Whether you left one unanswered in the last 10 minutes, even if it is gone.'),
  }),
});

export const challengers = contracts.query('challengers', {
  summary: 'Everyone whose challenge waits for a player, so that the gateway can vouch for their accounts.',
  access: 'service',
  input: z.object({ player: playerSchema }),
  reply: z.object({ players: z.array(playerSchema) }),
});

export const challengeComputer = contracts.command('challengeComputer', {
  summary: 'Starts a duel against the computer, with no rating and no stake. If it goes first, it has already played.',
  access: 'player',
  input: z.object({
    deck: typedNameSchema.optional().describe("The computer's deck; left out, one of the guild's at random."),
    built: slotSchema.optional().describe('Plays this built deck of yours, without choosing it.'),
    level: computerLevelSchema
      .optional()
      .describe('Left out, `normal`. A win at `easy` counts for no quest or achievement.'),
    rematch: matchIdSchema
      .optional()
      .describe('A duel of yours against the computer, whose `deck`, `built` and `level` stand for any left out.'),
    language,
  }),
  reply: duelSchema,
  refusals: [
    'already_in_duel',
    'no_decks',
    'invalid_deck',
    'missing_cards',
    'unknown_deck',
    'ambiguous',
    'unknown_match',
  ],
});

export const challengeMade = contracts.event(
  'challenge_made',
  'A player challenged another to a duel.',
  challengeSchema,
);

export const challengeClosed = contracts.event(
  'challenge_closed',
  'A challenge was answered or withdrawn. One that lapses has no event.',
  challengeSchema.omit({ lapsesAt: true }).extend({ how: z.enum(['accepted', 'declined', 'withdrawn']) }),
);
