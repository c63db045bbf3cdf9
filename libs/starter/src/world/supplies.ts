import type { ItemInput } from '@fragua/contracts';
import { named, type Texts } from '../texts';
import { itemWriter } from './item-writer';

const consumable = itemWriter('consumable');

export const potions = (t: Texts): ItemInput[] => [
  consumable(named(t.items, 'pan'), '🍞', ['common', 10], {
    effect: 'heal',
    amount: 25,
  }),
  consumable(named(t.items, 'trucha_asada'), '🍢', ['common', 30], {
    effect: 'heal',
    amount: 70,
    recipe: { trucha: 1, madera: 1 },
  }),
  consumable(named(t.items, 'empanada'), '🥟', ['uncommon', 100], {
    effect: 'heal',
    amount: 180,
    cooldown: 10,
    recipe: { salmon: 1, pan: 1 },
    level_req: 12,
  }),
  consumable(named(t.items, 'caldereta'), '🥘', ['rare', 250], {
    effect: 'heal',
    amount: 320,
    cooldown: 30,
    recipe: { esturion: 1, carbon: 2 },
    level_req: 21,
  }),
  consumable(named(t.items, 'fabada'), '🍲', ['common', 70], {
    effect: 'heal',
    amount: 240,
    duration: 60,
    cooldown: 60,
  }),
  consumable(named(t.items, 'pocion_vida'), '🧪', ['common', 30], {
    effect: 'heal',
    amount: 60,
    recipe: { hierba_curativa: 1, gelatina: 1 },
  }),
  consumable(named(t.items, 'pocion_vida_grande'), '🍷', ['uncommon', 110], {
    effect: 'heal',
    amount: 160,
    cooldown: 10,
    recipe: { pocion_vida: 2, gelatina: 1 },
    crafting_time: 10,
    level_req: 6,
  }),
  consumable(named(t.items, 'elixir_anjana'), '💖', ['rare', 400], {
    effect: 'heal',
    amount: 400,
    cooldown: 30,
    recipe: { pocion_vida_grande: 1, polvo_magico: 1 },
    crafting_time: 30,
    level_req: 16,
  }),
  consumable(named(t.items, 'pocion_mana'), '🔵', ['common', 40], {
    effect: 'heal_mana',
    amount: 30,
    recipe: { gelatina: 3 },
  }),
  consumable(named(t.items, 'tonico_fuerza'), '💪', ['uncommon', 80], {
    effect: 'buff_attack',
    amount: 6,
    duration: 300,
    recipe: { colmillo: 1, hierba_curativa: 2 },
  }),
  consumable(named(t.items, 'tonico_piedra'), '🗿', ['uncommon', 120], {
    effect: 'buff_defense',
    amount: 6,
    duration: 300,
    recipe: { hierro_crudo: 2, gelatina: 2 },
    level_req: 6,
  }),
  consumable(named(t.items, 'tonico_viento'), '💨', ['common', 60], { effect: 'buff_speed', amount: 8, duration: 600 }),
  consumable(named(t.items, 'queimada'), '🍵', ['rare', 600], {
    effect: 'buff_attack',
    amount: 25,
    duration: 300,
    cooldown: 300,
  }),
  consumable(named(t.items, 'pergamino_regreso'), '📜', ['common', 45], { effect: 'teleport', cooldown: 60 }),
];

export const chests = (t: Texts): ItemInput[] => [
  consumable(named(t.items, 'zurron_trasgo'), '👝', ['uncommon', 50], {
    loot: { pan: 4, cobre_crudo: 4, pocion_vida: 2, bellota_dorada: 3, tonico_viento: 1 },
  }),
  consumable(named(t.items, 'cofre_minero'), '🧰', ['rare', 250], {
    loot: [
      { itemKey: 'lingote_hierro', qty: 3, weight: 40 },
      { itemKey: 'polvo_magico', qty: 1, weight: 28 },
      { itemKey: 'lingote_acero', qty: 2, weight: 26 },
      { itemKey: 'amuleto_anjana', qty: 1, weight: 6 },
    ],
  }),
  consumable(named(t.items, 'arqueta_hundida'), '📦', ['rare', 400], {
    loot: {
      coins: { min: 100, max: 300 },
      items: { perla_rio: { chance: 0.3 }, pocion_mana: { chance: 0.5 }, bota_vieja: { chance: 0.5 } },
    },
  }),
  consumable(named(t.items, 'arcon_helado'), '🧊', ['rare', 900], {
    loot: {
      coins: { min: 200, max: 500 },
      items: {
        plata_cruda: { chance: 0.8, min: 2, max: 4 },
        cristal_escarcha: { chance: 0.3, min: 1, max: 2 },
        elixir_anjana: { chance: 0.25 },
        pluma_tormenta: { chance: 0.1 },
      },
    },
  }),
  consumable(named(t.items, 'tesoro_cuelebre'), '👑', ['epic', 5000], {
    loot: {
      coins: { min: 2000, max: 4000 },
      gems: { min: 1, max: 3 },
      items: {
        mineral_estelar: { chance: 0.3, min: 2, max: 3 },
        escama_dragon: { chance: 0.1 },
        ascua_eterna: { chance: 0.03 },
        corona_fragua: { chance: 0.008 },
      },
    },
  }),
];

export const tokens = (t: Texts): ItemInput[] => [
  {
    ...named(t.items, 'bellota_dorada'),
    type: 'currency',
    maxStack: 9999,
    value: { coins: 10 },
    icon: '🌰',
  },
  {
    ...named(t.items, 'sello_gremio'),
    type: 'currency',
    maxStack: 9999,
    value: { coins: 40 },
    icon: '🔰',
  },
];

export const relics = (t: Texts): ItemInput[] => [
  {
    ...named(t.items, 'farol_minero'),
    type: 'key_item',
    rarity: 'rare',
    icon: '🏮',
  },
  {
    ...named(t.items, 'cuerno_ventisca'),
    type: 'key_item',
    rarity: 'rare',
    icon: '📯',
  },
  {
    ...named(t.items, 'llave_fragua'),
    type: 'key_item',
    rarity: 'epic',
    icon: '🗝️',
  },
  {
    ...named(t.items, 'llama_primera'),
    type: 'key_item',
    rarity: 'legendary',
    icon: '🏆',
  },
];
