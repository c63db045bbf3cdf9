import { combat, economy } from '@fragua/contracts';
import { erase } from '@fragua/gateway/core';
import { tourWorld, useGame } from '@fragua/testing/game';

const game = useGame();
const YEAR = 365 * 86_400;

const world = {
  ...tourWorld,
  settings: { ...tourWorld.settings, exploreCooldown: 30, chatCooldown: 30 },
  items: [
    {
      key: 'tea',
      name: 'Tea',
      type: 'consumable',
      metadata: { effect: 'buff_speed', amount: 3, duration: 10, cooldown: 30 },
    },
  ],
  offers: [],
  mutations: [],
};

const WAITS = {
  daily: (ana) => ana.call(economy.daily, {}),
  chatting: ({ guild, id }) =>
    game.gateway.call(
      economy.rewardMessage,
      { guild: guild.id, actor: { role: 'service' }, id: `m${++messages}` },
      { player: id },
    ),
  exploring: async (ana) => {
    const reply = await ana.call(combat.explore, { area: 'quarry' });
    await ana.call(combat.auto, {});
    return reply;
  },
  'an item': (ana) => ana.call(combat.use, { item: 'tea' }),
};
let messages = 0;

async function aYearAhead(act) {
  const ana = await (await game.guild(world)).player('ana', { items: { tea: 9 } });
  await game.advance(YEAR);
  await act(ana);
  await game.advance(-YEAR);
  return ana;
}

describe('after a clock that was a year ahead is set right', () => {
  it.each(Object.entries(WAITS))('the wait for %s is over, and the next one holds', async (_name, act) => {
    const ana = await aYearAhead(async (player) => expect((await act(player)).status).toBe('done'));
    expect((await act(ana)).status).toBe('done');
    expect((await act(ana)).code).toBe('cooldown');
  });

  it('a hurt hero does not wait a year to rest', async () => {
    const health = async (ana) => (await ana.get(combat.profile, { player: ana.id })).hp;
    const ana = await aYearAhead(async (player) => {
      await WAITS.exploring(player);
      expect(await health(player)).toBeLessThan(100);
    });
    expect(await health(ana)).toBe(100);
  });

  it('someone who was erased may start afresh', async () => {
    const ana = await aYearAhead(({ guild, user }) => erase(game.gateway, guild.id, { user }));
    expect((await ana.say('!daily')).status).toBe('done');
  });
});

it.each(['chatting', 'exploring', 'an item'])(
  'a clock that is seconds behind neither ends nor lengthens the wait for %s',
  async (name) => {
    const ana = await (await game.guild(world)).player('ana', { items: { tea: 9 } });
    await WAITS[name](ana);
    await game.advance(-20);
    expect(await WAITS[name](ana)).toMatchObject({ code: 'cooldown', details: { seconds: 30 } });
  },
);
