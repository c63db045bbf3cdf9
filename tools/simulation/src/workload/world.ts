import { type World, worldSchema } from '@fragua/contracts';
import { starterDecks } from '@fragua/starter';
import { ACHIEVEMENTS, QUESTS } from './pursuits-world';

const stack = { type: 'material', maxStack: 10 } as const;
const gear = (slot: string, bonus: object): object => ({ slot, durability: 12, ...bonus });

const STAB = { name: 'Stab', mana: 4, cooldown: 1, effects: [{ type: 'strike', multiplier: 1.5 }] };

/** Small on purpose: tight bags, little stock and short timers bring out the refusals and the races. */
export const WORLD: World = worldSchema.parse({
  items: [
    {
      key: 'ore',
      name: 'Ore',
      ...stack,
      value: { coins: 8 },
      metadata: { smelts_into: 'ingot', smelting_time: 2, fuel_cost: 1 },
    },
    { key: 'sand', name: 'Sand', ...stack, value: { coins: 4 }, metadata: { smelts_into: 'glass' } },
    { key: 'coal', name: 'Coal', ...stack, value: { coins: 4 } },
    { key: 'ingot', name: 'Ingot', ...stack, value: { coins: 20 } },
    { key: 'glass', name: 'Glass', ...stack, value: { coins: 6, gems: 2 } },
    { key: 'potion', name: 'Potion', ...stack, type: 'consumable', metadata: { effect: 'heal', amount: 15 } },
    {
      key: 'tonic',
      name: 'Tonic',
      ...stack,
      type: 'consumable',
      value: { coins: 10 },
      metadata: { effect: 'buff_attack', amount: 3, duration: 2, cooldown: 1 },
    },
    {
      key: 'dagger',
      name: 'Dagger',
      type: 'equipment',
      value: { coins: 40 },
      metadata: gear('weapon', { abilities: [STAB], attack: 3, recipe: { ingot: 1 }, success_rate: 0.8 }),
    },
    {
      key: 'sword',
      name: 'Sword',
      type: 'equipment',
      value: { coins: 90 },
      metadata: gear('weapon', { attack: 6, recipe: { ingot: 2, coal: 1 }, crafting_time: 3, success_rate: 0.8 }),
    },
    { key: 'shield', name: 'Shield', type: 'equipment', value: { coins: 30 }, metadata: gear('armor', { defense: 1 }) },
    {
      key: 'pick',
      name: 'Pick',
      ...stack,
      value: { coins: 12 },
      metadata: { tool: { type: 'pickaxe' }, durability: 3 },
    },
    {
      key: 'chest',
      name: 'Chest',
      ...stack,
      metadata: {
        loot: { coins: { min: 5, max: 60 }, items: { ingot: { chance: 0.6 }, dagger: { chance: 0.2 } } },
        guarantee: { rarity: 'common', every: 2 },
      },
    },
  ],
  offers: [
    { itemKey: 'ore', price: { coins: 10 } },
    { itemKey: 'coal', price: { coins: 5 } },
    { itemKey: 'tonic', price: { coins: 15 }, metadata: { bundle: ['potion', 'sand'], discount: 10 } },
    { itemKey: 'chest', price: { coins: 20, gems: 1 }, perUserLimit: 4 },
    { itemKey: 'dagger', price: { coins: 60 }, stock: 2 },
    { itemKey: 'shield', price: { coins: 10, items: { ore: 2 } }, stock: 4 },
  ],
  incomes: [
    { key: 'wage', name: 'Wage', role_id: 'crew', coins: 7, interval: 60 },
    { key: 'bonus', name: 'Bonus', role_id: 'crew', gems: 1, interval: 90 },
    { key: 'stipend', name: 'Stipend', role_id: 'elder', coins: 11, interval: 60 },
  ],
  mobs: [
    {
      key: 'rat',
      name: 'Rat',
      tier: 1,
      tags: ['Vermin'],
      base: { hp: 22, attack: 5, speed: 11 },
      drops: { coins: { min: 5, max: 30 }, items: { ore: { chance: 0.6, max: 3 }, chest: { chance: 0.3 } } },
      behavior: { abilities: ['bite', 'second_wind'] },
    },
  ],
  areas: [
    { key: 'cellar', name: 'Cellar', levels: [{ mobs: ['rat'] }] },
    {
      key: 'pit',
      name: 'Pit',
      levels: [
        { gather: { drops: { sand: 1 }, cooldown: 1 } },
        {
          gather: {
            tool: 'pickaxe',
            drops: { coins: { min: 0, max: 4 }, items: { ore: { chance: 0.7 }, pick: { chance: 0.1 } } },
            rolls: 2,
            cooldown: 0.2,
          },
        },
      ],
    },
    {
      key: 'den',
      name: 'Den',
      levels: [
        { bossKey: 'rat', bossCooldown: 2, firstWin: { coins: 40, xp: 10, items: { ingot: 1 }, title: 'Ratter' } },
      ],
    },
  ],
  mutations: [
    {
      from_item: 'dagger',
      to_item: 'sword',
      requirements: { coins: 20, items: { coal: 1 } },
      success_rate: 0.5,
      keep_on_fail: true,
    },
    { from_item: 'sand', to_item: 'chest', requirements: { gems: 1 }, success_rate: 0.6 },
  ],
  quests: QUESTS,
  achievements: ACHIEVEMENTS,
  // With a schedule the game would never come to rest.
  raids: [
    {
      key: 'swarm',
      name: 'Swarm',
      mob: 'rat',
      hp: 97,
      minutes: 2,
      rounds: 3,
      cooldown: 1,
      pool: { coins: 101, xp: 7, items: { ore: 3 } },
      reward: { gems: 1, title: 'Swatter' },
      minDamage: 25,
    },
    { key: 'horde', name: 'Horde', mob: 'rat', minutes: 1, rounds: 2, cooldown: 0, pool: { coins: 13 } },
  ],
  decks: starterDecks.slice(0, 2),
});

export const KIT = {
  coins: 300,
  gems: 6,
  items: { ore: 8, coal: 8, sand: 6, ingot: 6, potion: 3, tonic: 3, chest: 3, dagger: 2, shield: 1, pick: 2 },
};
