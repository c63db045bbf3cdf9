import { VERBS } from '@fragua/contracts';
import { checkChange, checkFile, checkWorld } from './check';
import { item, mob, worldOf } from './worlds.fixture';

const brief = (findings) => findings.map(({ code, path }) => `${code} ${path}`);
const quest = (key, goals, more = {}) => ({ key, name: key, goals: [goals].flat(), ...more });
const daily = { do: 'daily' };
const deck = {
  name: 'Mazo Uno',
  cards: [
    {
      id: 1,
      name: 'Peón',
      description: '',
      copies: 1,
      effects: [],
      speed: 1,
      range: 1,
      type: 'unit',
      cost: 1,
      attack: 1,
      health: 1,
    },
  ],
};

const valley = {
  items: [
    item('mena', 10, { smelts_into: 'barra' }),
    item('barra', 10),
    item('daga', 10, { slot: 'weapon', attack: 1, recipe: { barra: 1 } }),
    item('sable', 10, { slot: 'weapon', attack: 2 }),
    item('pan', 10, { effect: 'heal', amount: 5 }, { type: 'consumable' }),
    item('saco', 10, { loot: { pan: 1 } }),
    item('reliquia', 10),
    item('perdido', 10),
  ],
  offers: [
    { itemKey: 'saco', price: { coins: 50 } },
    { itemKey: 'reliquia', price: { coins: 50 }, perUserLimit: 2 },
  ],
  mutations: [{ from_item: 'daga', to_item: 'sable' }],
  mobs: [mob('rata', {}, { tags: ['Bestia'] }), mob('reina')],
  areas: [
    {
      key: 'valle',
      name: 'Valle',
      levels: [
        { mobs: ['rata'], bossKey: 'reina', bossCooldown: 86_400 },
        { gather: { drops: { mena: 1 }, cooldown: 3600 } },
      ],
    },
  ],
};
const now = Date.parse('2030-06-15T12:00:00Z');
const check = (more, language?) => checkWorld(worldOf({ ...valley, ...more }), { now, language });
const ofGoal = (goal, more = {}) => brief(check({ quests: [quest('q', goal, more)] }));

describe('a goal', () => {
  const possible = {
    defeat: 'bestia',
    clear: 'valle',
    gather: 'mena',
    craft: 'daga',
    smelt: 'barra',
    mutate: 'sable',
    buy: 'saco',
    sell: 'barra',
    open: 'saco',
    use: 'pan',
    equip: 'sable',
    duel_win: 'mazo uno',
    raid: 'plaga',
  };

  it.each(VERBS)('to %s passes where the world allows it', (verb) => {
    const goals = [{ do: verb }, { do: verb, target: possible[verb] }];
    const raids = [{ key: 'plaga', name: 'Plaga', mob: 'reina' }];
    expect(check({ decks: [deck], raids, quests: [quest('q', goals)], achievements: [quest('a', goals)] })).toEqual([]);
  });

  it.each(VERBS.filter((verb) => verb !== 'daily'))('to %s is warned of in an empty world', (verb) => {
    const goal = { do: verb, count: 2 };
    const world = worldOf({
      settings: { dailyCoins: 0 },
      quests: [quest('q', goal)],
      achievements: [quest('a', goal)],
    });
    expect(brief(checkWorld(world))).toEqual([
      'unfinishable_quest quests.q.goals[0]',
      'unfinishable_achievement achievements.a.goals[0]',
    ]);
  });

  it.each([
    ['gather', 'barra'],
    ['craft', 'barra'],
    ['smelt', 'mena'],
    ['mutate', 'daga'],
    ['buy', 'pan'],
    ['sell', 'perdido'],
    ['open', 'pan'],
    ['use', 'daga'],
    ['equip', 'pan'],
  ])('to %s %s is warned of, as the item does not allow it', (verb, target) =>
    expect(ofGoal({ do: verb, target })).toEqual(['unfinishable_quest quests.q.goals[0]']),
  );

  it('that names nothing is left to the warning that guesses the name', () =>
    expect(ofGoal({ do: 'defeat', target: 'ratta' })).toEqual(['unknown_reference quests.q.goals[0].target']));

  it('cannot clear a level that has no fight', () =>
    expect(ofGoal({ do: 'clear', target: 'valle', count: 2 })).toEqual(['unfinishable_quest quests.q.goals[0]']));

  it.each([
    [2, { do: 'buy', target: 'reliquia' }, {}],
    [2, { do: 'sell', target: 'reliquia' }, {}],
    [1, daily, { type: 'daily' }],
    [7, daily, { type: 'weekly' }],
    [3, daily, { type: 'event', startAt: '2030-07-01T23:00', endAt: '2030-07-03T01:00' }],
    [1, { do: 'defeat', target: 'reina' }, { type: 'daily' }],
    [7, { do: 'defeat', target: 'reina' }, { type: 'weekly' }],
    [24, { do: 'gather', target: 'mena' }, { type: 'daily' }],
  ])('may ask for %d of %j in %j, and no more', (count, goal, more) => {
    expect(ofGoal({ ...goal, count }, more)).toEqual([]);
    expect(ofGoal({ ...goal, count: count + 1 }, more)).toEqual(['unfinishable_quest quests.q.goals[0].count']);
  });

  it('cannot be met with the reward of its own quest', () =>
    expect(ofGoal({ do: 'sell', target: 'perdido' }, { rewards: { items: { perdido: 1 } } })).toEqual([
      'unfinishable_quest quests.q.goals[0]',
    ]));
});

