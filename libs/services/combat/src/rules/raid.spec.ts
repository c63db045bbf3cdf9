import { Random } from '@fragua/kernel';
import { item, mob, overSeeds } from './arena.fixture';
import { gearOf } from './gear';
import { heroStats, newHero } from './hero';
import { scaleMob } from './mobs';
import { assault, raidBossOf, shareOf, sizedHp } from './raid';

const boss = (fields = {}) => raidBossOf(scaleMob(mob(fields), 1));
const attack = (fields, { hero = newHero(), hp = 1e9, seed = 1 } = {}) =>
  assault(hero, boss(fields), hp, 5, new Random(seed));

it('takes five whole blows off a boss that would heal, flee, or fall and be replaced', () => {
  const shrink = {
    name: 'x',
    effects: [{ type: 'attribute_modifier', attribute: 'health', percent: -50, target: 'self' }],
  };
  const behavior = { pack: true, flee_threshold: 1, abilities: ['regenerate', 'second_wind', 'howl', shrink] };
  for (const { damage, rounds, stop } of overSeeds(
    (seed) => attack({ base: { hp: 8, attack: 0 }, behavior }, { seed }),
    200,
  )) {
    expect([rounds, stop]).toEqual([5, 'out_of_rounds']);
    expect(damage).toBeGreaterThanOrEqual(45);
    expect(damage).toBeLessThanOrEqual(55);
  }
});

it('counts nothing past the last hit point', () =>
  expect(attack({ behavior: { pack: true } }, { hp: 13 })).toMatchObject({ damage: 13, rounds: 2, stop: 'won' }));

it('fights with gear, which does not wear, and spends no mana', () => {
  const hero = newHero(1, gearOf([item('equipment', { slot: 'weapon', attack: 90, durability: 1 })]));
  const after = attack({}, { hero });
  expect(after.damage).toBeGreaterThanOrEqual(450);
  expect(after.hero).toEqual({ ...hero, hp: 95 });
});

it('pulls back under a quarter of full HP, and leaves the fallen 1', () => {
  expect(attack({}, { hero: { ...newHero(), hp: 20 } })).toMatchObject({ rounds: 1, taken: 1, stop: 'withdrew' });
  const ambush = { base: { hp: 1, attack: 999 }, behavior: { aggressive: true } };
  expect(attack(ambush)).toMatchObject({ damage: 0, rounds: 0, stop: 'lost', taken: 99, hero: { hp: 1 } });
});

it('splits a pool exactly where a double would round up', () => {
  // (n + 1)(n − 1) / n falls short of n by 1 / n, which a double loses.
  const n = 1e11;
  expect(Math.floor(((n + 1) * (n - 1)) / n)).toBe(n);
  expect(shareOf([{ asset: 'coins', quantity: n + 1 }], n - 1, n)).toEqual([{ asset: 'coins', quantity: n - 1 }]);
  expect(shareOf([{ asset: 'gems', quantity: 3 }], 33, 100)).toEqual([]);
});

it('sizes a boss by what the players can deal before they pull back or time runs out', () => {
  const terms = { minutes: 60, rounds: 5, cooldown: 60 };
  const stats = { hp: 1, attack: 0, defense: 2, speed: 1 };
  const [novice, veteran] = [1, 11].map((level) => heroStats(newHero(level)));
  expect(sizedHp(terms, stats, [novice, veteran])).toBe(3 * 5 * (8 + 28));
  expect(sizedHp({ ...terms, cooldown: 0 }, { ...stats, attack: 42 }, [novice])).toBe(3 * 2 * 8);
  expect(sizedHp({ ...terms, cooldown: 3600 }, stats, [novice])).toBe(5 * 8);
});
