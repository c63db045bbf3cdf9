import { openGateway } from '@fragua/gateway';
import { createLog, Lifetime } from '@fragua/runtime';
import { dump, TestApi, useGame } from '@fragua/testing/game';
import { setTimeout as sleep } from 'node:timers/promises';

const game = useGame();
const world = {
  items: [{ key: 'pan', name: 'Pan', type: 'material' }],
  offers: [{ itemKey: 'pan', price: { coins: 10 } }],
};

/** How many more of the gateway's statements get through. The services keep their database. */
let left = Infinity;
let wasCut = false;
const cutter = {
  transformQuery({ node }) {
    if (left-- > 0) return node;
    wasCut = true;
    throw Object.assign(new Error('terminating connection due to administrator command'), { code: '57P01' });
  },
  transformResult: ({ result }) => Promise.resolve(result),
};

/** A raw statement is compiled already, so no plugin sees it. */
function withCutter(database) {
  const cut = database.withPlugin(cutter);
  const execute = cut.executeQuery.bind(cut);
  return Object.assign(cut, { executeQuery: async (node) => execute(cutter.transformQuery({ node })) });
}

const lifetime = new Lifetime();
let gateway;
let api;
beforeAll(async () => {
  const { database, bus, clock } = game;
  gateway = await openGateway(
    { database: withCutter(database), bus, clock, log: createLog('test', 'silent') },
    lifetime,
  );
  api = await TestApi.start(gateway);
});
// Erasures that are behind would go on in the background, and use up a test's statements.
beforeEach(() => gateway.cleanUps.hourly());
afterEach(() => {
  left = Infinity;
  jest.restoreAllMocks();
});
afterAll(() => api.stop().then(() => lifetime.end()));

/** A guild of which the gateway under test has cached nothing. */
async function table() {
  const guild = await game.guild(world);
  const [ana, bea] = [await guild.player('ana', { coins: 100 }), await guild.player('bea')];
  return { guild, ana, bea, G: `/v1/guilds/${guild.id}` };
}

function loseItOnceSent() {
  const call = gateway.call.bind(gateway);
  jest.spyOn(gateway, 'call').mockImplementationOnce((...args) => {
    left = 0;
    gateway.people.announceErasure(args[1].guild);
    return call(...args);
  });
}

const verdict = ({ status, body }) => `${status} ${body.code ?? body.status}`;
const PAY = ['/players/ana/economy/pay', { to: 'bea', amount: 10 }];
const CHAT = ['/chat', { user: 'ana', text: '!pagar @bea 10' }];
const BUY = ['/players/ana/purchases', { item: 'pan' }];

describe.each([undefined, 'key'])('with the Idempotency-Key %s', (key) => {
  it.each([PAY, CHAT, BUY])('%s tells the truth wherever the database is lost', async (path, body) => {
    const statuses = [];
    for (let statements = 0; statements === 0 || wasCut; statements++) {
      const { G, ana } = await table();
      [left, wasCut] = [statements, false];
      const first = await api.post(G + path, body, { key });
      left = Infinity;
      statuses.push(first.status);
      expect([503, 202, 200]).toContain(first.status);
      if (first.status === 202) expect((await api.get(first.headers.get('location'))).status).toBe(200);
      expect((await ana.wallet()).coins).toBe(first.status === 503 ? 100 : 90);
    }
    expect([statuses[0], statuses.at(-1)]).toEqual([503, 200]);
  });
});

it.each([
  ['POST', ...PAY],
  ['POST', ...CHAT],
  ['POST', '/tokens', { scope: 'read' }],
  ['DELETE', '/tokens/any', undefined],
  ['POST', '/erasures', { user: 'ana' }],
  ['POST', '/world', world],
  ['POST', '/world/diff', world],
  ['POST', '/world/check', world],
  ['POST', '/balances', [{ user_id: '123456789012345678', cash: 5 }]],
  ['POST', '/balances/preview', [{ user_id: '123456789012345678', cash: 5 }]],
  ['GET', '/players/ana/wallet', undefined],
])('%s %s is unavailable when the database was away from the start', async (method, path, json) => {
  const { G, guild } = await table();
  await api.post(`${G}/balances`, [{ user_id: '223456789012345678', cash: 5 }]);
  gateway.people.announceErasure(guild.id);
  left = 0;
  expect(verdict(await api.send(method, G + path, { json }))).toBe('503 unavailable');
});

