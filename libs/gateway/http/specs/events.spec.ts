import { WINS_NEEDED } from '@fragua/combat';
import { combat, economy, PUBLIC_EVENTS } from '@fragua/contracts';
import { takeTour, TestApi, tourWorld, useGame } from '@fragua/testing/game';
import { eventually } from '@fragua/testing/store';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());
afterEach(() => jest.restoreAllMocks());

const get = (guild, query = '', token) => api.get(`/v1/guilds/${guild.id}/events${query}`, { token });
const typesOf = (rows) => [...new Set(rows.map(({ type }) => type))].sort();

/** Follows the feed to its end. */
async function read(guild, { cursor = '', limit = 500, token } = {}) {
  await game.settle();
  const rows = [];
  for (let more = true; more;) {
    const { body } = await get(guild, `?limit=${limit}&cursor=${cursor}`, token);
    rows.push(...body.rows);
    ({ next: cursor, more } = body);
  }
  return { rows, cursor };
}

describe('after a tour of every feature', () => {
  let guild;
  let rows;
  const first = (type) => rows.find((row) => row.type === type).data;
  beforeAll(async () => {
    guild = await game.guild(tourWorld);
    const [ana, bea] = [await guild.player('ana'), await guild.player('bea')];
    await takeTour(guild, ana, bea);
    await (await guild.admin('jefa')).get(economy.grant, { player: bea.id, xp: 5000 });
    await guild.define({
      mobs: [{ key: 'gnat', name: 'Gnat', tier: 1, tags: ['bug'], base: { hp: 1, attack: 0 } }],
      areas: [{ key: 'marsh', name: 'Marsh', levels: [{ mobs: ['gnat'] }] }],
    });
    for (let wins = 0; wins < WINS_NEEDED + 1; wins++) {
      await game.advance(11);
      await bea.get(combat.explore, { area: 'marsh' });
      await bea.get(combat.auto, {});
    }
    ({ rows } = await read(guild));
  });

  it('holds every kind of public event, and just what went over the bus', () => {
    expect(typesOf(rows)).toEqual(PUBLIC_EVENTS.map(({ name }) => name).sort());
    const published = game.events.filter((event) => event.guild === guild.id);
    expect(rows.map(({ id }) => id).sort()).toEqual([...new Set(published.map(({ id }) => id))].sort());
  });

  it('names people by user id, and says who did what', () => {
    expect(JSON.stringify(rows)).not.toMatch(/"p-[0-9a-z]{20}"/);
    expect(first('goods_removed')).toMatchObject({
      player: 'ana',
      by: 'admin',
      goods: [{ asset: 'coins', quantity: 3 }],
    });
    expect(rows.findLast(({ type }) => type === 'goods_granted').data).toMatchObject({ player: 'bea', by: 'jefa' });
    expect(first('daily_claimed')).toMatchObject({ player: 'ana', streak: 1 });
    expect(first('chest_opened').opened).toEqual([{ asset: 'item:crate', quantity: 1 }]);
    expect(first('batch_made')).toMatchObject({ kind: 'craft', product: 'item:lamp' });
    expect(first('match_ended').decks).toEqual(first('match_started').decks);
    expect(rows.findLast(({ type }) => type === 'mob_defeated').data.tags).toEqual(['bug']);
    expect(rows.filter(({ type }) => type === 'level_cleared')).toMatchObject([
      { data: { player: 'ana', area: 'quarry', level: 1 } },
      { data: { player: 'ana', area: 'den', level: 1 } },
      { data: { player: 'bea', area: 'marsh', level: 1 } },
    ]);
    expect(rows.map(({ data }) => data)).toContainEqual({
      section: 'items',
      entries: [{ key: 'fossil', revision: 2, retired: true }],
      by: 'admin',
    });
  });

  it('gives the same in pages of any size, the oldest first', async () => {
    expect((await read(guild, { limit: 3 })).rows).toEqual(rows);
    expect(rows.map(({ at }) => at)).toEqual(rows.map(({ at }) => at).sort((a, b) => a - b));
  });

  it('shows a read token no staff events and no reasons, and a player nothing', async () => {
    const shown = (await read(guild, { token: await api.token(guild.id, { scope: 'read' }) })).rows;
    const hidden = [
      'balance_imported',
      'content_changed',
      'exchange_undone',
      'goods_granted',
      'goods_removed',
      'player_blocked',
      'player_reset',
      'player_unblocked',
      'reset_step_asked',
      'reset_step_done',
      'settings_changed',
    ];
    expect(shown).toEqual(rows.filter(({ type }) => !hidden.includes(type)));
    expect(JSON.stringify(rows)).not.toContain('a mistake');
    expect((await get(guild, '', await api.token(guild.id, { scope: 'player', user: 'ana' }))).status).toBe(403);
  });
});

