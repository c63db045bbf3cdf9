import type { WorldInput } from '@fragua/contracts';

type Deck = NonNullable<WorldInput['decks']>[number];

function deck(name: string, leader: string, follower: string): Deck {
  const body = { description: '', cost: 1, attack: 2, speed: 2, range: 1, effects: [] };
  return {
    name,
    cards: [
      { ...body, id: 1, name: leader, type: 'legend', health: 20, copies: 1 },
      { ...body, id: 2, name: follower, type: 'unit', health: 2, copies: 3 },
      { ...body, id: 3, name: `Old ${follower}`, type: 'unit', health: 3, copies: 3 },
    ],
  };
}

/** A small world with one of everything. */
export const tourWorld: WorldInput = {
  settings: {
    dailyQuests: 2,
    language: 'en',
    dailyCoins: 120,
    chatCoins: 2,
    bagSlots: 100,
    exploreCooldown: 0,
    fuelItem: 'peat',
    duelStakes: true,
    deckMin: 2,
    turnSeconds: 3600,
  },
  items: [
    { key: 'peat', name: 'Peat', type: 'material', value: { coins: 4 } },
    { key: 'tin', name: 'Tin', type: 'material' },
    {
      key: 'ore',
      name: 'Tin Ore',
      type: 'material',
      metadata: { smelts_into: 'tin', smelting_time: 600, fuel_cost: 1 },
    },
    { key: 'lamp', name: 'Lamp', type: 'material', metadata: { recipe: { tin: 2 } } },
    { key: 'fossil', name: 'Fossil', type: 'material' },
    { key: 'tea', name: 'Tea', type: 'consumable', metadata: { effect: 'buff_speed', amount: 3, duration: 60 } },
    {
      key: 'badge',
      name: 'Badge',
      type: 'consumable',
      metadata: { effect: 'role', role_id: '300000000000000003', duration: 5 },
    },
    {
      key: 'crate',
      name: 'Crate',
      type: 'consumable',
      metadata: { loot: { items: { tin: { min: 2, max: 2 } } }, guarantee: { rarity: 'common', every: 2 } },
    },
    {
      key: 'pick',
      name: 'Pick',
      type: 'equipment',
      value: { coins: 100 },
      metadata: { slot: 'weapon', attack: 4, durability: 80, tool: { type: 'pickaxe' } },
    },
    { key: 'mattock', name: 'Mattock', type: 'equipment', metadata: { slot: 'weapon', attack: 6 } },
  ],
  offers: [
    { itemKey: 'tea', price: { coins: 10 } },
    { itemKey: 'badge', price: { coins: 50, items: { peat: 1 } }, stock: 20, perUserLimit: 5 },
  ],
  mobs: [{ key: 'mole', name: 'Mole', tier: 1, base: { hp: 60, attack: 3 }, drops: { coins: { min: 7, max: 7 } } }],
  areas: [
    { key: 'quarry', name: 'Quarry', levels: [{ mobs: ['mole'], gather: { tool: 'pickaxe', drops: { ore: 1 } } }] },
  ],
  mutations: [{ from_item: 'pick', to_item: 'mattock', requirements: { coins: 30 } }],
  decks: [deck('Diggers', 'Foreman', 'Digger'), deck('Moles', 'Mole Queen', 'Burrower')],
};

/** The tour adds these itself, so that a guild with only the world above earns nothing unasked. */
export const tourPursuits: WorldInput = {
  quests: [
    { key: 'rise', name: 'Rise', goals: [{ do: 'level', count: 2 }], rewards: { coins: 5, title: 'Digger' } },
    {
      key: 'cull',
      name: 'Cull',
      type: 'weekly',
      goals: [
        { do: 'defeat', target: 'mole', count: 50 },
        { do: 'equip', count: 500 },
      ],
    },
  ],
  achievements: [{ key: 'shopper', name: 'Shopper', goals: [{ do: 'buy' }], rewards: { coins: 5 } }],
};
