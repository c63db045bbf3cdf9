import { Servers } from '@fragua/gateway/core';
import { starterWorld } from '@fragua/starter';
import { TestApi, useGame } from '@fragua/testing/game';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

const salt = { key: 'sal', name: 'Sal', type: 'material' };

it.each([0, 30_000])('reads typed numbers and stores nothing, beside %i characters of metadata', async (length) => {
  const G = `/v1/guilds/${(await game.guild({})).id}`;
  const definition = { ...salt, value: { coins: '1,5k' }, metadata: { note: 'x'.repeat(length), loot: { sal: 2 } } };
  const numbers = [['value', 'coins'], ['name'], ['__proto__', 'x'], ['no', 3]].map((path) => ({ path, as: 'whole' }));
  const { body } = await api.post(`${G}/world/read`, {
    section: 'items',
    definition,
    numbers,
    drops: [['metadata', 'loot'], ['name']],
  });
  expect(body).toMatchObject({
    key: 'sal',
    errors: [],
    normal: { name: 'Sal', value: { coins: 1500 } },
    odds: [[{ asset: 'item:sal', chance: 1, mean: 2 }], null],
  });
  expect((await api.get(`${G}/world`)).body.items).toEqual([]);
});

it("lists what uses an entry, and a deck's cards among that", async () => {
  const [deck] = starterWorld.decks;
  const card = { key: 'carta', name: 'Carta', type: 'card', metadata: { deck: deck.name, card: deck.cards[0].id } };
  const guild = await game.guild({
    items: [salt, card],
    offers: [{ itemKey: 'sal', price: { coins: 1 } }],
    decks: [deck],
  });
  const G = `/v1/guilds/${guild.id}`;
  const uses = async (section, key) =>
    (await api.get(`${G}/world/uses?${new URLSearchParams({ section, key })}`)).body.uses;
  const [{ key }] = (await api.get(`${G}/match/list-decks`)).body.rows;
  expect(await uses('items', 'sal')).toEqual([{ section: 'offers', key: 'sal' }]);
  expect(await uses('decks', key)).toEqual([{ section: 'items', key: 'carta' }]);
  expect(await uses('items', 'carta')).toEqual([]);
});

it('counts a goal by tag among the uses of a mob, and a place to gather among those of a tool that suits it', async () => {
  const tool = (key, type, tier) => ({ key, name: key, type: 'material', metadata: { tool: { type, tier } } });
  const mob = (key, tags) => ({ key, name: key, tags, tier: 1, base: { hp: 1, attack: 1 } });
  const quest = (key, target) => ({ key, name: key, goals: [{ do: 'defeat', target, count: 1 }] });
  const area = (key, minTier, yields) => ({
    key,
    name: key,
    levels: [{ level: 1, gather: { tool: 'pickaxe', minTier, drops: { [yields]: 1 } } }],
  });
  const guild = await game.guild({
    items: [salt, tool('pico', 'Pico', 1), tool('barrena', 'pickaxe', 2), tool('hacha', 'axe', 2)],
    mobs: [mob('lobo', ['Fiera']), mob('topo', [])],
    areas: [area('cantera', 1, 'sal'), area('sima', 2, 'barrena')],
    quests: [quest('caza', 'fiera'), quest('plaga', 'topo')],
  });
  const uses = async (section, key) =>
    (await api.get(`/v1/guilds/${guild.id}/world/uses?section=${section}&key=${key}`)).body.uses.map((use) => use.key);
  expect(await uses('mobs', 'lobo')).toEqual(['caza']);
  expect(await uses('mobs', 'topo')).toEqual(['plaga']);
  expect(await uses('items', 'pico')).toEqual(['cantera']);
  expect(await uses('items', 'barrena')).toEqual(['sima', 'cantera']);
  expect([await uses('items', 'hacha'), await uses('mobs', 'nadie')]).toEqual([[], []]);
  const { data } = await (await guild.admin()).say('!contenido retirar mob lobo');
  expect(data.dependents).toEqual([{ section: 'quests', key: 'caza' }]);
});

it("gives a server's roles and channels, and none of another's", async () => {
  const layout = {
    roles: new Map([
      ['1', 'VIP'],
      ['2', 'Bot'],
    ]),
    managed: new Set(['2']),
    channels: new Map([['3', 'plaza']]),
  };
  const remove = game.gateway
    .get(Servers)
    .add({ layoutOf: (guild) => (guild === 'ours' ? layout : undefined), callRoll: async () => undefined });
  const [ours, other] = [await api.get('/v1/guilds/ours/server'), await api.get('/v1/guilds/other/server')];
  remove();
  expect(ours.body).toEqual({
    roles: [
      { id: '1', name: 'VIP', managed: false },
      { id: '2', name: 'Bot', managed: true },
    ],
    channels: [{ id: '3', name: 'plaza' }],
  });
  expect(other.body).toEqual({ roles: [], channels: [] });
});
