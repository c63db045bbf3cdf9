import { cellSchema } from '@fragua/engine';
import { playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';
import {
  contenderSchema,
  duelSchema,
  endReasonSchema,
  levelSchema,
  matchIdSchema,
  ratingChangeSchema,
  stakeSchema,
  uncountedSchema,
} from './shapes';

export const duel = contracts.query('duel', {
  summary: 'Your current or last duel, with your hand and your legal moves.',
  access: 'player',
  input: z.object({}),
  reply: duelSchema,
  refusals: ['no_duel'],
});

export const watchDuel = contracts.query('watchDuel', {
  summary: "A match, or a player's current or last duel, as a spectator sees it.",
  access: 'guild',
  input: z.object({ match: matchIdSchema.optional(), player: playerSchema.optional() }),
  reply: duelSchema,
  refusals: ['no_duel', 'unknown_match'],
});

const madeFor = {
  match: matchIdSchema.optional().describe('Refused as `stale` unless this is the duel that you are playing.'),
  version: z.int().min(0).optional().describe('Refused as `stale` unless the duel is still at this version.'),
};
const onTurn = {
  access: 'player',
  reply: duelSchema,
  refusals: ['no_duel', 'stale', 'not_your_turn', 'illegal_move'],
} as const;

export const playCard = contracts.command('playCard', {
  ...onTurn,
  summary: 'Plays a card from your hand.',
  input: z.object({
    card: z.union([z.int(), typedNameSchema]).describe('Its id or its name.'),
    cell: cellSchema.optional().describe("Where a unit enters. Given alone for a spell, it is the spell's target."),
    target: cellSchema.optional().describe('The picked cell, for a card that needs one.'),
    ...madeFor,
  }),
  refusals: [...onTurn.refusals, 'ambiguous'],
});

export const moveUnit = contracts.command('moveUnit', {
  ...onTurn,
  summary: 'Moves one of your units, and may attack with it.',
  input: z.object({
    from: cellSchema,
    to: cellSchema,
    attack: cellSchema.optional().describe('Whom it then attacks. These are two steps, and both are taken or neither.'),
    ...madeFor,
  }),
});

export const attackUnit = contracts.command('attackUnit', {
  ...onTurn,
  summary: 'Attacks an enemy with one of your units.',
  input: z.object({ from: cellSchema, to: cellSchema, ...madeFor }),
});

export const passTurn = contracts.command('passTurn', {
  ...onTurn,
  summary: "Ends your turn. Against the computer, the reply holds the computer's turn too.",
  input: z.object(madeFor),
  refusals: ['no_duel', 'stale', 'not_your_turn'],
});

export const surrender = contracts.command('surrender', {
  ...onTurn,
  summary: 'Gives up your duel, on any turn.',
  input: z.object(madeFor),
  refusals: ['no_duel', 'stale'],
});

const players = z.tuple([contenderSchema, contenderSchema]).describe('By seat.');
const byTimer = z.boolean().describe('Whether a turn that ran out of time led to it, and not a command.');

export const matchStarted = contracts.event(
  'match_started',
  'A duel began.',
  z.object({
    match: matchIdSchema,
    players,
    decks: z.tuple([z.string(), z.string()]).describe('Their names, by seat.'),
    first: contenderSchema,
    level: levelSchema,
    stake: stakeSchema,
  }),
);

export const turnStarted = contracts.event(
  'turn_started',
  "A duel's turn began.",
  z.object({
    match: matchIdSchema,
    player: contenderSchema,
    rival: contenderSchema,
    turn: z.int(),
    round: z.int(),
    endsAt: z.number(),
    byTimer,
  }),
);

export const duelAdvanced = contracts.event(
  'duel_advanced',
  'A duel between two people took a step, which may be its first or its last.',
  z.object({ match: matchIdSchema, players, version: z.int().describe('The number of that step.') }),
);

export const matchEnded = contracts.event(
  'match_ended',
  'A duel ended.',
  z.object({
    match: matchIdSchema,
    players,
    decks: z
      .tuple([z.string(), z.string()])
      .optional()
      .describe('Their names, by seat. Absent only from an event that was waiting at an upgrade.'),
    level: levelSchema,
    winner: contenderSchema.nullable().describe('Null is a draw.'),
    reason: endReasonSchema,
    rounds: z.int(),
    stake: stakeSchema,
    ratings: z.tuple([ratingChangeSchema, ratingChangeSchema]).nullable().describe('By seat; null if unrated.'),
    uncounted: uncountedSchema.optional(),
    byTimer,
  }),
);

export const potReturned = contracts.event(
  'pot_returned',
  "A reset or a season's end sent a duel's stakes back. The duel goes on for none.",
  z.object({ match: matchIdSchema, players, stake: stakeSchema }),
);
