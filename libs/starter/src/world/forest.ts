import type { AreaInput, MobInput } from '@fragua/contracts';
import { named, type Texts } from '../texts';
import { shift, strike } from './abilities';

export const forestMobs = (t: Texts): MobInput[] => [
  {
    ...named(t.mobs, 'limo_musgo'),
    image: '🟢',
    level: 1,
    tier: 1,
    tags: [t.tags.slime],
    base: { hp: 24, attack: 5, speed: 4, exp: 7 },
    scaling: { hpPerLevel: 10, attackPerLevel: 2 },
    drops: {
      coins: { min: 4, max: 9 },
      items: { gelatina: { chance: 0.8, min: 1, max: 2 }, hierba_curativa: { chance: 0.6, min: 1, max: 2 } },
    },
  },
  {
    ...named(t.mobs, 'trasgo'),
    image: '👺',
    level: 1,
    tier: 1,
    tags: [t.tags.goblin],
    base: { hp: 30, attack: 6, defense: 1, speed: 9, exp: 8 },
    scaling: { hpPerLevel: 12, attackPerLevel: 2.5 },
    drops: {
      coins: { min: 6, max: 14 },
      items: {
        cobre_crudo: { chance: 0.7, min: 1, max: 2 },
        bellota_dorada: { chance: 0.5 },
        zurron_trasgo: { chance: 0.3 },
      },
    },
  },
  {
    ...named(t.mobs, 'lobo_gris'),
    image: '🐺',
    level: 2,
    tier: 1,
    tags: [t.tags.beast],
    base: { hp: 32, attack: 6, defense: 1, speed: 12, exp: 9 },
    scaling: { hpPerLevel: 12, attackPerLevel: 2.5, defensePerLevel: 0.5 },
    drops: {
      coins: { min: 6, max: 14 },
      items: { piel_lobo: { chance: 0.8, min: 1, max: 2 }, colmillo: { chance: 0.3 } },
    },
    behavior: { pack: true, abilities: ['bite', 'howl'] },
  },
  {
    ...named(t.mobs, 'jabali'),
    image: '🐗',
    level: 4,
    tier: 1,
    tags: [t.tags.beast],
    base: { hp: 44, attack: 8, defense: 2, speed: 8, exp: 11 },
    scaling: { hpPerLevel: 14, attackPerLevel: 2.5, defensePerLevel: 0.5 },
    drops: {
      coins: { min: 10, max: 20 },
      items: {
        madera: { chance: 0.7, min: 1, max: 3 },
        bellota_dorada: { chance: 0.7, min: 1, max: 2 },
        colmillo: { chance: 0.45 },
      },
    },
    behavior: { aggressive: true },
  },
  {
    ...named(t.mobs, 'gamusino'),
    image: '🐇',
    level: 3,
    tier: 1,
    tags: [t.tags.beast, t.tags.rare],
    base: { hp: 36, attack: 4, speed: 20, exp: 20 },
    scaling: { hpPerLevel: 14, attackPerLevel: 2 },
    drops: {
      coins: { min: 15, max: 30 },
      items: { bellota_dorada: { chance: 0.8, min: 3, max: 6 }, pata_gamusino: { chance: 0.2 } },
    },
    rewardMods: { coinMultiplier: 2 },
    behavior: { flee_threshold: 0.6, maxRounds: 8 },
  },
  {
    ...named(t.mobs, 'ojancano'),
    image: '👁️',
    level: 5,
    tier: 2,
    tags: [t.tags.giant, t.tags.boss],
    base: { hp: 210, attack: 21, defense: 4, speed: 6, exp: 60 },
    drops: {
      coins: { min: 90, max: 140 },
      items: { farol_minero: { chance: 1 }, madera: { chance: 0.8, min: 3, max: 6 }, polvo_magico: { chance: 0.3 } },
    },
    behavior: {
      abilities: [
        { name: t.abilities.garrotazo, effects: [strike(3)] },
        { name: t.abilities.berrinche, effects: [shift('attack', 60, 4)], interruptible: true },
      ],
    },
  },
];

export const forest = (t: Texts): AreaInput => ({
  ...named(t.areas, 'bosque'),
  config: { minLevel: 1, maxLevel: 5, danger: 'low', biome: 'forest' },
  levels: [
    { level: 1, mobs: ['limo_musgo', 'trasgo'], weights: [55, 45] },
    {
      level: 2,
      mobs: ['limo_musgo', 'trasgo', 'lobo_gris', 'gamusino'],
      weights: [20, 35, 40, 5],
      requirements: { minPlayerLevel: 2 },
    },
    {
      level: 3,
      mobs: ['trasgo', 'lobo_gris', 'jabali', 'gamusino'],
      weights: [20, 32, 40, 8],
      bossKey: 'ojancano',
      bossCooldown: 3600,
      firstWin: { coins: 100, xp: 100, title: t.titles.matagigantes },
      requirements: { minPlayerLevel: 4 },
      coins: { min: 2, max: 6 },
    },
  ],
});
