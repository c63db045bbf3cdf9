import { illegalMoveSchema } from '@fragua/engine';
import { namedSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { challengeSchema, contenderSchema } from './shapes';

const none = z.object({});

export const matchRefusals = {
  no_decks: none,
  /** `name` is the deck or card at fault, and `have` the count that breaks the rule. */
  invalid_deck: z.object({
    reason: z.enum([
      'unknown_deck',
      'unknown_card',
      'leaders',
      'copies',
      'size',
      'name',
      'unsaved',
      'unplayable',
      'too_many_decks',
    ]),
    name: z.string().optional(),
    have: z.int().optional(),
    min: z.int().optional(),
    max: z.int().optional(),
  }),
  /** `name` is null for a card that no longer exists. */
  missing_cards: z.object({
    player: playerSchema,
    cards: z.array(
      z.object({ deck: z.string(), card: z.int(), name: z.string().nullable(), need: z.int(), have: z.int() }),
    ),
  }),
  unknown_card: z.object({ name: z.string(), suggestions: z.array(namedSchema) }),
  /** `setting`: the guild has `duelStakes` off. `computer`: it never plays for coins. */
  stakes_off: z.object({ reason: z.enum(['setting', 'computer']) }),
  already_in_duel: z.object({ player: playerSchema }),
  /** No challenge is waiting: there never was one, or it has lapsed or been answered. */
  no_challenge: none,
  /** Several are waiting, or the stake has just been raised. These are the latest ones. */
  which_challenge: z.object({ challenges: z.array(challengeSchema) }),
  no_duel: none,
  unknown_match: z.object({ match: z.string() }),
  match_not_finished: none,
  not_your_turn: z.object({ active: contenderSchema }),
  /** `name` is a typed name that no card of the deck has. The suggestions come from the whole deck, not the hand. */
  illegal_move: illegalMoveSchema.extend({
    name: z.string().optional(),
    suggestions: z.array(namedSchema).optional(),
  }),
};
