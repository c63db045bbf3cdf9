import type { AreaInput, MobInput } from '@fragua/contracts';

export const volcanoMobs: MobInput[] = [
  {
    key: 'salamandra',
    name: 'Salamandra',
    description: 'Tiene frío desde que se apagó la Fragua, y tú estás calentito.',
    image: '🦎',
    level: 31,
    tier: 5,
    tags: ['bestia', 'fuego'],
    base: { hp: 390, attack: 76, defense: 18, speed: 14, exp: 900 },
    scaling: { hpPerLevel: 70, attackPerLevel: 9, defensePerLevel: 3 },
    drops: {
      coins: { min: 220, max: 380 },
      items: {
        carbon: { chance: 0.8, min: 4, max: 8 },
        obsidiana: { chance: 0.5, min: 2, max: 4 },
        mineral_estelar: { chance: 0.25 },
      },
    },
    behavior: { abilities: [{ name: 'Quemadura', effects: [{ type: 'direct_damage', value: 12, duration: 3 }] }] },
  },
  {
    key: 'diablillo',
    name: 'Diablillo del Fuelle',
    description: 'En paro desde hace tres inviernos, y de muy mal humor.',
    image: '😈',
    level: 32,
    tier: 5,
    tags: ['duende', 'fuego'],
    base: { hp: 300, attack: 74, defense: 14, speed: 20, exp: 800 },
    scaling: { hpPerLevel: 55, attackPerLevel: 9, defensePerLevel: 2 },
    drops: {
      coins: { min: 200, max: 360 },
      items: {
        sello_gremio: { chance: 0.8, min: 1, max: 3 },
        mineral_estelar: { chance: 0.3, min: 1, max: 2 },
        queimada: { chance: 0.2 },
      },
    },
    behavior: { pack: true, critChance: 0.08 },
  },
  {
    key: 'coloso',
    name: 'Coloso de Obsidiana',
    description: 'Le ordenaron guardar la puerta. No le dijeron de quién.',
    image: '🗿',
    level: 33,
    tier: 6,
    tags: ['constructo'],
    base: { hp: 400, attack: 79, defense: 30, speed: 5, exp: 1300 },
    scaling: { hpPerLevel: 60, attackPerLevel: 9, defensePerLevel: 3, hpMultiplierPerTier: 0.03 },
    drops: {
      coins: { min: 300, max: 520 },
      items: {
        obsidiana: { chance: 0.5, min: 3, max: 6 },
        mineral_estelar: { chance: 0.3, min: 1, max: 2 },
        ascua_eterna: { chance: 0.01 },
      },
    },
    rewardMods: { extraDropChance: 0.1 },
  },
  {
    key: 'cria_cuelebre',
    name: 'Cría de Cuélebre',
    description: 'Solo mide seis metros. Qué ternura.',
    image: '🐍',
    level: 35,
    tier: 6,
    tags: ['dragón'],
    base: { hp: 440, attack: 78, defense: 22, speed: 13, exp: 1600 },
    scaling: { hpPerLevel: 65, attackPerLevel: 8, defensePerLevel: 3 },
    drops: {
      coins: { min: 380, max: 650 },
      items: {
        sello_gremio: { chance: 0.8, min: 2, max: 3 },
        escama_dragon: { chance: 0.1 },
        tesoro_cuelebre: { chance: 0.05 },
      },
    },
    behavior: { abilities: ['bite', 'poison'] },
  },
  {
    key: 'herrero_ceniza',
    name: 'El Herrero de Ceniza',
    description: 'El último maestro de la Fragua. Aún golpea un yunque frío.',
    image: '⚒️',
    level: 34,
    tier: 7,
    tags: ['no muerto', 'jefe'],
    base: { hp: 1300, attack: 98, defense: 28, speed: 9, exp: 7000 },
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
        {
          name: 'Rompecorazas',
          effects: [{ type: 'strike' }, { type: 'attribute_modifier', attribute: 'defense', value: -12, duration: 2 }],
        },
      ],
    },
  },
  {
    key: 'cuelebre',
    name: 'El Cuélebre',
    description: 'Se tragó la Llama Primera para dormir caliente. Despiértalo, {user}.',
    image: '🐉',
    level: 36,
    tier: 8,
    tags: ['dragón', 'jefe'],
    base: { hp: 1400, attack: 96, defense: 30, speed: 14, exp: 15_000 },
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
        'bite',
        { name: 'Aliento de la Fragua', effects: [{ type: 'direct_damage', percent: 4, duration: 2 }] },
      ],
    },
  },
];

export const volcano: AreaInput = {
  key: 'volcan',
  name: 'Corazón del Volcán',
  description: 'Aquí ardía la Fragua. Algo enorme ronca donde debería estar el fuego.',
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
      requirements: { minPlayerLevel: 33 },
      coins: { min: 40, max: 100 },
    },
    {
      level: 3,
      mobs: ['diablillo', 'coloso', 'cria_cuelebre'],
      weights: [15, 30, 55],
      bossKey: 'cuelebre',
      requirements: { minPlayerLevel: 35 },
      coins: { min: 80, max: 160 },
    },
  ],
};
