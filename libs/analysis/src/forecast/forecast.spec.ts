import { item, mob, worldOf } from '../check/worlds.fixture';
import { forecastWorld } from './forecast';
import { forecastTables } from './tables';

// It falls to the first blow, so a fight takes the cooldown's 10 s: 360 an hour. The first is over in 3 s.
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
  expect(levels[0]).toEqual({ level: 2, seconds: 93, day: null });
  // The 60 wings are there at 593 s and the 360 coins at 1,193 s. Each is seen at the next look at the shop, 7 s later.
  expect(items.map(({ item: key, seconds }) => `${key} ${seconds}`)).toEqual([
    'ala 3',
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

const meadow = (more, options, level = {}) =>
  forecastWorld(
    worldOf({
      settings: { dailyCoins: 0 },
      items: [item('ala', 2)],
      mobs: [fly],
      areas: [{ key: 'prado', name: 'Prado', levels: [{ mobs: ['mosca'], ...level }] }],
      ...more,
    }),
    options,
  );
const quest = (key, goal, more = {}) => ({ key, name: key, goals: [goal], ...more });
const incomeFrom = ({ income }, source) => income.find((row) => row.source === source);

describe('a player of so many minutes a day', () => {
  it('reaches each level on the day that the minutes add up to', () => {
    const paced = meadow({}, { minutesPerDay: 2, days: 10 });
    // Twelve fights a day give 60 XP, and the levels begin at 50, 191 and 451.
    expect(paced.levels.map(({ day }) => day)).toEqual([1, 4, 8]);
    expect(paced).toMatchObject({ minutesPerDay: 2, days: 10, hours: 1 / 3, cutShort: false });
    expect(forecastTables(paced, undefined, 'es')[1]).toMatchObject({ header: ['nivel', 'tiempo', 'día'] });
  });

  it('stops at the hours or the days, whichever come first', () => {
    const empty = (options) => forecastWorld(worldOf({}), options);
    expect(empty({ minutesPerDay: 30 })).toMatchObject({ hours: 15, days: 30 });
    expect(empty({ minutesPerDay: 30, hours: 20 })).toMatchObject({ hours: 20, days: 40 });
    expect(empty({ minutesPerDay: 30, hours: 20, days: 2 })).toMatchObject({ hours: 1, days: 2 });
    expect(() => empty({ days: 2 })).toThrow('needs minutesPerDay');
  });

  it('heals between sessions', () => {
    const wasp = mob('mosca', { hp: 25, attack: 12, exp: 1 });
    const xp = (minutesPerDay) => incomeFrom(meadow({ mobs: [wasp] }, { minutesPerDay, hours: 1 }), 'fights').xpPerHour;
    expect(xp(3)).toBeGreaterThan(1.5 * xp(60));
  });

  it('is paid each day and week, and waits for a boss', () => {
    const quests = [
      quest('cada_dia', { do: 'defeat', count: 3 }, { type: 'daily', rewards: { coins: 10 } }),
      quest('cada_semana', { do: 'daily', count: 7 }, { type: 'weekly', rewards: { coins: 1000 } }),
    ];
    const achievements = [quest('regicida', { do: 'defeat', target: 'reina', count: 3 })];
    const mobs = [fly, mob('reina', { hp: 1, attack: 0, exp: 0 })];
    const boss = { bossKey: 'reina', bossCooldown: 2.5 * 86_400 };
    const paced = meadow({ quests, achievements, mobs }, { minutesPerDay: 4, days: 15 }, boss);
    expect(incomeFrom(paced, 'quests').coinsPerHour / (15 * 10 + 2 * 1000)).toBeCloseTo(1, 1);
    expect([...paced.quests, ...paced.achievements].map(({ day }) => day)).toEqual([1, 7, 7]);
  });
});

it('follows a chain of quests, in which no deed counts for the quest that it unlocks', () => {
  const quests = [
    quest('uno', { do: 'defeat', count: 2 }),
    quest('dos', { do: 'defeat', count: 2 }, { after: 'uno', rewards: { xp: 1000 } }),
    quest('tres', { do: 'craft', target: 'abanico' }, { after: 'dos' }),
    quest('nunca', { do: 'duel_win' }),
  ];
  const items = [item('ala', 2), item('abanico', 0, { recipe: { ala: 4 } })];
  const played = meadow({ quests, items }, { hours: 1 });
  expect(played.quests.map(({ seconds }) => seconds)).toEqual([13, 33, 123, null]);
  expect(played.levels.filter(({ seconds }) => seconds === 33).at(-1)!.level).toBe(5);
});

it('gathers once it has the tool, and pays for its wear', () => {
  const gather = { tool: 'pico', drops: { oro: 1 }, rolls: 2, cooldown: 60 };
  const played = meadow(
    {
      items: [item('oro', 10), item('pico', 40, { tool: { type: 'pickaxe' }, durability: 20 })],
      mobs: [],
      quests: [quest('regalo', { do: 'daily' }, { rewards: { items: { pico: 1 } } })],
    },
    { hours: 1 },
    { mobs: [], gather },
  );
  // Each minute, two ores of 5 coins, less 1 for the wear.
  expect(played.gathering).toEqual([{ area: 'prado', level: 1, playerLevel: 1, tool: 'pico', coinsPerHour: 540 }]);
  expect(incomeFrom(played, 'gathering').coinsPerHour).toBe(540);
});

it('stops at its bound on work in a world of a thousand daily quests', () => {
  const quests = Array.from({ length: 1000 }, (_, n) => quest(`q${n}`, { do: 'daily' }, { type: 'daily' }));
  const year = meadow({ quests, areas: [] }, { minutesPerDay: 1, days: 365 });
  expect([year.cutShort, year.days! < 365]).toEqual([true, true]);
});
