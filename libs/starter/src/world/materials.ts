import type { ItemInput } from '@fragua/contracts';
import { named, type Texts } from '../texts';
import { itemWriter } from './item-writer';

const material = itemWriter('material');

export const materials = (t: Texts): ItemInput[] => [
  material(named(t.items, 'madera'), '🪵', ['common', 10], {
    tier: 1,
    craftable: true,
  }),
  material(named(t.items, 'hierba_curativa'), '🌿', ['common', 10], { tier: 1, craftable: true }),
  material(named(t.items, 'gelatina'), '🟢', ['common', 10], {
    tier: 1,
    craftable: true,
  }),
  material(named(t.items, 'piel_lobo'), '🐾', ['common', 14], { tier: 1, craftable: true }),
  material(named(t.items, 'cuero'), '🟤', ['common', 36], {
    tier: 1,
    recipe: { piel_lobo: 2 },
  }),
  material(named(t.items, 'colmillo'), '🦷', ['uncommon', 50], { tier: 1, craftable: true }),
  material(named(t.items, 'carbon'), '⚫', ['common', 10], { tier: 1, craftable: true }),
  material(named(t.items, 'cobre_crudo'), '🟠', ['common', 12], {
    tier: 1,
    smeltable: true,
    smelts_into: 'lingote_cobre',
    smelting_time: 10,
    fuel_cost: 1,
  }),
  material(named(t.items, 'lingote_cobre'), '🟧', ['common', 36], {
    tier: 1,
    craftable: true,
  }),
  material(named(t.items, 'resina'), '🍯', ['common', 12], { tier: 1, craftable: true }),
  material(named(t.items, 'trucha'), '🐟', ['common', 14], { tier: 1, craftable: true }),
  material(named(t.items, 'bota_vieja'), '🥾', ['common', 10], { tier: 1 }),

  material(named(t.items, 'hierro_crudo'), '🪨', ['common', 30], {
    tier: 2,
    smeltable: true,
    smelts_into: 'lingote_hierro',
    smelting_time: 20,
    fuel_cost: 1,
  }),
  material(named(t.items, 'lingote_hierro'), '🔩', ['uncommon', 70], {
    tier: 2,
    craftable: true,
  }),
  material(named(t.items, 'lingote_acero'), '⚙️', ['rare', 200], {
    tier: 2,
    recipe: { lingote_hierro: 2, carbon: 2 },
    crafting_time: 30,
  }),
  material(named(t.items, 'seda_arana'), '🕸️', ['uncommon', 80], {
    tier: 2,
    craftable: true,
  }),
  material(named(t.items, 'polvo_magico'), '✨', ['rare', 250], {
    tier: 2,
    craftable: true,
  }),
  material(named(t.items, 'tronco_haya'), '🌳', ['uncommon', 50], { tier: 2, craftable: true }),
  material(named(t.items, 'azabache'), '♠️', ['uncommon', 120], { tier: 2, craftable: true }),
  material(named(t.items, 'salmon'), '🍣', ['uncommon', 60], { tier: 2, craftable: true }),

  material(named(t.items, 'plata_cruda'), '⚪', ['common', 100], {
    tier: 3,
    smeltable: true,
    smelts_into: 'lingote_plata',
    smelting_time: 40,
    fuel_cost: 2,
  }),
  material(named(t.items, 'lingote_plata'), '🥈', ['rare', 220], {
    tier: 3,
    craftable: true,
  }),
  material(named(t.items, 'piel_nevada'), '🧶', ['uncommon', 150], {
    tier: 3,
    craftable: true,
  }),
  material(named(t.items, 'cristal_escarcha'), '❄️', ['rare', 500], {
    tier: 3,
    craftable: true,
  }),
  material(named(t.items, 'pluma_tormenta'), '🪶', ['epic', 1500], {
    tier: 3,
    craftable: true,
  }),
  material(named(t.items, 'rama_tejo'), '🌲', ['rare', 200], { tier: 3, craftable: true }),
  material(named(t.items, 'ambar'), '🟡', ['rare', 500], { tier: 3, craftable: true }),
  material(named(t.items, 'esturion'), '🦈', ['rare', 160], { tier: 3, craftable: true }),
  material(named(t.items, 'perla_rio'), '🦪', ['rare', 300], { tier: 3, craftable: true }),

  material(named(t.items, 'obsidiana'), '🖤', ['uncommon', 250], {
    tier: 4,
    craftable: true,
  }),
  material(named(t.items, 'mineral_estelar'), '☄️', ['rare', 800], {
    tier: 4,
    smeltable: true,
    smelts_into: 'lingote_estelar',
    smelting_time: 90,
    fuel_cost: 5,
  }),
  material(named(t.items, 'lingote_estelar'), '🌟', ['epic', 1500], {
    tier: 4,
    craftable: true,
  }),
  material(named(t.items, 'escama_dragon'), '🐲', ['epic', 4000], { tier: 4, craftable: true }),
  material(named(t.items, 'ascua_eterna'), '🔥', ['legendary', 12_000], { tier: 4, craftable: true }),
];
