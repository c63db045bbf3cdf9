import { worldGraphSchema } from '@fragua/contracts';
import { checkWorld } from '../check/check';
import { item, mob, worldOf } from '../check/worlds.fixture';
import { graphOf } from './graph';

const idOf = ({ nodes }, place) => `${nodes[place].section}/${nodes[place].key}`;
const linksOf = (graph) =>
  graph.links.map(([from, to, how]) => `${idOf(graph, from)} ${how} ${idOf(graph, to)}`).sort();
const marksOf = (graph, code) =>
  graph.marks
    .filter((mark) => mark.code === code)
    .map(({ sort, nodes }) => [sort, ...nodes.map((at) => idOf(graph, at))]);

it('links entries the way that play runs', () => {
  const world = worldOf({
    settings: { fuelItem: 'coal' },
    items: [
      ...['coal', 'bar', 'key', 'price'].map((key) => item(key)),
      item('ore', 0, { smelts_into: 'bar', fuel_cost: 1 }),
      item('pick', 0, { recipe: { bar: 2 }, tool: { type: 'pickaxe', tier: 2 } }),
      item('stick', 0, { tool: { type: 'pickaxe', tier: 1 } }),
      item('box', 0, { loot: { price: 1 } }),
    ],
    offers: [{ id: 'deal', itemKey: 'box', price: { items: { ore: 1 } } }],
    mobs: [mob('rat', {}, { drops: { price: 1 }, tags: ['Vermin'] }), mob('king', {}, { tags: ['vermin'] })],
    areas: [
      {
        key: 'mine',
        name: 'Mine',
        levels: [
          { level: 1, mobs: ['rat'], gather: { tool: 'pickaxe', minTier: 2, drops: { ore: 1 } } },
          {
            level: 2,
            mobs: ['rat'],
            bossKey: 'king',
            requirements: { items: { key: 1 } },
            firstWin: { items: { coal: 1 } },
          },
        ],
      },
    ],
    mutations: [{ from_item: 'stick', to_item: 'pick', requirements: { items: { coal: 1 } } }],
    quests: [
      {
        key: 'one',
        name: 'One',
        type: 'story',
        goals: [{ do: 'defeat', target: 'vermin' }],
        rewards: { items: { key: 1 } },
      },
      { key: 'two', name: 'Two', type: 'story', after: 'one', goals: [{ do: 'craft', target: 'pick' }] },
    ],
    raids: [{ key: 'siege', name: 'Siege', mob: 'king' }],
  });
  const graph = graphOf(world);
  expect(worldGraphSchema.parse(graph)).toEqual(graph);
  expect(linksOf(graph)).toEqual([
    'areas/mine boss mobs/king',
    'areas/mine gathers items/ore',
    'areas/mine meets mobs/rat',
    'areas/mine rewards items/coal',
    'items/bar ingredient items/pick',
    'items/box holds items/price',
    'items/coal fuel items/bar',
    'items/coal pays mutations/stick>pick',
    'items/key opens areas/mine',
    'items/ore pays offers/deal',
    'items/ore smelts items/bar',
    'items/pick goal quests/two',
    'items/pick tool areas/mine',
    'items/stick mutates mutations/stick>pick',
    'mobs/king goal quests/one',
    'mobs/king raided raids/siege',
    'mobs/rat drops items/price',
    'mobs/rat goal quests/one',
    'mutations/stick>pick becomes items/pick',
    'offers/deal sells items/box',
    'quests/one rewards items/key',
    'quests/one unlocks quests/two',
  ]);
  expect(graph.nodes).toContainEqual({ section: 'offers', key: 'deal', name: 'box' });
});

describe('the marks', () => {
  const long = 'x'.repeat(60);
  const waiting = (key, after) => ({ key, name: key, type: 'story', after, goals: [{ do: 'daily' }] });
  const world = worldOf({
    items: [item('clay', 2), item('pot', 100, { recipe: { clay: 1 } }), item(`a${long}`), item(`b${long}`)],
    offers: [{ itemKey: 'clay', price: { coins: 5 } }],
    mobs: [mob('stray')],
    mutations: [{ from_item: `a${long}`, to_item: `b${long}`, requirements: { items: { ghost: 1 } } }],
    quests: [waiting('hen', 'egg'), waiting('egg', 'hen')],
  });
  const graph = graphOf(world, { language: 'es' });

  it('are the warnings of the check, word for word', () => {
    const said = (findings) => findings.map(({ code, message }) => [code, message]);
    expect(said(graph.marks)).toEqual(said(checkWorld(world, { language: 'es' })));
  });

  it('cover all of a loop or a circle', () => {
    expect(marksOf(graph, 'money_loop')).toEqual([['loop', 'offers/clay', 'items/pot', 'items/clay']]);
    expect(marksOf(graph, 'quest_cycle')).toEqual([['dead_end', 'quests/hen', 'quests/egg']]);
  });

  it('stand at their entry, however long its key, and what is missing is a node', () => {
    expect(marksOf(graph, 'unused_mob')).toEqual([['dead_end', 'mobs/stray']]);
    expect(marksOf(graph, 'unknown_reference')).toEqual([['dead_end', `mutations/a${long}>b${long}`]]);
    expect(graph.nodes.filter(({ missing }) => missing).map(({ key }) => key)).toEqual(['ghost']);
  });

  it('outlast a limit, which is told', () => {
    const crowded = { ...world, items: [...worldOf({ items: [item('dust'), item('ash')] }).items, ...world.items] };
    const cut = graphOf(crowded, {}, { nodes: 8, links: 100 });
    expect([cut.complete, cut.nodes.length]).toEqual([false, 8]);
    expect(marksOf(cut, 'money_loop')).toEqual(marksOf(graph, 'money_loop'));
    const few = graphOf(world, {}, { nodes: 100, links: 2 });
    expect([few.complete, few.links.length]).toEqual([false, 2]);
    expect(graphOf(world, {}, { nodes: graph.nodes.length, links: graph.links.length }).complete).toBe(true);
  });
});
