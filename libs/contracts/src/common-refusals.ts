import { assetSchema, itemAssetSchema, namedSchema, needSchema, playerSchema, serviceNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { blockEndSchema } from './blocks';
import { optionalTopicSchema } from './content/optional-topics';

const none = z.object({});
const unknownName = z.object({ name: z.string(), suggestions: z.array(namedSchema) });
const faults = z.array(z.object({ path: z.string(), message: z.string() }));

/** What any contract may answer, without listing it. */
export const generalRefusals = {
  /** `needs` is the right that a member of staff, or an admin token, lacks. */
  forbidden: z.object({ needs: needSchema.optional() }),
  invalid_input: z.object({ faults }),
  /** `typed` comes from chat, `faults` from a typed route, and `max` when the amount is over a limit. */
  invalid_amount: z.object({ typed: z.string().optional(), max: z.number().optional(), faults: faults.optional() }),
  /** The id of an earlier command came with other input. */
  idempotency_conflict: none,
  too_large: z.object({ limit: z.number() }),
  unavailable: z.object({ service: serviceNameSchema.optional() }),
  overloaded: none,
  internal_error: none,
  /** The guild's season is being settled, and no value moves until it has been. */
  season_ending: none,
  /** Staff have switched this part of the game off, and the command would start something in it. */
  topic_disabled: z.object({ topic: optionalTopicSchema }),
  /** The actor (`own`), or a player whom the command names, was erased and cannot start afresh yet. */
  erased: z.object({ own: z.boolean(), seconds: z.number() }),
  /** Staff have blocked the actor (`own`), or a `player` whom the command names. */
  blocked: z.object({
    own: z.boolean(),
    player: playerSchema.optional(),
    until: blockEndSchema,
    reason: z.string().optional(),
  }),
};

/** Codes that several services give, each with its details. */
export const commonRefusals = {
  ...generalRefusals,
  unknown_command: unknownName,
  unknown_item: unknownName,
  unknown_offer: unknownName,
  unknown_area: unknownName,
  unknown_mob: unknownName,
  unknown_mutation: unknownName,
  unknown_deck: unknownName,
  unknown_quest: unknownName,
  unknown_achievement: unknownName,
  unknown_raid: unknownName,
  unknown_boost: unknownName,
  unknown_income: unknownName,
  unknown_rank: unknownName,
  ambiguous: z.object({ name: z.string(), choices: z.array(namedSchema) }),
  /** `listing` when it is one's own that was to be bought. */
  invalid_target: z.object({ reason: z.enum(['self', 'bot', 'not_a_player']), listing: z.string().optional() }),
  /** `player` is whose goods are short, which in a trade or a staked duel may be the other side. */
  not_enough: z.object({
    player: playerSchema,
    missing: z.array(z.object({ asset: assetSchema, needed: z.number(), held: z.number() })),
  }),
  bag_full: z.object({ player: playerSchema, needed: z.number(), free: z.number() }),
  balance_limit: z.object({ player: playerSchema, asset: assetSchema, limit: z.number() }),
  key_item: z.object({ item: itemAssetSchema }),
  level_too_low: z.object({ needed: z.int(), level: z.int() }),
  /** `boss` when the wait is that boss's own. */
  cooldown: z.object({ seconds: z.number(), boss: namedSchema.optional() }),
  /** A button or confirmation was made for a state that has since changed. */
  stale: none,
  revision_conflict: z.object({ key: z.string(), revision: z.int() }),
  too_many_entries: z.object({ limit: z.int() }),
  /** `size` is what the section's entries would come to, and `withRetired` whether retired ones were counted. */
  world_full: z.object({ section: z.string(), size: z.int(), limit: z.int(), withRetired: z.boolean() }),
};
