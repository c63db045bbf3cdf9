import type { AreaInput, MobInput } from '@fragua/contracts';
import { named, type Texts } from '../texts';
import { BOSS_RETURNS, burn, mend, strike } from './abilities';

export const peakMobs = (t: Texts): MobInput[] => [
  {
    ...named(t.mobs, 'lobo_blanco'),
    image: '🐺',
    level: 16,
    tier: 3,
    tags: [t.tags.beast],
    base: { hp: 170, attack: 37, defense: 8, speed: 15, exp: 14 },
    scaling: { hpPerLevel: 45, attackPerLevel: 9, defensePerLevel: 2 },
    drops: {
      coins: { min: 15, max: 28 },
      items: { piel_nevada: { chance: 0.5, min: 1, max: 2 }, sello_gremio: { chance: 0.5 } },
    },
    behavior: { pack: true, abilities: ['bite', 'howl'] },
  },
  {
    ...named(t.mobs, 'bandolero'),
    image: '🥷',
    level: 18,
    tier: 3,
    tags: [t.tags.human],
    base: { hp: 200, attack: 40, defense: 10, speed: 11, exp: 17 },
    scaling: { hpPerLevel: 50, attackPerLevel: 9.5, defensePerLevel: 2 },
    drops: {
      coins: { min: 18, max: 32 },
      items: {
        plata_cruda: { chance: 0.75, min: 1, max: 3 },
        sello_gremio: { chance: 0.6 },
        pocion_vida_grande: { chance: 0.3 },
      },
    },
    rewardMods: { coinMultiplier: 1.25 },
    behavior: { critChance: 0.1, flee_threshold: 0.2 },
  },
  {
    ...named(t.mobs, 'anima'),
    image: '👻',
    level: 21,
    tier: 3,
    tags: [t.tags.spirit, t.tags.undead],
    base: { hp: 190, attack: 42, defense: 4, speed: 12, exp: 18 },
    scaling: { hpPerLevel: 52, attackPerLevel: 9.5, defensePerLevel: 1 },
    drops: {
      coins: { min: 22, max: 40 },
      items: { cristal_escarcha: { chance: 0.3, min: 1, max: 2 }, polvo_magico: { chance: 0.25 } },
    },
    behavior: {
      abilities: [
        {
          name: t.abilities.soplo_helado,
          effects: [
            { type: 'direct_damage', value: 12 },
            { type: 'attribute_modifier', attribute: 'attack', percent: -15, duration: 2 },
          ],
        },
      ],
    },
  },
  {
    ...named(t.mobs, 'trol_hielo'),
    image: '🧌',
    level: 25,
    tier: 4,
    tags: [t.tags.giant],
    base: { hp: 220, attack: 43, defense: 12, speed: 6, exp: 20 },
    scaling: { hpPerLevel: 50, attackPerLevel: 9.5, defensePerLevel: 2.5, hpMultiplierPerTier: 0.05 },
    drops: {
      coins: { min: 30, max: 52 },
      items: {
        plata_cruda: { chance: 0.7, min: 1, max: 3 },
        cristal_escarcha: { chance: 0.3 },
        arcon_helado: { chance: 0.2 },
      },
    },
    behavior: { abilities: ['regenerate'] },
  },
  {
    ...named(t.mobs, 'grifo'),
    image: '🦅',
    level: 28,
    tier: 4,
    tags: [t.tags.beast],
    base: { hp: 210, attack: 42, defense: 9, speed: 19, exp: 21 },
    scaling: { hpPerLevel: 50, attackPerLevel: 9.5, defensePerLevel: 2 },
    drops: {
      coins: { min: 35, max: 62 },
      items: { sello_gremio: { chance: 0.8, min: 1, max: 2 }, pluma_tormenta: { chance: 0.1 } },
    },
    behavior: { aggressive: true, critChance: 0.1 },
  },
  {
    ...named(t.mobs, 'basajaun'),
    image: '🦍',
    level: 22,
    tier: 5,
    tags: [t.tags.giant, t.tags.boss],
    base: { hp: 900, attack: 65, defense: 16, speed: 8, exp: 260 },
    drops: {
      coins: { min: 900, max: 1400 },
      items: {
        sello_gremio: { chance: 0.8, min: 5, max: 9 },
        cristal_escarcha: { chance: 0.3, min: 2, max: 3 },
        arcon_helado: { chance: 0.3 },
      },
    },
    behavior: {
      abilities: [
        { name: t.abilities.alud, effects: [strike(3)] },
        { name: t.abilities.savia_vieja, effects: [mend(18)], interruptible: true },
      ],
    },
  },
  {
    ...named(t.mobs, 'nuberu'),
    image: '⛈️',
    level: 30,
    tier: 6,
    tags: [t.tags.spirit, t.tags.boss],
    base: { hp: 1200, attack: 93, defense: 20, speed: 17, exp: 400 },
    drops: {
      coins: { min: 1800, max: 2800 },
      gems: { min: 0, max: 2 },
      items: {
        llave_fragua: { chance: 1 },
        mineral_estelar: { chance: 0.3, min: 1, max: 2 },
        pluma_tormenta: { chance: 0.1, min: 1, max: 2 },
      },
    },
    behavior: {
      abilities: [
        { name: t.abilities.rayo, effects: [{ type: 'direct_damage', percent: 35 }] },
        { name: t.abilities.granizada, effects: [burn(30, 3)], interruptible: true },
      ],
    },
  },
];

export const peaks = (t: Texts): AreaInput => ({
  ...named(t.areas, 'picos'),
  config: { minLevel: 16, maxLevel: 30, danger: 'high', biome: 'mountain' },
  levels: [
    {
      level: 1,
      mobs: ['lobo_blanco', 'bandolero'],
      weights: [45, 55],
      requirements: { items: { cuerno_ventisca: 1 } },
    },
    {
      level: 2,
      mobs: ['lobo_blanco', 'bandolero', 'anima'],
      weights: [25, 30, 45],
      bossKey: 'basajaun',
      bossCooldown: BOSS_RETURNS,
      firstWin: { coins: 1000, xp: 600, gems: 2 },
      requirements: { minPlayerLevel: 19 },
      coins: { min: 2, max: 8 },
    },
    {
      level: 3,
      mobs: ['bandolero', 'anima', 'trol_hielo', 'grifo'],
      weights: [15, 35, 35, 15],
      requirements: { minPlayerLevel: 23 },
      coins: { min: 5, max: 12 },
    },
    {
      level: 4,
      mobs: ['anima', 'trol_hielo', 'grifo'],
      weights: [20, 35, 45],
      bossKey: 'nuberu',
      bossCooldown: BOSS_RETURNS,
      firstWin: { coins: 2000, xp: 1000, gems: 3, title: t.titles.rompetormentas },
      requirements: { minPlayerLevel: 27 },
      coins: { min: 8, max: 18 },
    },
  ],
});
