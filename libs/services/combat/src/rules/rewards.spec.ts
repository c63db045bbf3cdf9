import { MAX_AMOUNT, quantityOf, Random } from '@fragua/kernel';
import { expectRate, lastTurn, mob, overSeeds } from './arena.fixture';
import { scaleMob } from './mobs';
import { killOdds, rollRewards } from './rewards';

const kills = (fields, areaCoins = null, obtainable = undefined) => {
  const scaled = scaleMob(mob(fields), 1);
  return overSeeds((seed) => rollRewards(scaled, areaCoins, new Random(seed), obtainable));
};
const amounts = (all, asset) => [...new Set(all.map((goods) => quantityOf(goods, asset)))].sort((a, b) => a - b);
const gave = (all, asset) => all.map((goods) => quantityOf(goods, asset) > 0);

const table = {
  coins: { min: 3, max: 6 },
  gems: { min: 0, max: 1 },
  items: { pluma: { chance: 0.4, min: 1, max: 3 }, garra: { chance: 0.1 } },
};
const map = { pluma: 2, garra: 1 };
const list = [
  { itemKey: 'pluma', qty: 3, weight: 7 },
  { itemKey: 'garra', qty: 1, weight: 3 },
];

describe('scaling', () => {
  const scaling = { hpPerLevel: 5, attackPerLevel: 0.7, defensePerLevel: 0.115 };
  const fields = { tier: 3, base: { hp: 21, attack: 4, defense: 1 }, scaling };

  it('adds so much for each area level after the first, keeping two decimals', () => {
    expect(scaleMob(mob(fields), 1).stats).toEqual({ hp: 21, attack: 4, defense: 1, speed: 10 });
    expect(scaleMob(mob(fields), 5).stats).toEqual({ hp: 41, attack: 6.8, defense: 1.46, speed: 10 });
  });

  it.each([
    [0, 26],
    [1, 26],
    [3, 34],
  ])('at tier %d multiplies HP to %d', (tier, hp) => {
    const tiered = mob({ ...fields, tier, scaling: { ...scaling, hpMultiplierPerTier: 0.15 } });
    expect(scaleMob(tiered, 2).stats.hp).toBe(hp);
  });

  it('gives XP from the scaled stats, unless the mob names its own', () => {
    expect(scaleMob(mob(fields), 5).xp).toBe(17);
    expect(scaleMob(mob({ ...fields, base: { ...fields.base, exp: 0 } }), 5).xp).toBe(0);
  });
});

describe('a kill', () => {
  it('rolls each line of a table on its own', () => {
    const all = kills({ drops: table });
    expect(amounts(all, 'coins')).toEqual([3, 4, 5, 6]);
    expect(amounts(all, 'item:pluma')).toEqual([0, 1, 2, 3]);
    expectRate(gave(all, 'item:pluma'), 0.4);
    expectRate(
      all.map((goods) => quantityOf(goods, 'item:pluma') > 0 && quantityOf(goods, 'item:garra') > 0),
      0.04,
    );
  });

  it.each([
    ['a simple map evenly', map, 0.5, 2],
    ['a list by weight', list, 0.7, 3],
  ])('picks one of %s', (_, drops, chance, quantity) => {
    const all = kills({ drops });
    expectRate(gave(all, 'item:pluma'), chance);
    expect(amounts(all, 'item:pluma')).toEqual([0, quantity]);
    expect(gave(all, 'item:garra')).toEqual(gave(all, 'item:pluma').map((hit) => !hit));
    expect(amounts(all, 'coins')).toEqual([0]);
  });

  it('gives 1 coin with no drops, which coinMultiplier leaves alone', () => {
    for (const coinMultiplier of [0, 1, 5])
      expect(amounts(kills({ rewardMods: { coinMultiplier } }), 'coins')).toEqual([1]);
  });

  it('gives 1 coin in place of an item that cannot be had', () => {
    const turn = lastTurn({ base: { hp: 1, attack: 0, exp: 0 }, drops: { pluma: 2 } }, ['attack'], {
      unobtainable: ['pluma'],
    });
    expect(turn.rewards).toEqual([{ asset: 'coins', quantity: 1 }]);
  });

  it('rolls once more with extraDropChance', () => {
    const all = kills({ drops: { pluma: 1 }, rewardMods: { extraDropChance: 0.2 } });
    expect(amounts(all, 'item:pluma')).toEqual([1, 2]);
    expectRate(
      all.map((goods) => quantityOf(goods, 'item:pluma') === 2),
      0.2,
    );
  });

  it("adds the area's coins, and scales them with the mob's", () => {
    const fields = { drops: { coins: { min: 10, max: 10 } }, rewardMods: { coinMultiplier: 1.5 } };
    expect(amounts(kills(fields, { min: 2, max: 4 }), 'coins')).toEqual([18, 20, 21]);
  });

  it('stays countable with the largest numbers that a file may hold', () => {
    const most = { min: MAX_AMOUNT, max: MAX_AMOUNT };
    const fields = { drops: { coins: most }, rewardMods: { coinMultiplier: 100, extraDropChance: 1 } };
    expect(amounts(kills(fields, most), 'coins')).toEqual([MAX_AMOUNT]);
  });
});

describe.each([
  ['a table', table],
  ['a table without coins', { items: table.items }],
  ['a simple map', map],
  ['a weighted list', list],
  ['no drops', null],
])('the odds shown for %s', (_, drops) => {
  it('are those that kills follow', () => {
    const fields = { drops, rewardMods: { coinMultiplier: 2, extraDropChance: 0.3 } };
    const obtainable = (key) => key !== 'garra';
    const all = kills(fields, null, obtainable);
    const odds = killOdds(mob(fields), obtainable);
    expect(new Set(all.flat().map(({ asset }) => asset))).toEqual(new Set(['xp', ...odds.map(({ asset }) => asset)]));
    for (const { asset, chance, min, max, mean } of odds) {
      expectRate(gave(all, asset), chance);
      const seen = amounts(all, asset).filter(Boolean);
      expect([seen[0], seen.at(-1)]).toEqual([min, max]);
      expect(Math.abs(quantityOf(all.flat(), asset) / all.length / mean - 1)).toBeLessThan(0.08);
    }
  });
});
