import { worldSchema } from '@fragua/contracts';
import { forecastWorld } from '../forecast/forecast';
import { checkWorld } from './check';

const now = Date.parse('2030-01-01T00:00Z');
const worldWith = (boost, cooldown = 0) =>
  worldSchema.parse({
    items: [
      {
        key: 'pick',
        name: 'Pick',
        type: 'equipment',
        value: { coins: 100 },
        metadata: { tool: { type: 'pickaxe', tier: 1 }, durability: 10 },
      },
    ],
    offers: [{ itemKey: 'pick', price: { coins: 100 } }],
    mobs: [
      { key: 'rat', name: 'Rat', tier: 1, base: { hp: 1, attack: 0, exp: 10 }, drops: { coins: { min: 4, max: 4 } } },
    ],
    areas: [
      {
        key: 'pit',
        name: 'Pit',
        levels: [{ mobs: ['rat'], gather: { tool: 'pickaxe', cooldown, drops: { coins: { min: 1, max: 1 } } } }],
      },
    ],
    boosts: boost ? [{ key: 'b', name: 'B', ...boost }] : [],
  });
const warnings = (...given) =>
  checkWorld(worldWith(...given), { now }).flatMap(({ path, code }) =>
    path.startsWith('boosts') ? `${code} ${path}` : [],
  );

it.each([
  [{ xp: 2, startAt: '2030-01-07', endAt: '2030-01-11', weekdays: ['sunday'] }, ['boost_never_on boosts.b.weekdays']],
  [{ xp: 2, startAt: '2030-01-07', endAt: '2030-01-13', weekdays: ['sunday'] }, []],
  [{ xp: 2, startAt: '2030-01-07T10:00', endAt: '2030-01-07T10:00' }, ['boost_never_on boosts.b.endAt']],
  [{ xp: 2, endAt: '2029-12-31' }, ['boost_ended boosts.b.endAt']],
  [{ coins: 50 }, ['money_loop boosts.b.coins']],
  [{ coins: 1.1 }, []],
  [{ coins: 50, endAt: '2030-01-02' }, []],
])('of %j it says %j', (boost, said) => expect(warnings(boost)).toEqual(said));

it('sees no loop where gathering has a wait', () => expect(warnings({ coins: 50 }, 60)).toEqual([]));

it('forecasts with the boosts that have no end, each on its own days', () => {
  const forecast = (boost) => forecastWorld(worldWith(boost, 60), { now, minutesPerDay: 2, days: 2 });
  const xpOf = ({ income }) => income.find(({ source }) => source === 'fights').xpPerHour;
  const [plain, always, mondays] = [undefined, { xp: 3, coins: 50 }, { xp: 3, weekdays: ['monday'] }].map(forecast);
  expect(always.stages[0].xpPerHour).toBe(3 * plain.stages[0].xpPerHour);
  expect(always.gathering[0].coinsPerHour - plain.gathering[0].coinsPerHour).toBe(49 * 60);
  expect(mondays.stages).toEqual(plain.stages);
  expect(xpOf(mondays)).toBeGreaterThan(1.5 * xpOf(plain));
  expect(xpOf(mondays)).toBeLessThan(xpOf(always));
  for (const later of [{ weekdays: ['friday'] }, { endAt: '2030-02-01' }, { startAt: '2030-02-01' }])
    expect(forecast({ xp: 3, ...later })).toEqual(plain);
});
