const card = { description: '', effects: [], speed: 1 };
const sting = { type: 'direct_damage', target_type: 'specific_position', filter: 'enemies_only', trigger: 'on_play' };

/** Nothing in it depends on luck: a hand holds the whole deck, and whoever strikes from round 1 beats the computer. */
export const webWorld = {
  settings: { exploreCooldown: 0, fuelItem: 'resina' },
  items: [
    { key: 'vara', name: 'Vara de Fresno', type: 'equipment', metadata: { slot: 'weapon', attack: 5 } },
    { key: 'resina', name: 'Resina', type: 'material' },
    { key: 'cera', name: 'Cera', type: 'material', metadata: { smelts_into: 'vela', smelting_time: 1 } },
    { key: 'sebo', name: 'Sebo', type: 'material', metadata: { smelts_into: 'vela', smelting_time: 3600 } },
    { key: 'vela', name: 'Vela', type: 'material' },
  ],
  offers: [{ itemKey: 'vara', price: { coins: 30 } }],
  mobs: [
    {
      key: 'topo',
      name: 'Topo',
      stats: { hp: 25, attack: 1 },
      drops: { items: { resina: { chance: 1, min: 3, max: 3 } } },
    },
  ],
  areas: [{ key: 'huerto', name: 'Huerto', levels: [{ level: 1, mobs: ['topo'] }] }],
  decks: [
    {
      name: 'Vigías',
      cards: [
        { ...card, id: 1, name: 'Farera', type: 'legend', cost: 0, attack: 5, health: 40, range: 6 },
        { ...card, id: 2, name: 'Grumete', type: 'unit', cost: 1, attack: 1, health: 30, range: 1 },
        {
          id: 3,
          name: 'Chispa',
          description: '',
          type: 'spell',
          cost: 1,
          effects: [{ ...sting, duration: 0, value: 2 }],
        },
      ],
    },
    {
      name: 'Paja',
      cards: [{ ...card, id: 1, name: 'Espantajo', type: 'legend', cost: 0, attack: 1, health: 12, range: 1 }],
    },
  ],
};
