import { goalSchema, worldSchema } from '@fragua/contracts';
import { reachOf } from './reach';

const thing = (key, metadata = {}) => ({ key, name: key, type: 'material', metadata });
const mob = (key, more = {}) => ({ key, name: key, tier: 1, base: { hp: 1, attack: 0 }, ...more });

const world = worldSchema.parse({
  items: [
    thing('ore', { smelts_into: 'bar', fuel_cost: 1 }),
    thing('bar'),
    thing('coal'),
    thing('key'),
    thing('pick', { tool: { type: 'pickaxe', tier: 3 }, recipe: { key: 1 }, level_req: 6 }),
    thing('egg', { recipe: { hen: 1 } }),
    thing('hen', { recipe: { egg: 1 } }),
  ],
  mobs: [
    mob('rat', { tags: ['Pest'] }),
    mob('king', { drops: { key: 1 } }),
    mob('imp', { drops: { coal: 1 } }),
    mob('ghost'),
  ],
  areas: [
    {
      key: 'cave',
      name: 'Cave',
      levels: [
        { mobs: ['rat'], gather: { tool: 'pico', minTier: 2, drops: { ore: 1 } } },
        { bossKey: 'king', requirements: { minPlayerLevel: 4 } },
      ],
    },
    {
      key: 'pit',
      name: 'Pit',
      config: { minLevel: 9 },
      levels: [{ mobs: ['imp'], requirements: { items: { key: 1 } } }],
    },
  ],
});

it.each([
  ['defeat', 'pest', 1, 1],
  ['defeat', 'king', 1, 4],
  ['defeat', 'ghost', 1, undefined],
  ['clear', 'cave', 2, 4],
  ['clear', 'cave', 3, undefined],
  ['clear', null, 3, 9],
  ['gather', 'ore', 1, 6],
  ['smelt', 'bar', 1, 9],
  ['craft', 'egg', 1, undefined],
  ['buy', null, 1, undefined],
  ['duel_win', 'los topos', 1, 1],
  ['level', null, 12, 12],
])('%s %s x%d comes within reach at level %s', async (verb, target, count, level) => {
  const reach = await reachOf({ ...world, decks: ['Los Topos'], fuelItem: 'coal' });
  expect(reach(goalSchema.parse({ do: verb, target, count }))).toBe(level);
});
