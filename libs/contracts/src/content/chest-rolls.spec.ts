import { quantityOf, Random } from '@fragua/kernel';
import { ChestRolls } from './chest-rolls';
import { dropsSchema } from './drops';

const rarityOf = (key) => ({ tin: 'common', iron: 'common', ruby: 'rare', star: 'mythic' })[key];
const guarantee = { rarity: 'rare', every: 4 };
const list = [
  ['tin', 60],
  ['iron', 30],
  ['gone', 5],
  ['ruby', 4],
  ['star', 1],
].map(([itemKey, weight]) => ({ itemKey, weight }));
const table = { items: { tin: { chance: 0.5, max: 3 }, ruby: { chance: 0.04, max: 2 }, star: { chance: 0.01 } } };

it.each([
  ['list', list],
  ['table', table],
])('a %s keeps its guarantee, and gives the odds that it states', (_, drops) => {
  const chest = new ChestRolls({ drops: dropsSchema.parse(drops), rolls: 3, guarantee }, rarityOf);
  const random = new Random(1);
  let misses = 0;
  const loots = Array.from({ length: 8000 }, () => {
    const opened = chest.open(random, misses);
    misses = opened.misses;
    return opened.loot;
  });
  const runs = loots
    .map((loot) => (quantityOf(loot, 'item:ruby') + quantityOf(loot, 'item:star') > 0 ? '!' : '.'))
    .join('');
  expect(runs).toContain('...!');
  expect(runs).not.toContain('....');
  for (const { asset, chance, mean } of chest.odds()) {
    const amounts = loots.map((loot) => quantityOf(loot, asset));
    expect(Math.abs(amounts.filter(Boolean).length / loots.length - chance)).toBeLessThan(0.02);
    expect(Math.abs(amounts.reduce((a, b) => a + b) / loots.length / mean - 1)).toBeLessThan(0.12);
  }
});

it('has no guarantee when nothing can meet it', () => {
  const chest = new ChestRolls({ drops: { tin: 1 }, guarantee }, rarityOf);
  expect(chest.open(new Random(1), 9).loot).toEqual([{ asset: 'item:tin', quantity: 1 }]);
  expect(chest.odds()).toMatchObject([{ asset: 'item:tin', chance: 1 }]);
});
