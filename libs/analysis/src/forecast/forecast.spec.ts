import { item, mob, worldOf } from '../check/worlds.fixture';
import { forecastWorld } from './forecast';
import { forecastTables } from './tables';

// It falls to the first blow, so a fight takes the cooldown's 10 s: 360 an hour.
const fly = mob('mosca', { hp: 1, attack: 0, exp: 5 }, { drops: { coins: { min: 2 }, items: { ala: { chance: 1 } } } });
const forecast = (price) =>
  forecastWorld(
    worldOf({
      settings: { dailyCoins: 0 },
      items: [
        item('ala', 2),
        item('copa'),
        item('grial'),
        item('abanico', 0, { recipe: { ala: 60 }, crafting_time: 30 }),
      ],
      offers: [{ itemKey: 'copa', price: { coins: price } }],
      mobs: [fly],
      areas: [{ key: 'prado', name: 'Prado', levels: [{ mobs: ['mosca'] }] }],
    }),
    { hours: 1 },
  );

it('gives the rates and times that can be worked out by hand', () => {
  const { stages, levels, items, cutShort } = forecast(360);
  expect([cutShort, stages]).toMatchObject([false, [{ winRate: 1, coinsPerHour: 1080, xpPerHour: 1800 }]]);
  expect(levels[0]).toEqual({ level: 2, seconds: 100 });
  expect(items.map(({ item: key, seconds }) => `${key} ${seconds}`)).toEqual([
    'ala 10',
    'abanico 630',
    'copa 1200',
    'grial null',
  ]);
});

it('shows of an edit only what it changes', () => {
  const before = forecast(360);
  expect(forecastTables(forecast(360), before, 'en')).toEqual([]);
  expect(forecastTables(forecast(720), before, 'en')).toMatchObject([{ rows: [['copa', '20 min → 40 min']] }]);
});