describe('a quest', () => {
  it('in a circle of after is told once, and so is each that waits for it', () => {
    const quests = [
      ['a', 'b'],
      ['b', 'a'],
      ['c', 'b'],
      ['d', 'd'],
    ].map(([key, after]) => quest(key, daily, { after }));
    const found = check({ quests }, 'es');
    expect(brief(found)).toEqual([
      'quest_cycle quests.a.after',
      'quest_cycle quests.d.after',
      'unfinishable_quest quests.c.after',
    ]);
    expect(found[0].message).toContain('a → b → a');
    expect(brief(checkFile({ world: worldOf({ quests }), shape: 'list' }))).toEqual([
      'quest_cycle [0].after',
      'quest_cycle [3].after',
    ]);
  });

  it('that has ended bars those after it', () =>
    expect(
      brief(check({ quests: [quest('a', daily, { endAt: '2030-06-14' }), quest('b', daily, { after: 'a' })] })),
    ).toEqual(['unfinishable_quest quests.b.after', 'unfinishable_quest quests.a.endAt']));

  it('must not end before one further up its chain opens', () => {
    const ending = (endAt) => [
      quest('c', daily, { after: 'b', endAt }),
      quest('b', daily, { after: 'a' }),
      quest('a', daily, { startAt: '2030-08-01' }),
    ];
    expect(check({ quests: ending('2030-08-01') })).toEqual([]);
    expect(brief(check({ quests: ending('2030-07-31') }))).toEqual(['unfinishable_quest quests.c.endAt']);
  });

  it('needs the XP for its level, which a reward that is paid once may not give', () => {
    const paying = (rewards, type = 'story') =>
      brief(
        checkWorld(worldOf({ quests: [quest('a', daily, { type, rewards }), quest('b', daily, { minLevel: 3 })] })),
      );
    expect(paying({ xp: 190 })).toEqual(['unfinishable_quest quests.b.minLevel']);
    expect([paying({ xp: 191 }), paying({ xp: 1 }, 'daily')]).toEqual([[], []]);
  });

  it('is told of by the edit that strands it', () => {
    const before = worldOf({ ...valley, quests: [quest('q', { do: 'use', target: 'pan' })] });
    expect(brief(checkChange(before, { ...before, offers: [] }))).toEqual(['unfinishable_quest quests.q.goals[0]']);
  });
});

describe('a source', () => {
  const pick = (key, tier, more = {}) => item(key, 10, { tool: { type: 'Pico', tier }, ...more });
  const mine = (more, level = {}) =>
    brief(
      checkWorld(
        worldOf({
          items: [pick('pico', 1), item('oro', 10), item('corona', 10, { recipe: { oro: 1 } })],
          mobs: [mob('topo')],
          areas: [
            {
              key: 'mina',
              name: 'Mina',
              levels: [
                { mobs: ['topo'], bossKey: 'topo', ...level },
                { gather: { tool: 'pickaxe', minTier: 1, drops: { oro: 1 } } },
              ],
            },
          ],
          ...more,
        }),
      ),
    );
  const shut = ['unobtainable items.oro', 'unobtainable_tool areas.mina.levels[1].gather.tool'];
  const rewards = { items: { pico: 1 } };

  it('that takes a tool gives nothing without one', () => expect(mine({})).toEqual(shut));

  it('takes a tool of its tier, which must not be made of what it gives', () => {
    const offers = [{ itemKey: 'pico', price: { coins: 20 } }];
    expect(mine({ offers })).toEqual([]);
    expect(
      mine({ offers, items: [pick('pico', 0), pick('bueno', 2, { recipe: { oro: 1 } }), item('oro', 10)] }),
    ).toEqual(shut);
  });

  it('may be a quest, an achievement or a first win', () => {
    expect(mine({ quests: [quest('q', daily, { rewards })] })).toEqual([]);
    expect(mine({ achievements: [quest('a', { do: 'defeat', count: 500 }, { rewards })] })).toEqual([]);
    expect(mine({}, { firstWin: rewards })).toEqual([]);
  });

  it('is no daily quest where none is dealt', () =>
    expect(mine({ settings: { dailyQuests: 0 }, quests: [quest('q', daily, { type: 'daily', rewards })] })).toEqual(
      shut,
    ));
});

it('checks a chain of a thousand quests of ten goals each', () => {
  const goals = Array.from({ length: 10 }, (_, n) => ({ do: 'defeat', count: n + 1 }));
  const quests = Array.from({ length: 1000 }, (_, n) => quest(`q${n}`, goals, { after: n < 999 ? `q${n + 1}` : null }));
  expect(check({ quests })).toEqual([]);
});

it('tells of a dealt quest that asks only for what stays attained', () => {
  const attained = [
    { do: 'level', count: 2 },
    { do: 'clear', target: 'valle' },
  ];
  for (const type of ['daily', 'weekly'])
    expect(ofGoal(attained, { type })).toEqual(['effortless_quest quests.q.goals']);
  expect(ofGoal(attained)).toEqual([]);
  expect(ofGoal([...attained, { do: 'defeat' }], { type: 'daily' })).toEqual([]);
});
