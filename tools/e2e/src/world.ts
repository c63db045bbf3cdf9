const card = { description: '', effects: [], speed: 1 };

/** Small enough to play through in seconds, with no luck in it. */
export const world = {
  format: 1,
  settings: { exploreCooldown: 0, fuelItem: 'turba' },
  items: [
    { key: 'porra', name: 'Porra', type: 'equipment', metadata: { slot: 'weapon', attack: 8, durability: 50 } },
    { key: 'turba', name: 'Turba', type: 'material' },
    {
      key: 'arcilla',
      name: 'Arcilla',
      type: 'material',
      metadata: { smelts_into: 'ladrillo', smelting_time: 1, fuel_cost: 1 },
    },
    {
      key: 'arena',
      name: 'Arena',
      type: 'material',
      metadata: { smelts_into: 'ladrillo', smelting_time: 6, fuel_cost: 1 },
    },
    { key: 'ladrillo', name: 'Ladrillo', type: 'material' },
    { key: 'junco', name: 'Junco', type: 'material' },
    { key: 'horno', name: 'Horno de Pan', type: 'material', metadata: { recipe: { ladrillo: 2, junco: 1 } } },
    { key: 'cafe', name: 'Café', type: 'consumable', metadata: { effect: 'buff_speed', amount: 5, duration: 600 } },
  ],
  offers: [
    { itemKey: 'porra', price: { coins: 40 } },
    { itemKey: 'turba', price: { coins: 2 } },
    { itemKey: 'cafe', price: { coins: 1 } },
    { itemKey: 'arcilla', price: { coins: 5, items: { turba: 1 } }, stock: 10 },
  ],
  mobs: [
    {
      key: 'rana',
      name: 'Rana',
      stats: { hp: 30, attack: 3, exp: 12 },
      drops: { coins: { min: 7, max: 7 }, items: { junco: { chance: 1, min: 2, max: 2 } } },
    },
  ],
  areas: [{ key: 'marisma', name: 'Marisma', levels: [{ level: 1, mobs: ['rana'] }] }],
  decks: [
    {
      name: 'Honderos',
      cards: [
        { ...card, id: 1, name: 'Capitana', type: 'legend', cost: 0, attack: 4, health: 8, range: 6 },
        { ...card, id: 2, name: 'Recluta', type: 'unit', cost: 1, attack: 1, health: 1, range: 1, copies: 3 },
      ],
    },
  ],
};
