import { type World, worldSchema } from '@fragua/contracts';
import { starterDecks } from '@fragua/starter';

/** With no luck in it, so that a race or an outage has exact right results. */
export const world: World = worldSchema.parse({
  settings: { exploreCooldown: 0, fuelItem: 'turba', duelStakes: true },
  items: [
    {
      key: 'porra',
      name: 'Porra',
      type: 'equipment',
      metadata: { slot: 'weapon', attack: 8, durability: 50, tool: { type: 'porra' } },
    },
    {
      key: 'arcilla',
      name: 'Arcilla',
      type: 'material',
      metadata: { smelts_into: 'ladrillo', smelting_time: 1, fuel_cost: 1 },
    },
    { key: 'perla', name: 'Perla', type: 'material', rarity: 'epic' },
    {
      key: 'ostra',
      name: 'Ostra',
      type: 'consumable',
      // Only the guarantee will ever give the pearl.
      metadata: {
        loot: { items: { junco: { chance: 1 }, perla: { chance: 1e-12 } } },
        guarantee: { rarity: 'epic', every: 4 },
      },
    },
    ...['turba', 'ladrillo', 'junco', 'horno', 'cafe'].map((key) => ({ key, name: key, type: 'material' })),
  ],
  offers: [
    { itemKey: 'porra', price: { coins: 100 } },
    { itemKey: 'cafe', price: { coins: 30 }, stock: 1 },
    { itemKey: 'junco', price: { coins: 1 }, perUserLimit: 3 },
  ],
  mobs: [
    {
      key: 'rana',
      name: 'Rana',
      tier: 1,
      base: { hp: 30, attack: 3 },
      drops: { coins: { min: 7, max: 7 }, items: { junco: { chance: 1, min: 2, max: 2 } } },
    },
  ],
  areas: [
    { key: 'marisma', name: 'Marisma', levels: [{ mobs: ['rana'], gather: { tool: 'porra', drops: { arcilla: 1 } } }] },
  ],
  mutations: [{ from_item: 'junco', to_item: 'horno', requirements: { coins: 10 } }],
  decks: starterDecks.slice(0, 1),
});