it.each([PAY, CHAT])('%s is pending once its command has gone out, until the database is back', async (path, body) => {
  const { G, bea } = await table();
  loseItOnceSent();
  const first = await api.post(G + path, body);
  const location = first.headers.get('location');
  const again = await api.get(location);
  expect([verdict(first), verdict(again), again.headers.get('location')]).toEqual([
    '202 pending',
    '202 pending',
    location,
  ]);
  left = Infinity;
  expect(await api.get(location)).toMatchObject({
    status: 200,
    body: path === '/chat' ? { status: 'done' } : { to: 'bea' },
  });
  expect((await bea.wallet()).coins).toBe(10);
});

it.each([
  ['/world', { ...world, settings: { prefix: '?' } }],
  ['/balances', [5, 6].map((cash) => ({ user_id: `12345678901234567${cash}`, cash }))],
])('an import to %s that loses the database says so, and is completed by running it again', async (path, file) => {
  const verdicts = new Set();
  for (let statements = 0; statements === 0 || wasCut; statements++) {
    const { G, guild } = await table();
    [left, wasCut] = [statements, false];
    verdicts.add((await api.post(G + path, file)).body.code ?? 'done');
    left = Infinity;
    expect((await api.post(G + path, file)).status).toBe(200);
    if (path === '/world') expect((await api.get(`${G}/settings`)).body.prefix).toBe('?');
    else expect((await (await guild.player('123456789012345676')).wallet()).coins).toBe(6);
  }
  expect([...verdicts]).toEqual(['unavailable', 'import_incomplete', 'done']);
});

it('still gives a refusal that needs no name', async () => {
  const { G } = await table();
  loseItOnceSent();
  expect(verdict(await api.post(`${G}/players/ana/purchases`, { item: 'nothing' }))).toBe('404 unknown_item');
});

it('is unavailable when the service is away too', async () => {
  const { G } = await table();
  game.bus.down.add('economy');
  loseItOnceSent();
  expect(verdict(await api.post(G + BUY[0], BUY[1]))).toBe('503 unavailable');
});

it('finishes the making and the revoking of a token through their Locations', async () => {
  const { G } = await table();
  const finish = async (method, path, json) => {
    left = 1;
    const first = await api.send(method, G + path, { json });
    left = Infinity;
    expect(first.status).toBe(202);
    return (await api.get(first.headers.get('location'))).body;
  };
  const { id, token } = await finish('POST', '/tokens', { scope: 'read' });
  expect((await api.get('/v1/me', { token })).status).toBe(200);
  expect(await finish('DELETE', `/tokens/${id}`)).toEqual({ revoked: id });
  expect((await api.get('/v1/me', { token })).status).toBe(401);
});

describe('an erasure', () => {
  const isKnown = async (guild, user) =>
    Object.values(await dump(game.database)).some((rows) =>
      rows.some((row) => row.includes(guild.id) && row.includes(user)),
    );

  it('can be followed to its end wherever the database is lost, and leaves no request that names the person', async () => {
    const statuses = new Set();
    for (let statements = 0; statements === 0 || wasCut; statements++) {
      const { G, guild } = await table();
      await guild.player('zuleika');
      [left, wasCut] = [statements, false];
      const first = await api.post(`${G}/erasures`, { user: 'zuleika' });
      left = Infinity;
      statuses.add(first.status);
      const last = first.status === 202 ? await api.get(first.headers.get('location')) : first;
      if (first.status !== 503) expect(last.body).toEqual({ erased: 1 });
      expect(await isKnown(guild, 'zuleika')).toBe(first.status === 503);
    }
    expect([...statuses]).toEqual([503, 202, 200]);
  });

  it('finishes by itself, even if the database never heard of it', async () => {
    const { G, guild } = await table();
    await guild.player('yolanda');
    left = 1;
    expect((await api.post(`${G}/erasures`, { user: 'yolanda' })).status).toBe(202);
    left = Infinity;
    for (let looks = 0; looks < 100 && (await isKnown(guild, 'yolanda')); looks++) await sleep(200);
    expect(await isKnown(guild, 'yolanda')).toBe(false);
  });

  it('is finished by another gateway when its own does not come back', async () => {
    const { G, guild } = await table();
    await guild.player('xanthe');
    left = 3;
    expect((await api.post(`${G}/erasures`, { everyone: true })).status).toBe(202);
    expect(await isKnown(guild, 'xanthe')).toBe(true);
    await game.gateway.cleanUps.hourly();
    expect(await isKnown(guild, 'xanthe')).toBe(false);
  });
});
