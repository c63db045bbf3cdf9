import type { Skill } from '@fragua/engine';
import { contentKind, fieldsAt, type Fit, withFit } from '@fragua/kernel';
import { z } from 'zod';
import { dropsSchema } from './drops';
import {
  chanceSchema,
  contentDescriptionSchema,
  contentNameSchema,
  contentText,
  countSchema,
  discordIdSchema,
  ITEM_KEY,
  itemCountsSchema,
  keySchema,
  MAX_CONTENT_LEVEL,
  MAX_STAT,
  metadataOf,
  secondsSchema,
  unitCountSchema,
} from './fields';
import type { Tool } from './gathering';
import { deckKeyOf } from './goal';
import { inertSchema, lateMetadata, lateMetadataShape, withInertMetadata } from './late-metadata';
import { raritySchema } from './rarity';

export const ITEM_TYPES = ['consumable', 'material', 'equipment', 'key_item', 'currency', 'card'] as const;
export const itemTypeSchema = z.enum(ITEM_TYPES);
export type ItemType = z.infer<typeof itemTypeSchema>;

export const GEAR_SLOTS = ['weapon', 'armor', 'accessory'] as const;
export const gearSlotSchema = z.enum(GEAR_SLOTS);
export type GearSlot = z.infer<typeof gearSlotSchema>;

export const ITEM_EFFECTS = [
  'heal',
  'heal_hp',
  'heal_mana',
  'buff_attack',
  'buff_defense',
  'buff_speed',
  'teleport',
  'role',
] as const;
export const itemEffectSchema = z.enum(ITEM_EFFECTS);
export type ItemEffect = z.infer<typeof itemEffectSchema>;

const bonus = z.number().min(-MAX_STAT).max(MAX_STAT).default(0);

export const itemMetadataSchema = metadataOf({
  effect: itemEffectSchema.nullable().default(null).describe('What using it does. heal_hp is the same as heal.'),
  amount: z.number().min(0).max(MAX_STAT).default(0).describe('The HP or mana restored, or the size of the buff.'),
  duration: secondsSchema.default(0).describe('Seconds that a buff or a role lasts, or over which healing is spread.'),
  cooldown: secondsSchema.default(0).describe('Seconds before the same player can use it again.'),
  role_id: discordIdSchema.nullable().default(null).describe('The Discord role that the role effect grants.'),
  loot: dropsSchema.nullable().default(null).describe('What opening it gives, in any drop format.'),

  slot: gearSlotSchema.nullable().default(null).describe('Where equipment is worn.'),
  attack: bonus.describe('Added to attack while worn.'),
  defense: bonus.describe('Added to defence while worn.'),
  speed: bonus.describe('Added to speed while worn.'),
  durability: z
    .int()
    .min(1)
    .max(MAX_STAT)
    .nullable()
    .default(null)
    .describe('Blows or uses it lasts; none never wears.'),
  level_req: z.int().min(0).max(MAX_CONTENT_LEVEL).default(1).describe('The level needed to equip or craft it.'),

  tier: z.int().min(0).max(MAX_CONTENT_LEVEL).nullable().default(null).describe('Shown, and filters lists.'),
  craftable: z.boolean().nullable().default(null).describe('false switches the recipe off.'),
  recipe: itemCountsSchema.nullable().default(null).describe('The materials of one unit, by item key.'),
  crafting_time: secondsSchema.default(0).describe('Seconds to craft one unit.'),
  success_rate: chanceSchema.default(1).describe('The chance that crafting one unit succeeds.'),

  smeltable: z.boolean().nullable().default(null).describe('false switches smelting off.'),
  smelts_into: keySchema.nullable().default(null).describe('The item that one unit becomes.'),
  smelting_time: secondsSchema.default(0).describe('Seconds to smelt one unit.'),
  fuel_cost: countSchema.default(0).describe('Units of fuel to smelt one unit.'),

  ...lateMetadataShape,
})
  // An empty recipe would make things out of nothing.
  .overwrite((metadata) => (Object.keys(metadata.recipe ?? {}).length > 0 ? metadata : { ...metadata, recipe: null }));
export type ItemMetadata = z.infer<typeof itemMetadataSchema>;

export const itemValueSchema = z.object({
  coins: countSchema.default(0).describe('Worth in coins.'),
  gems: countSchema.default(0).describe('Worth in gems.'),
});

export const itemSchema = z
  .object({
    key: keySchema.describe('Unique among items.'),
    name: contentNameSchema.describe('What players see. May hold template variables.'),
    description: contentDescriptionSchema.describe('May hold template variables.'),
    type: itemTypeSchema.describe('What kind of thing it is.'),
    rarity: raritySchema.default('common').describe('Shown, and filters lists.'),
    stackable: z.boolean().default(true).describe('Whether copies share a bag slot. Always false for equipment.'),
    maxStack: unitCountSchema.default(99).describe('How many copies one slot holds, if it is stackable.'),
    value: itemValueSchema.prefault({}).describe('The base of its selling price and repair cost.'),
    icon: contentText(100).nullable().default(null).describe('An emoji, or a custom one as <:name:id>.'),
    metadata: itemMetadataSchema.prefault({}).describe('What it does. Unknown fields are kept.'),
    inert: inertSchema,
  })
  .overwrite((item) => (item.type === 'equipment' ? { ...item, stackable: false } : item));
export type Item = z.infer<typeof itemSchema>;
export type ItemInput = z.input<typeof itemSchema>;

