import { itemAssetSchema, namedSchema } from '@fragua/kernel';
import { z } from 'zod';
import { gearSlotSchema } from '../content';

const item = itemAssetSchema;
const place = z.object({ area: namedSchema, level: z.int() });

export const combatRefusals = {
  in_fight: z.object({}),
  /** `expired` when the last fight ended because nobody played it. */
  no_fight: z.object({ expired: z.boolean() }),
  not_enough_mana: z.object({ needed: z.int(), mana: z.int() }),
  /** `suggestions` are all the skills that the player has. */
  unknown_skill: z.object({ name: z.string(), suggestions: z.array(namedSchema) }),
  skill_not_ready: z.object({ skill: z.string(), rounds: z.int() }),
  /** No area was named, the player has fought in none that is still there, and not exactly one is open to them. */
  which_area: z.object({}),
  /** `open` is the highest level that is open to the player. */
  unknown_level: place.extend({ open: z.int() }),
  /** The way on is through level `open`: `winsLeft` more wins there, and then its boss if it has one. */
  level_locked: place.extend({ open: z.int(), winsLeft: z.int(), boss: namedSchema.nullable() }),
  /** `missing` are the mobs that it names and that are undefined or retired. An area with no levels has no `level`.
   * With `gathering`, it is a place to gather at. */
  no_mobs: z.object({
    area: namedSchema,
    level: z.int().nullable(),
    missing: z.array(z.string()),
    gathering: z.literal(true).optional(),
    /** The level's boss, who is fought by challenging it. */
    boss: namedSchema.optional(),
  }),
  /** `missing` is the boss that the level names, if that is undefined or retired. */
  no_boss: place.extend({ missing: z.string().nullable() }),
  boss_locked: place.extend({ winsLeft: z.int() }),
  not_usable: z.object({ item, instead: z.enum(['equip', 'open']).nullable() }),
  no_effect: z.object({
    item,
    reason: z.enum(['full_hp', 'full_mana', 'already_active', 'not_in_fight', 'role_owed', 'role_held', 'incomplete']),
  }),
  not_equippable: z.object({ item }),
  already_equipped: z.object({ item }),
  not_equipped: z.object({ slot: gearSlotSchema.optional(), item: item.optional() }),
  nothing_to_repair: z.object({ item: item.optional() }),
};
