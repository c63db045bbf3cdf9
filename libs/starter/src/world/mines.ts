import type { AreaInput, MobInput } from '@fragua/contracts';
import { named, type Texts } from '../texts';
import { BOSS_RETURNS, mend, shift, strike } from './abilities';

export const mineMobs = (t: Texts): MobInput[] => [
  {
    ...named(t.mobs, 'murcielago'),
    image: '🦇',
    level: 6,
    tier: 2,
    tags: [t.tags.beast],
    base: { hp: 66, attack: 15, defense: 2, speed: 16, exp: 10 },
    scaling: { hpPerLevel: 24, attackPerLevel: 5, defensePerLevel: 1 },
    drops: [
      { itemKey: 'carbon', qty: 4, weight: 5 },
      { itemKey: 'hierro_crudo', qty: 2, weight: 5 },
    ],
    rewardMods: { extraDropChance: 0.25 },
    behavior: { pack: true, abilities: ['bite'] },
  },
  {
    ...named(t.mobs, 'minero_esqueleto'),
    image: '💀',
    level: 7,
    tier: 2,
    tags: [t.tags.undead],
    base: { hp: 90, attack: 17, defense: 4, speed: 8, exp: 12 },
    scaling: { hpPerLevel: 28, attackPerLevel: 5.5, defensePerLevel: 1.5 },
    drops: {
      coins: { min: 9, max: 18 },
      items: {
        hierro_crudo: { chance: 0.8, min: 1, max: 3 },
        carbon: { chance: 0.6, min: 1, max: 2 },
        sello_gremio: { chance: 0.5 },
      },
    },
    behavior: { critChance: 0.08 },
  },
  {
    ...named(t.mobs, 'arana'),
    image: '🕷️',
    level: 9,
    tier: 2,
    tags: [t.tags.beast],
    base: { hp: 80, attack: 17, defense: 3, speed: 13, exp: 13 },
    scaling: { hpPerLevel: 28, attackPerLevel: 5.5, defensePerLevel: 1 },
    drops: {
      coins: { min: 10, max: 21 },
      items: { seda_arana: { chance: 0.5, min: 1, max: 2 }, sello_gremio: { chance: 0.5 } },
    },
    behavior: { aggressive: true, abilities: ['poison'] },
  },
  {
    ...named(t.mobs, 'fuego_fatuo'),
    image: '🔮',
    level: 11,
    tier: 2,
    tags: [t.tags.spirit],
    base: { hp: 70, attack: 19, speed: 18, exp: 14 },
    scaling: { hpPerLevel: 26, attackPerLevel: 5.5 },
    drops: { coins: { min: 14, max: 28 }, items: { polvo_magico: { chance: 0.3 }, pocion_mana: { chance: 0.5 } } },
    behavior: {
      flee_threshold: 0.25,
      abilities: [{ name: t.abilities.chispazo, effects: [{ type: 'direct_damage', value: 14 }] }],
    },
  },
  {
    ...named(t.mobs, 'golem_escoria'),
    image: '🪨',
    level: 13,
    tier: 3,
    tags: [t.tags.construct],
    base: { hp: 100, attack: 19, defense: 8, speed: 4, exp: 15 },
    scaling: { hpPerLevel: 26, attackPerLevel: 5.5, defensePerLevel: 2, hpMultiplierPerTier: 0.1 },
    drops: {
      coins: { min: 18, max: 36 },
      items: {
        hierro_crudo: { chance: 0.8, min: 2, max: 4 },
        sello_gremio: { chance: 0.7 },
        cofre_minero: { chance: 0.2 },
      },
    },
  },
  {
    ...named(t.mobs, 'capataz'),
    image: '⛏️',
    level: 10,
    tier: 3,
    tags: [t.tags.undead, t.tags.boss],
    base: { hp: 400, attack: 29, defense: 7, speed: 9, exp: 120 },
    drops: {
      coins: { min: 220, max: 340 },
      items: {
        sello_gremio: { chance: 0.8, min: 3, max: 5 },
        cofre_minero: { chance: 0.3 },
        anillo_capataz: { chance: 0.25 },
      },
    },
    behavior: {
      critChance: 0.1,
      abilities: [
        { name: t.abilities.derrumbe, effects: [strike(3)] },
        { name: t.abilities.horas_extra, effects: [shift('attack', 50, 4)], interruptible: true },
      ],
    },
  },
  {
    ...named(t.mobs, 'tarasca'),
    image: '🐢',
    level: 15,
    tier: 4,
    tags: [t.tags.dragon, t.tags.boss],
    base: { hp: 560, attack: 45, defense: 14, speed: 7, exp: 180 },
    drops: {
      coins: { min: 500, max: 800 },
      gems: { min: 0, max: 1 },
      items: {
        cuerno_ventisca: { chance: 1 },
        plata_cruda: { chance: 0.8, min: 2, max: 4 },
        amuleto_anjana: { chance: 0.08 },
      },
    },
    behavior: {
      abilities: [
        { name: t.abilities.dentellada, effects: [strike(3)] },
        { name: t.abilities.caparazon, effects: [mend(12), shift('defense', 100, 2)], interruptible: true },
      ],
    },
  },
];

export const mines = (t: Texts): AreaInput => ({
  ...named(t.areas, 'minas'),
  config: { minLevel: 6, maxLevel: 15, danger: 'medium', biome: 'cave' },
  levels: [
    {
      level: 1,
      mobs: ['murcielago', 'minero_esqueleto'],
      weights: [40, 60],
      requirements: { items: { farol_minero: 1 } },
      coins: { min: 2, max: 4 },
    },
    {
      level: 2,
      mobs: ['murcielago', 'minero_esqueleto', 'arana', 'fuego_fatuo'],
      weights: [15, 40, 35, 10],
      bossKey: 'capataz',
      bossCooldown: BOSS_RETURNS,
      firstWin: { coins: 250, xp: 200, gems: 1 },
      requirements: { minPlayerLevel: 8 },
      coins: { min: 2, max: 6 },
    },
    {
      level: 3,
      mobs: ['minero_esqueleto', 'arana', 'fuego_fatuo', 'golem_escoria'],
      weights: [20, 30, 35, 15],
      requirements: { minPlayerLevel: 11 },
      coins: { min: 4, max: 8 },
    },
    {
      level: 4,
      mobs: ['arana', 'fuego_fatuo', 'golem_escoria'],
      weights: [20, 35, 45],
      bossKey: 'tarasca',
      bossCooldown: BOSS_RETURNS,
      firstWin: { coins: 500, xp: 400, gems: 2, title: t.titles.luz_hondonegro },
      requirements: { minPlayerLevel: 13 },
      coins: { min: 6, max: 11 },
    },
  ],
});