/** The materials of one unit, unless it has no recipe or that is switched off. */
export function recipeOf({ metadata }: Item): ItemMetadata['recipe'] {
  return metadata.craftable === false ? null : metadata.recipe;
}

/** The key of what it smelts into, unless there is none or smelting is switched off. */
export function smeltProductOf({ metadata }: Item): string | null {
  return metadata.smeltable === false ? null : metadata.smelts_into;
}

export function toolOf(item: Item): Tool | null {
  const tool = lateMetadata(item, 'tool');
  return tool && { type: tool.type, tier: tool.tier };
}

export function skillsOfItem(item: Item): Skill[] {
  return lateMetadata(item, 'abilities') ?? [];
}

/** The card that an item stands for, with its deck's key. */
export function cardOf(item: Item): { deck: string; card: number } | null {
  const [deck, card] = [lateMetadata(item, 'deck'), lateMetadata(item, 'card')];
  return deck === null || card === null ? null : { deck: deckKeyOf(deck), card };
}

const METADATA = ['metadata'];

const onlyOn = (...among: ItemType[]): Fit => ({ path: ['type'], among });
const mostlyOn = (...among: ItemType[]): Fit => ({ ...onlyOn(...among), loose: true });
const unlessEffectIs = (...others: ItemEffect[]): Fit => ({
  path: [...METADATA, 'effect'],
  among: ITEM_EFFECTS.filter((effect) => !others.includes(effect)),
});

export const itemKind = contentKind({
  name: 'item',
  owner: 'inventory',
  summary: 'Things that players hold.',
  noun: { en: 'Item', es: 'Objeto' },
  schema: itemSchema,
  upgrade: withInertMetadata,
  identify: ({ key, name }) => ({ key, name }),
  keyFields: ['key'],
  telltales: ['type', 'rarity', 'metadata', 'value', 'icon', 'stackable'],
  standIns: { key: 'new', name: '…', type: 'material' },
  blank: { type: 'material' },
  groups: [
    [
      {
        name: 'base',
        path: [],
        fields: [
          ...fieldsAt([], { key: 'text', name: 'heading', description: 'description' }),
          ...withFit(
            onlyOn(...ITEM_TYPES.filter((type) => type !== 'equipment')),
            fieldsAt([], { stackable: 'flag', maxStack: 'count' }),
          ),
        ],
      },
      { name: 'value', path: ['value'], fields: fieldsAt([], { value: 'goods' }) },
      {
        name: 'itemMetadata',
        path: METADATA,
        json: 'whole',
        fields: [
          ...fieldsAt(METADATA, { level_req: 'number', tier: 'number' }),
          { name: 'skills', path: [...METADATA, 'abilities'], is: 'namedList', fits: onlyOn('equipment') },
        ],
      },
      {
        name: 'icon',
        path: [],
        fields: [
          ...fieldsAt([], { icon: 'heading' }),
          { name: 'cardDeck', path: [...METADATA, 'deck'], is: 'text', fits: onlyOn('card') },
          { name: 'cardId', path: [...METADATA, 'card'], is: 'number', fits: onlyOn('card') },
        ],
      },
      {
        name: 'tool',
        fits: mostlyOn('equipment', 'material', 'key_item'),
        path: [...METADATA, 'tool'],
        fields: [
          { name: 'toolType', path: [...METADATA, 'tool', 'type'], is: 'text' },
          { name: 'toolTier', path: [...METADATA, 'tool', 'tier'], is: 'number' },
          ...fieldsAt(METADATA, { durability: 'count' }),
        ],
      },
    ],
    [
      {
        name: 'effect',
        fits: onlyOn('consumable'),
        path: METADATA,
        fields: [
          ...fieldsAt(METADATA, { effect: 'choice' }),
          ...withFit(unlessEffectIs('teleport', 'role'), fieldsAt(METADATA, { amount: 'number' })),
          ...withFit(unlessEffectIs('teleport'), fieldsAt(METADATA, { duration: 'seconds' })),
          ...withFit(unlessEffectIs(), fieldsAt(METADATA, { cooldown: 'seconds' })),
          ...withFit({ path: [...METADATA, 'effect'], among: ['role'] }, fieldsAt(METADATA, { role_id: 'role' })),
        ],
      },
      {
        name: 'gear',
        fits: onlyOn('equipment'),
        path: METADATA,
        fields: fieldsAt(METADATA, {
          slot: 'choice',
          attack: 'number',
          defense: 'number',
          speed: 'number',
          durability: 'count',
        }),
      },
      {
        name: 'recipe',
        path: METADATA,
        fields: fieldsAt(METADATA, {
          recipe: 'itemCounts',
          crafting_time: 'seconds',
          success_rate: 'chance',
          craftable: 'flag',
        }),
      },
      {
        name: 'smelting',
        fits: mostlyOn('material', 'equipment'),
        path: METADATA,
        fields: fieldsAt(METADATA, {
          smelts_into: ITEM_KEY,
          smelting_time: 'seconds',
          fuel_cost: 'count',
          smeltable: 'flag',
        }),
      },
      {
        name: 'loot',
        fits: mostlyOn('consumable', 'material', 'key_item'),
        path: METADATA,
        fields: [
          ...fieldsAt(METADATA, { loot: 'drops', rolls: 'number' }),
          { name: 'guaranteedRarity', path: [...METADATA, 'guarantee', 'rarity'], is: 'choice' },
          { name: 'guaranteedEvery', path: [...METADATA, 'guarantee', 'every'], is: 'number' },
        ],
      },
    ],
  ],
  fields: fieldsAt([], { type: 'choice', rarity: 'choice' }),
});
