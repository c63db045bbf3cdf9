import { areaSchema } from '@fragua/contracts';
import { Random } from '@fragua/kernel';
import { drawMob, spawnsOf, stagesOf } from './areas';
import { expectRate, mob, overSeeds } from './arena.fixture';

const known = new Map(['rata', 'sapo', 'rey'].map((key) => [key, mob({ key })]));
const find = (key) => known.get(key);
const area = (...levels) => areaSchema.parse({ key: 'foso', name: 'Foso', levels });
const open = (place, record = {}) =>
  stagesOf(place, new Map(Object.entries(record).map(([level, each]) => [Number(level), each])), find)
    .filter((stage) => stage.open)
    .map(({ definition }) => definition.level);

describe('spawns', () => {
  it.each([
    ['relative weights', { mobs: ['rata', 'sapo'], weights: [3, 9] }, 0.25],
    ['no weights', { mobs: ['rata', 'sapo'] }, 0.5],
    ['a weight of 0', { mobs: ['rata', 'sapo'], weights: [0, 1] }, 0],
    ['a mob named twice', { mobs: ['rata', 'sapo', 'rata'], weights: [1, 2, 1] }, 0.5],
    ['a mob that does not exist', { mobs: ['nadie', 'rata', 'sapo'], weights: [90, 8, 2] }, 0.8],
  ])('follow %s', (_, level, chance) => {
    const spawns = spawnsOf(area(level).levels[0], find);
    expect(spawns.find((spawn) => spawn.mob.key === 'rata')?.chance ?? 0).toBe(chance);
    const drawn = overSeeds((seed) => drawMob(spawns, new Random(seed)).key);
    expectRate(
      drawn.map((key) => key === 'rata'),
      chance,
    );
  });
});

describe('levels', () => {
  const rats = { mobs: ['rata'] };

  it('open after 5 wins, or after the boss if there is one', () => {
    const place = area(rats, { ...rats, bossKey: 'rey' }, rats);
    expect(open(place, { 1: { wins: 4, cleared: false } })).toEqual([1]);
    expect(open(place, { 1: { wins: 5, cleared: true }, 2: { wins: 40, cleared: false } })).toEqual([1, 2]);
    expect(open(place, { 1: { wins: 5, cleared: true }, 2: { wins: 6, cleared: true } })).toEqual([1, 2, 3]);
  });

  it('are not barred by a boss or mobs that do not exist', () => {
    const place = area({ ...rats, bossKey: 'nadie' }, { mobs: ['nadie'] }, rats, rats);
    expect(open(place, { 1: { wins: 5, cleared: false } })).toEqual([1, 2, 3]);
  });

  it('stay open when an admin adds a boss or a level behind the player', () => {
    const place = area({ ...rats, level: 1, bossKey: 'rey' }, { ...rats, level: 2 }, { ...rats, level: 5 });
    expect(open(place, { 1: { wins: 5, cleared: true } })).toEqual([1, 2]);
    expect(open(place, { 1: { wins: 5, cleared: true }, 5: { wins: 1, cleared: false } })).toEqual([1, 2, 5]);
  });
});
