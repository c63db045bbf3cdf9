import type { AreaInput, ItemInput } from '@fragua/contracts';
import { named, type Texts } from '../texts';
import { itemWriter } from './item-writer';

type Level = NonNullable<AreaInput['levels']>[number];
type Finds = Readonly<Record<string, readonly [chance: number, min: number, max: number]>>;

const COOLDOWN = 180;

const tool = itemWriter('equipment');

/** Each tier is made from what the tier below brings in, with the help of another trade. */
export const tools = (t: Texts): ItemInput[] => [
  tool(named(t.items, 'pico_viejo'), '⛏️', ['common', 40], { tool: { type: 'pickaxe', tier: 1 }, durability: 40 }),
  tool(named(t.items, 'pico_hierro'), '⛏️', ['uncommon', 280], {
    tool: { type: 'pickaxe', tier: 2 },
    durability: 80,
    level_req: 7,
    recipe: { lingote_hierro: 3, madera: 4, resina: 2 },
    crafting_time: 45,
  }),
  tool(named(t.items, 'pico_plata'), '⛏️', ['rare', 1000], {
    tool: { type: 'pickaxe', tier: 3 },
    durability: 160,
    level_req: 18,
    recipe: { lingote_plata: 3, tronco_haya: 4, azabache: 2 },
    crafting_time: 120,
  }),

  tool(named(t.items, 'hacha_mellada'), '🪓', ['common', 40], { tool: { type: 'axe', tier: 1 }, durability: 40 }),
  tool(named(t.items, 'hacha_hierro'), '🪓', ['uncommon', 280], {
    tool: { type: 'axe', tier: 2 },
    durability: 80,
    level_req: 9,
    recipe: { lingote_hierro: 3, madera: 4, resina: 2 },
    crafting_time: 45,
  }),
  tool(named(t.items, 'hacha_plata'), '🪓', ['rare', 1000], {
    tool: { type: 'axe', tier: 3 },
    durability: 160,
    level_req: 25,
    recipe: { lingote_plata: 3, tronco_haya: 4, azabache: 2 },
    crafting_time: 120,
  }),

  tool(named(t.items, 'cana_avellano'), '🎣', ['common', 40], { tool: { type: 'rod', tier: 1 }, durability: 40 }),
  tool(named(t.items, 'cana_seda'), '🎣', ['uncommon', 280], {
    tool: { type: 'rod', tier: 2 },
    durability: 80,
    level_req: 12,
    recipe: { tronco_haya: 3, seda_arana: 2, resina: 2 },
    crafting_time: 45,
  }),
  tool(named(t.items, 'cana_plata'), '🎣', ['rare', 1000], {
    tool: { type: 'rod', tier: 3 },
    durability: 160,
    level_req: 21,
    recipe: { lingote_plata: 2, tronco_haya: 4, seda_arana: 3, perla_rio: 1 },
    crafting_time: 120,
  }),
];

function spot(type: string, minTier: number, minPlayerLevel: number, finds: Finds): Level {
  const items = Object.fromEntries(
    Object.entries(finds).map(([key, [chance, min, max]]) => [key, { chance, min, max }]),
  );
  return { requirements: { minPlayerLevel }, gather: { tool: type, minTier, drops: { items }, cooldown: COOLDOWN } };
}

/** Areas of their own, so that a guild gets them without a change to the areas that it has. */
export const gatheringAreas = (t: Texts): AreaInput[] => [
  {
    ...named(t.areas, 'cantera'),
    config: { biome: 'cave' },
    levels: [
      spot('pickaxe', 1, 1, { cobre_crudo: [1, 1, 3], carbon: [0.8, 1, 3] }),
      spot('pickaxe', 2, 7, { hierro_crudo: [1, 2, 3], carbon: [0.8, 2, 4], azabache: [0.4, 1, 1] }),
      spot('pickaxe', 3, 18, {
        plata_cruda: [1, 1, 3],
        carbon: [0.8, 3, 5],
        azabache: [0.4, 1, 2],
        cristal_escarcha: [0.1, 1, 1],
      }),
      spot('pickaxe', 3, 29, { obsidiana: [1, 1, 2], carbon: [0.8, 4, 6], mineral_estelar: [0.25, 1, 1] }),
    ],
  },
  {
    ...named(t.areas, 'hayedo'),
    config: { biome: 'forest' },
    levels: [
      spot('axe', 1, 1, { madera: [1, 2, 4], resina: [0.6, 1, 2], hierba_curativa: [0.5, 1, 2] }),
      spot('axe', 2, 9, { tronco_haya: [1, 1, 3], resina: [0.6, 1, 3], bellota_dorada: [0.5, 1, 3] }),
      spot('axe', 3, 25, { rama_tejo: [1, 1, 2], resina: [0.6, 2, 4], ambar: [0.25, 1, 1] }),
    ],
  },
  {
    ...named(t.areas, 'rio'),
    config: { biome: 'river' },
    levels: [
      spot('rod', 1, 1, { trucha: [1, 1, 3], bota_vieja: [0.2, 1, 1] }),
      spot('rod', 2, 12, {
        salmon: [1, 1, 3],
        bota_vieja: [0.1, 1, 1],
        perla_rio: [0.15, 1, 1],
        arqueta_hundida: [0.08, 1, 1],
      }),
      spot('rod', 3, 21, { esturion: [1, 1, 2], perla_rio: [0.3, 1, 1], arqueta_hundida: [0.15, 1, 1] }),
    ],
  },
];
