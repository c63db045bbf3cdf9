import { combat, gearSlotSchema } from '@fragua/contracts';
import {
  cappedMovementSchema,
  type EventOf,
  itemAssetSchema,
  movementSchema,
  namedSchema,
  storedEvent,
} from '@fragua/kernel';
import { z } from 'zod';
import { levelRecordSchema } from './rules/areas';
import { encounterSchema, fieldSchema } from './rules/clash';
import { gearSchema, pieceSchema } from './rules/gear';
import { conditionSchema } from './rules/hero';
import { rankSchema } from './rules/levels';

/** Where a fight takes place, frozen with its mob. */
const siteSchema = z.object({
  area: namedSchema,
  image: z.string().nullable(),
  level: z.int(),
  nextLevel: z.int().nullable(),
  /** The level's boss, and whether this fight is with it. */
  boss: namedSchema.nullable(),
  bossFight: z.boolean(),
  /** What beating the boss pays, if the player had not had that when the fight opened. */
  firstWin: combat.prizeSchema.optional(),
});
export type Site = z.infer<typeof siteSchema>;

const owedRoleSchema = z.object({ grant: z.string(), role: z.string(), item: itemAssetSchema });
export type OwedRole = z.infer<typeof owedRoleSchema>;

const moment = { at: z.number(), condition: conditionSchema };
const blows = {
  ...moment,
  /** By slot, the wear of the pieces that it wore. */
  wear: z.partialRecord(gearSlotSchema, z.int()).optional(),
  /** All of it, in place of `wear` where more than that has changed. Earlier versions always stored it. */
  gear: gearSchema.optional(),
  /** Of the fight's level, after a win. */
  record: levelRecordSchema.optional(),
  field: fieldSchema,
  ending: combat.endingSchema.nullable(),
  expiresAt: z.number(),
};
const movement = movementSchema.shape;

export const characterEvents = [
  storedEvent('FightOpened', { ...blows, site: siteSchema, encounter: encounterSchema }),
  storedEvent('MovePlayed', blows),
  storedEvent('RaidFought', moment),
  /** Only earlier versions stored it, behind the blow that won. */
  storedEvent('WinRecorded', { area: z.string(), level: z.int(), record: levelRecordSchema }),
  storedEvent('FirstWinPaid', { area: z.string(), level: z.int() }),
  storedEvent('XpGained', { ...moment, ...cappedMovementSchema.shape, rank: rankSchema }),
  /** All of it, by a reset. */
  storedEvent('XpLost', { ...moment, ...movement }),
  storedEvent('RecordsCleared', {}),
  storedEvent('FightCalledOff', { at: z.number() }),
  storedEvent('ItemUsed', { ...moment, item: z.string(), readyAt: z.number() }),
  storedEvent('GearEquipped', { ...movement, slot: gearSlotSchema, piece: pieceSchema }),
  storedEvent('GearRemoved', { ...movement, slot: gearSlotSchema }),
  storedEvent('GearRepaired', { gear: gearSchema, exchange: z.string() }),
  storedEvent('RoleEarned', owedRoleSchema.shape),
  storedEvent('RoleGranted', { grant: z.string() }),
];
export type CharacterEvent = EventOf<typeof characterEvents>;
export type Blows = Omit<Extract<CharacterEvent, { type: 'MovePlayed' }>, 'type'>;
