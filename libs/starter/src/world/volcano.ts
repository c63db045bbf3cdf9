import type { AreaInput, MobInput } from '@fragua/contracts';
import { named, type Texts } from '../texts';
import { BOSS_RETURNS, shift, strike } from './abilities';

export const volcanoMobs = (t: Texts): MobInput[] => [
  {
    ...named(t.mobs, 'salamandra'),
    image: '🦎',
    level: 31,
    tier: 5,
    tags: [t.tags.beast, t.tags.fire],
    base: { hp: 390, attack: 76, defense: 18, speed: 14, exp: 24 },
    scaling: { hpPerLevel: 70, attackPerLevel: 9, defensePerLevel: 3 },
    drops: {
      coins: { min: 37, max: 63 },
      items: {
        carbon: { chance: 0.8, min: 4, max: 8 },
        obsidiana: { chance: 0.5, min: 2, max: 4 },
        mineral_estelar: { chance: 0.25 },
      },
    },
    behavior: {
      abilities: [{ name: t.abilities.quemadura, effects: [{ type: 'direct_damage', value: 12, duration: 3 }] }],
    },
  },
  {
    ...named(t.mobs, 'diablillo'),
    image: '😈',
    level: 32,
    tier: 5,
    tags: [t.tags.goblin, t.tags.fire],
    base: { hp: 300, attack: 74, defense: 14, speed: 20, exp: 21 },
    scaling: { hpPerLevel: 55, attackPerLevel: 9, defensePerLevel: 2 },
    drops: {
      coins: { min: 33, max: 60 },
      items: {
        sello_gremio: { chance: 0.8, min: 1, max: 3 },
        mineral_estelar: { chance: 0.3, min: 1, max: 2 },
        queimada: { chance: 0.2 },
      },
    },
    behavior: { pack: true, critChance: 0.08 },
  },
  {
    ...named(t.mobs, 'coloso'),
    image: '🗿',
    level: 33,
    tier: 6,
    tags: [t.tags.construct],
    base: { hp: 400, attack: 79, defense: 30, speed: 5, exp: 27 },
    scaling: { hpPerLevel: 60, attackPerLevel: 9, defensePerLevel: 3, hpMultiplierPerTier: 0.03 },
    drops: {
      coins: { min: 50, max: 87 },
      items: {
        obsidiana: { chance: 0.5, min: 3, max: 6 },
        mineral_estelar: { chance: 0.3, min: 1, max: 2 },
        ascua_eterna: { chance: 0.01 },
      },
    },
    rewardMods: { extraDropChance: 0.1 },
  },
  {
    ...named(t.mobs, 'cria_cuelebre'),
    image: '🐍',
    level: 35,
    tier: 6,
    tags: [t.tags.dragon],
    base: { hp: 440, attack: 78, defense: 22, speed: 13, exp: 30 },
    scaling: { hpPerLevel: 65, attackPerLevel: 8, defensePerLevel: 3 },
    drops: {
      coins: { min: 63, max: 108 },
      items: {
        sello_gremio: { chance: 0.8, min: 2, max: 3 },
        escama_dragon: { chance: 0.1 },
        tesoro_cuelebre: { chance: 0.05 },
      },
    },
    behavior: { abilities: ['bite', 'poison'] },
  },
  {
    ...named(t.mobs, 'herrero_ceniza'),
    image: '⚒️',
    level: 34,
    tier: 7,
    tags: [t.tags.undead, t.tags.boss],
    base: { hp: 1550, attack: 93, defense: 28, speed: 9, exp: 550 },
    drops: {
      coins: { min: 2800, max: 4200 },
      items: {
        sello_gremio: { chance: 0.8, min: 8, max: 14 },
        mineral_estelar: { chance: 0.3, min: 2, max: 4 },
        ascua_eterna: { chance: 0.03 },
      },
    },
    behavior: {
      critChance: 0.08,
      abilities: [
        { name: t.abilities.rompecorazas, effects: [strike(2.4), shift('defense', -15, 2)] },
        { name: t.abilities.avivar_brasas, effects: [shift('attack', 35, 4)], interruptible: true },
      ],
    },
  },
  {
    ...named(t.mobs, 'cuelebre'),
    image: '🐉',
    level: 36,
    tier: 8,
    tags: [t.tags.dragon, t.tags.boss],
    base: { hp: 1800, attack: 106, defense: 30, speed: 14, exp: 800 },
    drops: {
      coins: { min: 5000, max: 8000 },
      gems: { min: 1, max: 3 },
      items: {
        llama_primera: { chance: 1 },
        escama_dragon: { chance: 0.1, min: 2, max: 3 },
        tesoro_cuelebre: { chance: 0.1 },
        ascua_eterna: { chance: 0.03 },
        corona_fragua: { chance: 0.005 },
      },
    },
    behavior: {
      aggressive: true,
      maxRounds: 50,
      abilities: [
        { name: t.abilities.coletazo, effects: [strike(2.4)] },
        {
          name: t.abilities.aliento_de_la_fragua,
          effects: [{ type: 'direct_damage', percent: 12, duration: 2 }],
          interruptible: true,
        },
      ],
    },
  },
];

export const volcano = (t: Texts): AreaInput => ({
  ...named(t.areas, 'volcan'),
  config: { minLevel: 31, danger: 'extreme', biome: 'volcano' },
  levels: [
    {
      level: 1,
      mobs: ['salamandra', 'diablillo', 'coloso'],
      weights: [45, 40, 15],
      requirements: { items: { llave_fragua: 1 } },
    },
    {
      level: 2,
      mobs: ['salamandra', 'diablillo', 'coloso'],
      weights: [30, 25, 45],
      bossKey: 'herrero_ceniza',
      bossCooldown: BOSS_RETURNS,
      firstWin: { coins: 3000, xp: 1500, gems: 3 },
      requirements: { minPlayerLevel: 33 },
      coins: { min: 7, max: 17 },
    },
    {
      level: 3,
      mobs: ['diablillo', 'coloso', 'cria_cuelebre'],
      weights: [15, 30, 55],
      bossKey: 'cuelebre',
      bossCooldown: BOSS_RETURNS,
      firstWin: { coins: 5000, xp: 3000, gems: 5, title: t.titles.guarda_llama },
      requirements: { minPlayerLevel: 35 },
      coins: { min: 13, max: 27 },
    },
  ],
});
