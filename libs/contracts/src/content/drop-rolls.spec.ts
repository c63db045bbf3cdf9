import { quantityOf, Random } from '@fragua/kernel';
import { dropOdds, rollDrops } from './drop-rolls';
import { droppedItemKeys, dropsSchema } from './drops';

const ROLLS = 20_000;
const COIN = [{ asset: 'coins', quantity: 1 }];
const withoutGhosts = (key) => key !== 'ghost';

/** By asset: the chance of getting any, the least, the most and the mean. */
const cases = [
  [
    'a table rolls each item on its own',
    {
      coins: { min: 4, max: 10 },
      gems: { min: 0, max: 1 },
      items: { fur: { chance: 0.7, min: 1, max: 3 }, fang: { chance: 0.6 }, ghost: {} },
    },
    { coins: [1, 4, 10, 7], gems: [0.5, 1, 1, 0.5], 'item:fur': [0.7, 1, 3, 1.4], 'item:fang': [0.6, 1, 1, 0.6] },
  ],
  [
    'a table with no coins gives one when nothing else drops',
    { items: { fur: { chance: 0.5 }, fang: { chance: 0.3, min: 0, max: 2 } } },
    { 'item:fur': [0.5, 1, 1, 0.5], 'item:fang': [0.2, 1, 2, 0.3], coins: [0.4, 1, 1, 0.4] },
  ],
  [
    'a simple map picks evenly',
    { fur: 1, constructor: 4 },
    { 'item:fur': [0.5, 1, 1, 0.5], 'item:constructor': [0.5, 4, 4, 2] },
  ],
  [
    'a list picks by weight, and a missing item is a failed pick',
    [
      { itemKey: 'fur', weight: 6 },
      { itemKey: 'fur', qty: 5 },
      { itemKey: 'fang', weight: 0 },
      { itemKey: 'ghost', weight: 3 },
    ],
    { 'item:fur': [0.7, 1, 5, 1.1], coins: [0.3, 1, 1, 0.3] },
  ],
];

describe.each(cases)('%s', (seed, written, expected) => {
  const drops = dropsSchema.parse(written);

  it('in its odds', () =>
    expect(dropOdds(drops, withoutGhosts)).toEqual(
      Object.entries(expected).map(([asset, [chance, min, max, mean]]) => ({
        asset,
        chance: expect.closeTo(chance),
        min,
        max,
        mean: expect.closeTo(mean),
      })),
    ));

  it('in its rolls, within four standard errors', () => {
    const random = new Random(seed);
    const rolls = Array.from({ length: ROLLS }, () => rollDrops(drops, random, withoutGhosts));
    expect(new Set(rolls.flat().map(({ asset }) => asset))).toEqual(new Set(Object.keys(expected)));
    for (const [asset, [chance, min, max, mean]] of Object.entries(expected)) {
      const got = rolls.map((goods) => quantityOf(goods, asset)).filter(Boolean);
      expect([Math.min(...got), Math.max(...got)]).toEqual([min, max]);
      expect(Math.abs(got.length / ROLLS - chance)).toBeLessThanOrEqual(4 * Math.sqrt((chance * (1 - chance)) / ROLLS));
      expect(Math.abs(got.reduce((a, b) => a + b) / ROLLS - mean)).toBeLessThan((4 * max) / 2 / Math.sqrt(ROLLS));
    }
  });
});

it('rolls the items of a table independently', () => {
  const drops = dropsSchema.parse({ items: { fur: { chance: 0.5 }, fang: { chance: 0.5 } } });
  const random = new Random('both');
  const both = Array.from({ length: ROLLS }, () => rollDrops(drops, random)).filter((goods) => goods.length === 2);
  expect(Math.abs(both.length / ROLLS - 0.25)).toBeLessThan(0.0125);
});

it.each([[null], [{}], [[]], [[{ itemKey: 'fur', weight: 0 }]]])('gives one coin for %j', (written) => {
  const drops = dropsSchema.nullable().parse(written);
  expect(rollDrops(drops, new Random(1))).toEqual(COIN);
  expect(dropOdds(drops)).toEqual([{ asset: 'coins', chance: 1, min: 1, max: 1, mean: 1 }]);
});

it('gives nothing when a table asks for no coins', () =>
  expect(rollDrops(dropsSchema.parse({ coins: { min: 0, max: 0 } }), new Random(1))).toEqual([]));

it('lists the items of each format', () =>
  expect(cases.map(([, written]) => droppedItemKeys(dropsSchema.parse(written)))).toEqual([
    ['fur', 'fang', 'ghost'],
    ['fur', 'fang'],
    ['fur', 'constructor'],
    ['fur', 'fang', 'ghost'],
  ]));
