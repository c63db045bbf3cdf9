import { endlessMixes } from './endless-mixes';
import { Budget } from './budget';

const activity = (name, gain, uses) => ({ name, gain, uses: new Map(Object.entries(uses)) });
const many = (count, make) => Array.from({ length: count }, (_, n) => make(n)).flat();
/** A chest of wood and iron ties everything that is made of them together. */
const SUPPLIES = [
  activity('wood', -10, { wood: -1 }),
  activity('iron', -10, { iron: -1 }),
  activity('chest', -50, { wood: -1, iron: -1 }),
];
const recipe = (n, price) => [
  activity(`craft ${n}`, 0, { wood: 2, iron: 1, [`i${n}`]: -1 }),
  activity(`sell ${n}`, price, { [`i${n}`]: 1 }),
];

function search(activities) {
  const budget = new Budget(2_000_000);
  const mixes = endlessMixes(activities, budget);
  return { loops: mixes.map((mix) => [...mix.keys()].map(({ name }) => name).sort()), fellShort: budget.fellShort };
}

it('finds each of 80 loops among 2,000 recipes that share their materials', () => {
  const { loops, fellShort } = search([...SUPPLIES, ...many(2000, (n) => recipe(n, n % 25 === 0 ? 31 : 29))]);
  expect([loops.length, fellShort]).toEqual([80, false]);
  expect(loops).toContainEqual(['craft 25', 'iron', 'sell 25', 'wood']);
});

it('finds a loop that pays only with what it makes on the side', () => {
  const sides = ['a', 'b'].flatMap((ore) => [
    activity(`smelt ${ore}`, 0, { [ore]: 1, [`${ore} bar`]: -1 }),
    activity(`sell ${ore}`, 6, { [`${ore} bar`]: 1 }),
  ]);
  expect(search([activity('chest', -10, { a: -1, b: -1 }), ...sides]).loops).toEqual([
    ['chest', 'sell a', 'sell b', 'smelt a', 'smelt b'],
  ]);
});

it('goes on past a neighbourhood that is too large, finds the plain loops in it, and says that it fell short', () => {
  const upgrades = many(600, (n) => [
    ...recipe(n, n === 599 ? 31 : 29),
    activity(`polish ${n}`, 1, { [`i${n}`]: 1, wood: 1 }),
  ]);
  const apart = [activity('buy salt', -9, { salt: -1 }), activity('sell salt', 50, { salt: 1 })];
  expect(search([...SUPPLIES, ...upgrades, ...apart])).toEqual({
    loops: [
      ['craft 599', 'iron', 'sell 599', 'wood'],
      ['buy salt', 'sell salt'],
    ],
    fellShort: true,
  });
});
