import {
  aimSchema,
  computerLevelSchema,
  duelLogEntrySchema,
  duelResultSchema,
  type DuelView,
  duelViewSchema,
  moveSchema,
  seatSchema,
} from '@fragua/engine';
import { idSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';

/** Stands where a player's id would, for the computer. */
export const COMPUTER = 'bot';

export const matchIdSchema = idSchema.describe("A match's id, which was its challenge's.");
export const contenderSchema = playerSchema.describe(`A player, or "${COMPUTER}" for the computer.`);
export const levelSchema = computerLevelSchema
  .optional()
  .describe("The computer's level. Absent between people, and from a record or an event older than the levels.");
export const endReasonSchema = duelResultSchema.shape.reason;
export const stakeSchema = z.int().describe('The coins that each side puts in; 0 for none.');

export const challengeSchema = z.object({
  match: matchIdSchema,
  from: playerSchema,
  to: playerSchema,
  stake: stakeSchema,
  lapsesAt: z.number(),
});
export type Challenge = z.infer<typeof challengeSchema>;

export const ratingChangeSchema = z.object({ before: z.int(), after: z.int() });
export type RatingChange = z.infer<typeof ratingChangeSchema>;

export const uncountedSchema = z
  .discriminatedUnion('why', [
    z.object({ why: z.literal('given_up_early'), minRound: z.int() }),
    z.object({ why: z.literal('loser_locked') }),
    z.object({
      why: z.literal('pair_limit'),
      limit: z.int(),
      until: z.number().nullable().describe('When their duels count again; null if the limit is 0.'),
    }),
  ])
  .describe('Why the duel gave its winner no rating and no quest progress. Under `pair_limit` neither rating moved.');
export type Uncounted = z.infer<typeof uncountedSchema>;

/** One action and all that came of it, as anyone may know it. */
export const stepSchema = z.object({
  step: z.int().describe('From 1, which is the deal.'),
  turn: z.int().describe('The turn in which it was taken; 0 for the deal.'),
  seat: seatSchema.nullable().describe('Who took it; null for the deal.'),
  log: z.array(duelLogEntrySchema),
  omitted: z.int().describe('How many entries were left out of the middle of a very long chain of effects.'),
});
export type Step = z.infer<typeof stepSchema>;

const { players, units, active, ...board } = duelViewSchema.shape;

const seatViewSchema = players.def.items[0].extend({
  player: contenderSchema,
  computer: z.boolean(),
  rating: ratingChangeSchema.nullable().describe('Set once a rated match has ended.'),
});

export const duelSchema = z.object({
  match: matchIdSchema,
  version: z
    .int()
    .describe('The number of the latest step. Send it with a move, to have it refused if the duel has gone on.'),
  status: z.enum(['playing', 'finished']),
  active: contenderSchema.nullable().describe('Whose turn it is; null once finished.'),
  activeSeat: active,
  winner: contenderSchema.nullable().describe('Null while playing, and after a draw.'),
  seats: z.tuple([seatViewSchema, seatViewSchema]).describe('Seat 0 made the challenge.'),
  level: computerLevelSchema.optional().describe("The computer's level; absent between people."),
  stake: stakeSchema,
  turnEndsAt: z.number().nullable(),
  uncounted: uncountedSchema.optional(),
  mana: z.int().describe("The viewer's; for a spectator, the active seat's."),
  ...board,
  units: z.array(units.element.extend({ owner: contenderSchema })),
  moves: z.array(moveSchema).describe("The viewer's legal moves; none out of turn, or for a spectator."),
  aims: z
    .array(aimSchema)
    .optional()
    .describe('For the plays among `moves` that take a target, the targets at which they do something.'),
  steps: z
    .array(stepSchema)
    .describe('Those of this turn and the two before it, oldest first; fewer if they are very long.'),
});
export type SeenDuel = z.infer<typeof duelSchema>;

/** The same duel as a spectator sees it. The legal moves and aims go too, as they name the cards of the hand. */
export function forSpectators({ aims: _aims, ...duel }: SeenDuel): SeenDuel {
  return { ...duel, viewer: null, hand: [], moves: [], mana: duel.seats[duel.activeSeat].mana };
}

/** The duel in the engine's terms, to draw it or to reason about it. */
export function boardOf(duel: SeenDuel): DuelView {
  return { ...duel, active: duel.activeSeat, players: duel.seats };
}
