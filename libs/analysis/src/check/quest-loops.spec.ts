import { checkWorld } from './check';
import { item, mob, worldOf } from './worlds.fixture';

// Salt costs 20 and sells for 10. Bread is made of two, and sells for 15.
const loops = (goals, rewards, more = {}, language?) =>
  checkWorld(
    worldOf({
      items: [item('sal', 20), item('pan', 30, { recipe: { sal: 2 } }), item('piel', 20)],
      offers: [{ itemKey: 'sal', price: { coins: 20 } }],
      mobs: [mob('rata', {}, { drops: { piel: 1 } })],
      areas: [{ key: 'prado', name: 'Prado', levels: [{ mobs: ['rata'] }] }],
      quests: [{ key: 'recado', name: 'Recado', type: 'daily', goals, rewards, ...more }],
    }),
    { language },
  ).filter(({ code }) => code === 'money_loop');
const roundTrip = ['sell', 'buy'].map((verb) => ({ do: verb, target: 'sal', count: 5 }));

it('tells of a daily quest that pays more for buying and selling than they cost', () => {
  expect(loops(roundTrip, { coins: 100 })).toMatchObject([
    {
      path: 'quests.recado.rewards',
      message: expect.stringContaining(
        'buy 5 sal → sell 5 sal finishes it with no fight or gathering, and makes 50 coins each day',
      ),
    },
  ]);
  expect(loops(roundTrip, { coins: 100 }, {}, 'es')[0].message).toContain('comprar 5 sal → vender 5 sal');
});

it('lets it be while a year of it is no more than a bargain', () => {
  expect([77, 78].map((coins) => loops(roundTrip, { coins }).length)).toEqual([0, 1]);
  expect([238, 239].map((coins) => loops(roundTrip, { coins }, { type: 'weekly' }).length)).toEqual([0, 1]);
  expect(loops(roundTrip, { coins: 100 }, { startAt: '2030-01-01', endAt: '2030-01-31' })).toEqual([]);
});

it('gives more room to the workshop, and to a goal that takes any item', () => {
  expect([298, 299].map((coins) => loops([{ do: 'craft', target: 'pan' }], { coins }).length)).toEqual([0, 1]);
  expect([100, 400].map((coins) => loops([{ do: 'sell', count: 5 }], { coins }).length)).toEqual([0, 1]);
});

it('counts what a reward sells for, and gems that cost no coins', () => {
  expect(loops(roundTrip, { items: { pan: 6 } })[0].message).toContain('40 coins');
  expect(loops(roundTrip, { coins: 50, gems: 1 })[0].message).toContain('1 gems');
  expect(loops(roundTrip, { gems: 1 })).toEqual([]);
});

it('sees none in a quest that is done once, takes a fight or its loot, or asks for nothing that costs', () => {
  const rich = { coins: 1e6 };
  expect(loops(roundTrip, rich, { type: 'story' })).toEqual([]);
  expect(loops([...roundTrip, { do: 'defeat' }], rich)).toEqual([]);
  expect(loops([{ do: 'sell', target: 'piel' }], rich)).toEqual([]);
  expect(loops([{ do: 'daily' }], rich)).toEqual([]);
});