it('gives a cursor even for an empty log, and behind it only what is new, though the bus lost it', async () => {
  const guild = await game.guild();
  const empty = await read(guild);
  expect(empty).toEqual({ rows: [], cursor: expect.any(String) });
  jest.spyOn(game.bus, 'publish').mockResolvedValue();
  await guild.player('ana', { coins: 5 });
  const { rows, cursor } = await read(guild, empty);
  expect(typesOf(rows)).toEqual(['goods_granted']);
  expect(await read(guild, { cursor })).toEqual({ rows: [], cursor });
});

it("tells of a change of a service's setting and of the gateway's own, once, and not of one that changes nothing", async () => {
  const guild = await game.guild();
  const admin = await guild.admin('jefa');
  for (const text of ['config dailyCoins 7', 'config prefix ?', 'config prefix ?', 'config dailyCoins 7'])
    await admin.say(text);
  expect((await read(guild)).rows.map(({ data }) => data)).toEqual([
    { changes: [{ name: 'dailyCoins', from: 100, to: 7 }], by: 'jefa' },
    { changes: [{ name: 'prefix', from: '!', to: '?' }], by: 'jefa' },
  ]);
  await eventually(async () => expect(await guild.events('settings_changed')).toHaveLength(2));
});

it('splits a large import into events that each fit in a message', async () => {
  const guild = await game.guild({
    items: Array.from({ length: 250 }, (_, n) => ({ key: `i${n}`, name: `I ${n}`, type: 'material' })),
  });
  expect((await read(guild)).rows.map(({ data }) => data.entries.length)).toEqual([200, 50]);
});

it("refuses a cursor that is made up, or another guild's", async () => {
  const [guild, other] = [await game.guild(), await game.guild()];
  const { cursor } = await read(guild);
  for (const wrong of [
    '7',
    `${cursor}x`,
    `${cursor}.bank-1`,
    cursor.replace('-0', '-99999999999999999999'),
    (await read(other)).cursor,
  ])
    expect((await get(guild, `?cursor=${wrong}`)).body).toMatchObject({
      code: 'invalid_input',
      details: { faults: [{ path: 'cursor' }] },
    });
});

it('is unavailable while a service is, so that it never passes for whole', async () => {
  const guild = await game.guild();
  game.bus.down.add('combat');
  expect((await get(guild)).status).toBe(503);
});

it('forgets after 90 days, and refuses by name only a cursor that has missed something', async () => {
  const guild = await game.guild();
  const early = await read(guild);
  const ana = await guild.player('ana', { coins: 5 });
  const current = await read(guild);
  await game.advance(89 * 86_400);
  expect((await read(guild, early)).rows).toHaveLength(1);
  await game.advance(2 * 86_400);
  await ana.say('daily');
  expect(await get(guild, `?cursor=${early.cursor}`)).toMatchObject({ status: 410, body: { code: 'cursor_expired' } });
  for (const from of [current, {}]) expect(typesOf((await read(guild, from)).rows)).toEqual(['daily_claimed']);
});
