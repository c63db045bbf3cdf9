import { goodsSchema, itemAssetSchema, playerSchema, typedNameSchema } from '@fragua/kernel';
import { z } from 'zod';
import { gearSlotSchema } from '../content';
import { wornSchema } from './character';
import { contracts } from './contracts';
import { statsSchema, versionField } from './fights';

const change = {
  exchange: z.string(),
  slot: gearSlotSchema,
  before: statsSchema,
  after: statsSchema,
};

const slotOrItem = z.object({ slot: gearSlotSchema.optional(), item: typedNameSchema.optional(), ...versionField });

export const equip = contracts.command('equip', {
  summary: 'Moves the least worn copy of an item from the bag to its slot. What was there goes to the bag.',
  access: 'player',
  input: z.object({ item: typedNameSchema, ...versionField }),
  reply: z.object({ ...change, worn: wornSchema, displaced: itemAssetSchema.nullable() }),
  refusals: [
    'unknown_item',
    'ambiguous',
    'not_equippable',
    'already_equipped',
    'not_enough',
    'level_too_low',
    'in_fight',
    'stale',
  ],
});

export const unequip = contracts.command('unequip', {
  summary: 'Moves worn gear, named by slot or by item, back to the bag. It lands even in a full one.',
  access: 'player',
  input: slotOrItem.refine(
    ({ slot, item }) => (slot === undefined) !== (item === undefined),
    'name either a slot or an item',
  ),
  reply: z.object({ ...change, item: itemAssetSchema }),
  refusals: ['unknown_item', 'ambiguous', 'not_equipped', 'in_fight', 'stale'],
});

export const strip = contracts.command('strip', {
  summary: 'Moves a piece that a player wears to their bag, even in a fight, so that staff can remove it.',
  access: 'admin',
  right: 'money',
  input: z.object({ player: playerSchema, item: itemAssetSchema }),
  reply: z.object({ exchange: z.string(), slot: gearSlotSchema, item: itemAssetSchema }),
  refusals: ['not_equipped'],
});

export const repair = contracts.command('repair', {
  summary: 'Repairs for coins: one slot, one item (the worn copy, or else the most worn in the bag), or all worn gear.',
  access: 'player',
  input: slotOrItem.refine(({ slot, item }) => slot === undefined || item === undefined, 'name a slot or an item'),
  reply: z.object({
    exchange: z.string(),
    repaired: z.array(z.object({ item: itemAssetSchema, points: z.int(), durability: z.int() })),
    paid: goodsSchema,
  }),
  refusals: ['unknown_item', 'ambiguous', 'not_equipped', 'nothing_to_repair', 'not_enough', 'in_fight', 'stale'],
});

const gearChange = z.object({
  exchange: z.string(),
  player: playerSchema,
  item: itemAssetSchema,
  slot: gearSlotSchema,
});

export const gearEquipped = contracts.event(
  'gear_equipped',
  'A player put on a piece of gear.',
  gearChange.extend({ displaced: itemAssetSchema.nullable().describe('What was in the slot.') }),
);

export const gearUnequipped = contracts.event('gear_unequipped', 'A player took off a piece of gear.', gearChange);
