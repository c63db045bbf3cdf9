import { MAX_AMOUNT, quantityOf, Random } from '@fragua/kernel';
import { bestTool, gatherOdds, rollGather, toolTypeOf } from './gather-rules';
import { gatherSchema } from './gathering';

const copy = (tier, wear, maxDurability = 10, type = 'pickaxe') => ({ type, tier, wear, maxDurability });
const best = (minTier, ...copies) => copies.indexOf(bestTool(copies, { tool: 'Pico', minTier }));

it.each([
  ['PICO', 'pickaxe'],
  ['cana_de_pescar', 'rod'],
  ['Hacha', 'axe'],
  ['Hoz Dorada', 'hoz dorada'],
])('takes the type %s for %s', (written, type) => expect(toolTypeOf(written)).toBe(type));

it('chooses the unbroken tool of the highest tier, and finishes a copy before it starts another', () => {
  expect(best(1, copy(1, 0), copy(2, 9), copy(3, 10), copy(3, 40), copy(4, 0, 10, 'axe'))).toBe(1);
  expect(best(1, copy(1, 0), copy(1, 4))).toBe(1);
  expect(best(1, copy(1, 4), copy(1, 0, null))).toBe(1);
  expect(best(2, copy(1, 0), copy(2, 10))).toBe(-1);
});

it('rolls as often as it is told, with the odds that it states', () => {
  const gather = gatherSchema.parse({ rolls: 3, drops: { items: { sal: { min: 2 }, jade: { chance: 0.2 } } } });
  const random = new Random('seed');
  const hauls = Array.from({ length: 4000 }, () => rollGather(gather, random));
  const [salt, jade] = gatherOdds(gather);
  expect(salt).toEqual({ asset: 'item:sal', chance: 1, min: 6, max: 6, mean: 6 });
  expect(new Set(hauls.map((goods) => quantityOf(goods, 'item:sal')))).toEqual(new Set([6]));
  expect(jade.chance).toBeCloseTo(0.488);
  expect(hauls.filter((goods) => quantityOf(goods, 'item:jade') > 0).length / 4000).toBeCloseTo(0.488, 1);
});

it('gives no more at once than a kill can', () => {
  const gather = gatherSchema.parse({ rolls: 100, drops: { coins: { min: MAX_AMOUNT } } });
  expect(rollGather(gather, new Random('seed'))).toEqual([{ asset: 'coins', quantity: MAX_AMOUNT }]);
  expect(gatherOdds(gather)).toMatchObject([{ min: MAX_AMOUNT, max: MAX_AMOUNT, mean: MAX_AMOUNT }]);
});
