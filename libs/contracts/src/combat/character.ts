import { skillSchema } from '@fragua/engine';
import { itemAssetSchema, pageFields, pagingFields, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { gearSlotSchema } from '../content';
import { contracts } from './contracts';
import { fightSchema, vitalsSchema } from './fights';

export const wornSchema = z.object({
  item: z.string(),
  asset: itemAssetSchema,
  durability: z.int().nullable().describe('Null for gear that never wears. At 0 it gives nothing.'),
  maxDurability: z.int().nullable(),
  attack: z.number(),
  defense: z.number(),
  speed: z.number(),
  repairCost: z.int().describe('In coins.'),
});
export type Worn = z.infer<typeof wornSchema>;

export const boonSchema = z.object({
  item: itemAssetSchema,
  stat: z.enum(['hp', 'mana', 'attack', 'defense', 'speed']),
  amount: z.number().describe('The size of a buff, or all that is restored over its time.'),
  seconds: z.int().describe('How long it still lasts.'),
});
export type Boon = z.infer<typeof boonSchema>;

export const profileSchema = z.object({
  player: playerSchema,
  version: z.int().describe('Rises with every move, use of an item and change of gear.'),
  level: z.int(),
  xp: z.int().describe('All that was ever earned.'),
  levelXp: z.int().describe('The XP at which this level began.'),
  nextLevelXp: z.int().describe('The XP at which the next one begins.'),
  ...vitalsSchema.shape,
  attack: z.number(),
  defense: z.number(),
  speed: z.number(),
  equipment: z.partialRecord(gearSlotSchema, wornSchema),
  skills: z.array(skillSchema).describe('Those that unbroken gear lends.'),
  boons: z.array(boonSchema).describe('Consumables that are still at work.'),
  owedRoles: z.array(z.string()).describe('Discord roles that were earned and have not been granted yet.'),
  roles: z
    .array(
      z.object({
        role: z.string(),
        seconds: z.int().nullable().describe('How long it still lasts; null is for good.'),
      }),
    )
    .describe('Discord roles that the game has granted.'),
  endedRoles: z.array(z.string()).describe('Discord roles whose time is up, and that have not been taken yet.'),
  fight: fightSchema.nullable(),
});
export type Profile = z.infer<typeof profileSchema>;

export const profile = contracts.query('profile', {
  summary: "A player's character: level, HP, stats with gear and buffs, and the current fight.",
  access: 'guild',
  input: z.object({ player: playerSchema }),
  reply: profileSchema,
});

export const strongest = contracts.query('strongest', {
  summary: 'The players with the most XP.',
  access: 'guild',
  input: z.object(pagingFields),
  reply: z.object(pageFields(z.object({ player: playerSchema, level: z.int(), xp: z.int() }))),
});

export const levelReached = contracts.event(
  'level_reached',
  'A player rose by one level or more.',
  z.object({ player: playerSchema, level: z.int(), from: z.int(), xp: z.int() }),
);
