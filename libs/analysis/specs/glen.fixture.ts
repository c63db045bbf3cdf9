import { worldSchema } from '@fragua/contracts';

// A small world with some of everything. It is not the starter world, so that tuning that one moves no test here.

const material = (key: string, coins: number): object => ({ key, name: key, type: 'material', value: { coins } });
const gear = (key: string, coins: number, metadata: object): object => ({
  ...material(key, coins),
  type: 'equipment',
  metadata: { durability: 200, ...metadata },
});
const beast = (key: string, hp: number, attack: number, exp: number, more: object = {}): object => ({
  key,
  name: key,
  tier: 1,
  base: { hp, attack, exp },
  drops: { coins: { min: Math.round(exp / 4), max: Math.round(exp / 2) }, items: { piel: { chance: 0.6 } } },
  ...more,
});
const quest = (key: string, goal: object, xp: number, more: object = {}): object => ({
  key,
  name: key,
  goals: [goal],
  rewards: { xp, coins: xp / 4 },
  ...more,
});

export const glen = worldSchema.parse({
  items: [
    material('piel', 10),
    material('mena', 16),
    { ...material('pocion', 30), type: 'consumable', metadata: { effect: 'heal', amount: 50 } },
    { ...material('pico', 40), metadata: { tool: { type: 'pickaxe' }, durability: 60 } },
    gear('daga', 50, { slot: 'weapon', attack: 4 }),
    gear('coraza', 100, { slot: 'armor', defense: 4, level_req: 3, recipe: { piel: 12 } }),
    gear('espada', 200, { slot: 'weapon', attack: 12, level_req: 6, recipe: { mena: 20 }, crafting_time: 120 }),
  ],
  offers: Object.entries({ pocion: 30, pico: 40, daga: 50 }).map(([itemKey, coins]) => ({ itemKey, price: { coins } })),
  mobs: [
    beast('rata', 26, 6, 12),
    beast('lobo', 48, 12, 20),
    beast('oso', 110, 22, 34),
    beast('ogro', 200, 20, 200, { behavior: { abilities: ['bite'] } }),
  ],
  areas: [
    {
      key: 'valle',
      name: 'Valle',
      levels: [
        { mobs: ['rata'], gather: { tool: 'pickaxe', drops: { mena: 1 } } },
        {
          mobs: ['lobo'],
          requirements: { minPlayerLevel: 4 },
          bossKey: 'ogro',
          bossCooldown: 72_000,
          firstWin: { xp: 300 },
        },
        { mobs: ['oso'], requirements: { minPlayerLevel: 8 } },
      ],
    },
  ],
  quests: [
    quest('ratas', { do: 'defeat', target: 'rata', count: 5 }, 80),
    quest('picar', { do: 'gather', target: 'mena', count: 3 }, 200, { after: 'ratas' }),
    quest('coser', { do: 'craft', target: 'coraza' }, 400, { after: 'picar' }),
    quest('ronda', { do: 'defeat', count: 30 }, 1200, { type: 'daily', minLevel: 6 }),
    quest('turno', { do: 'gather', count: 15 }, 1200, { type: 'daily', minLevel: 6 }),
  ],
  achievements: [quest('centena', { do: 'defeat', count: 100 }, 1000)],
});
