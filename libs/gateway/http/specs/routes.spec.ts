import { CONTRACTS } from '@fragua/contracts';
import { routeTable } from '@fragua/gateway';
import { DAY, SECOND } from '@fragua/kernel';
import { starterWorld } from '@fragua/starter';
import { TestApi, useGame } from '@fragua/testing/game';
import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { Shape } from '../src/requests/shape';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

const world = {
  items: [
    { key: 'tonico', name: 'Tónico', type: 'consumable' },
    { key: 'hacha', name: 'Hacha', type: 'equipment', metadata: { slot: 'weapon', durability: 9 } },
  ],
  offers: [{ itemKey: 'tonico', price: { coins: 30 } }],
  mobs: [{ key: 'lobo.gris', name: 'Lobo', tier: 1, base: { hp: 50, attack: 5 }, scaling: { hpPerLevel: 10 } }],
};

/** A guild with that world, in which ana has 100 coins. */
async function shop() {
  const guild = await game.guild(world);
  await guild.player('ana', { coins: 100 });
  const G = `/v1/guilds/${guild.id}`;
  const P = `${G}/players/ana`;
  return { guild, G, P, coins: async () => (await api.get(`${P}/wallet`)).body.coins };
}
const verdict = ({ status, body }) => `${status} ${body.code ?? ''}`.trim();

describe("a player's routes", () => {
  it('grant, buy and read', async () => {
    const { G, P } = await shop();
    expect((await api.post(`${P}/grants`, { gems: 2, items: { hacha: 1 } })).body.player).toBe('ana');
    expect((await api.post(`${P}/purchases`, { item: 'tonico', quantity: 2 })).status).toBe(200);
    expect((await api.post(`${P}/purchases`, { offer: 'tonico' })).status).toBe(200);
    await api.post(`${P}/combat/equip`, { item: 'hacha' });
    expect((await api.get(`${P}/wallet`)).body).toEqual({ coins: 10, gems: 2 });
    expect((await api.get(`${P}/inventory`)).body).toEqual({ items: [{ item: 'tonico', quantity: 3 }] });
    expect((await api.get(`${P}/profile`)).body).toMatchObject({
      level: 1,
      fight: null,
      equipment: { weapon: { item: 'hacha' } },
    });
    expect(verdict(await api.get(`${P}/duel`))).toBe('404 no_duel');
    expect((await api.get(`${G}/players/new/wallet`)).body).toEqual({ coins: 0, gems: 0 });
  });

  it('give a bag of more than one page whole', async () => {
    const items = Array.from({ length: 520 }, (_, n) => ({ key: `cosa_${n}`, name: `Cosa ${n}`, type: 'material' }));
    const guild = await game.guild({ items });
    const ana = await guild.player('ana');
    for (let from = 0; from < items.length; from += 40)
      await ana.grant({ items: Object.fromEntries(items.slice(from, from + 40).map(({ key }) => [key, 1])) });
    const { body } = await api.get(`/v1/guilds/${guild.id}/players/ana/inventory`);
    expect(body.items.map(({ item }) => item).sort()).toEqual(items.map(({ key }) => key).sort());
  });

  it('refuse with a problem that names users, in the language asked for', async () => {
    const { P } = await shop();
    const buy = (headers) => api.post(`${P}/purchases`, { item: 'tonico', quantity: 4 }, { headers });
    const { status, body, headers } = await buy({});
    expect([status, headers.get('content-type')]).toEqual([409, expect.stringContaining('application/problem+json')]);
    expect(body).toMatchObject({
      code: 'not_enough',
      details: { player: 'ana', missing: [{ needed: 120, held: 100 }] },
    });
    expect(body.detail).toContain('ana does not have enough');
    expect((await buy({ 'accept-language': 'fr, es-AR;q=0.9, en;q=0.8' })).body.detail).toContain('monedas');
  });

  it.each([-1, 0, 1.5, '2', null, 1e300])('refuse a quantity of %j', async (quantity) => {
    const { P, coins } = await shop();
    expect(verdict(await api.post(`${P}/purchases`, { item: 'tonico', quantity }))).toBe('422 invalid_amount');
    expect(await coins()).toBe(100);
  });

  it('say when a cooldown ends', async () => {
    const { P } = await shop();
    await api.post(`${P}/economy/daily`);
    const { body, headers } = await api.post(`${P}/economy/daily`);
    expect(Number(headers.get('retry-after'))).toBe(body.details.seconds);
  });
});

describe('typed routes', () => {
  it('exist for every contract that is not for services alone', () => {
    const typed = routeTable().filter(
      ({ id, tag }) => id.startsWith(tag) && CONTRACTS.some(({ service }) => service === tag),
    );
    const ids = (contracts) => contracts.map(({ service, name }) => `${service}${name}`.toLowerCase());
    expect(typed.map(({ id }) => id.toLowerCase())).toEqual(
      ids(CONTRACTS.filter(({ access }) => access !== 'service')),
    );
    expect(api.document.paths['/v1/guilds/{guild}/players/{user}/economy/reward-message']).toBeUndefined();
  });

  it('take and give user ids', async () => {
    const { G, P } = await shop();
    expect((await api.post(`${P}/economy/pay`, { to: 'bea', amount: 60 })).body.to).toBe('bea');
    const first = (await api.get(`${G}/economy/richest?limit=1`)).body;
    const second = (await api.get(`${G}/economy/richest?limit=1&cursor=${first.next}`)).body;
    expect([...first.rows, ...second.rows]).toEqual([
      { player: 'bea', amount: 60 },
      { player: 'ana', amount: 40 },
    ]);
  });

  it('answer every query that needs no input, as the document says', async () => {
    await game.define('full', starterWorld);
    const queries = routeTable().filter(
      ({ method, path, input, answers, replyType }) =>
        method === 'GET' &&
        replyType === undefined &&
        answers !== 'stream' &&
        !/\{(id|key)\}/.test(path) &&
        input.safeParse({ player: 'ana' }).success,
    );
    expect(queries.length).toBeGreaterThan(30);
    const { body: duel } = await api.post('/v1/guilds/full/players/ana/match/challenge-computer');
    await api.post('/v1/guilds/full/players/ana/match/surrender');
    const raid = `!raid start ${starterWorld.raids[0].key}`;
    await api.post('/v1/guilds/full/chat', { user: 'ana', admin: true, text: raid });
    await api.post('/v1/guilds/full/seasons', { name: 'Thaw' });
    for (const { path, input } of queries) {
      const query = Shape.of(input).fields.has('match') ? `?match=${duel.match}` : '';
      const reply = await api.get(path.replace('{guild}', 'full').replace('{user}', 'ana') + query);
      expect(`${path} ${verdict(reply)}`).toBe(`${path} 200`);
    }
  });

  it('never fail on odd text in a field', async () => {
    const { guild } = await shop();
    const failures = [];
    for (const { method, path, input, fromPath = {}, answers, takesFile } of routeTable()) {
      if (answers === 'stream' || takesFile) continue;
      const { fields, required } = Shape.of(input);
      const texts = [...fields]
        .filter(([name, { type }]) => type === 'string' && !(name in fromPath))
        .map(([name]) => name);
      const url = path
        .replace('{guild}', guild.id)
        .replace('{user}', 'ana')
        .replace(/\{\w+\}/, 'x');
      const others = Object.fromEntries(
        texts.filter((name) => required.includes(name)).map((name) => [name, 'tonico']),
      );
      for (const given of texts.flatMap((name) =>
        ['a\0\ud800', '__proto__'].map((odd) => ({ ...others, [name]: odd })),
      )) {
        const reply = await (method === 'POST'
          ? api.post(url, given)
          : api.get(`${url}?${new URLSearchParams(given)}`));
        if (reply.status >= 500) failures.push(`${path} ${JSON.stringify(given)}`);
      }
    }
    expect(failures).toEqual([]);
  });

  it('scale a mob', async () => {
    const { G } = await shop();
    const hpAt = async (query) => (await api.get(`${G}/mobs/lobo.gris${query}`)).body.stats.hp;
    expect(await hpAt('')).toBe(50);
    expect(await hpAt('?level=5')).toBe(90);
    expect(verdict(await api.get(`${G}/mobs/lobo.gris?level=high`))).toBe('422 invalid_input');
    expect(verdict(await api.get(`${G}/mobs/drag%C3%B3n`))).toBe('404 unknown_mob');
  });
});

describe('the world', () => {
  const yaml = 'items:\n  - { key: sal, name: "Sal & 100%", type: material }\n';

  it.each(['application/yaml', 'application/json', 'application/x-www-form-urlencoded', 'text/plain', 'nonsense'])(
    'is read from the raw bytes of %s',
    async (type) => {
      const { G } = await shop();
      const sent = { body: Buffer.from(`\ufeff${yaml}`, 'utf16le'), headers: { 'content-type': type } };
      expect((await api.send('POST', `${G}/world`, sent)).body.stored.items.added).toBe(1);
      expect((await api.get(`${G}/inventory/get-item?name=sal`)).body.name).toBe('Sal & 100%');
    },
  );

  it('comes out as it can go in', async () => {
    const { G } = await shop();
    const { body: file } = await api.get(`${G}/world`);
    expect((await api.post(`${G}/world`, file)).body.stored.items).toEqual({ added: 0, updated: 0, unchanged: 2 });
  });

  it('is refused with its faults', async () => {
    const { G } = await shop();
    const reply = await api.post(`${G}/world`, { items: [{ key: 'sal', type: 'material' }] });
    expect(reply).toMatchObject({
      status: 422,
      body: { code: 'invalid_world', details: { errors: [{ path: 'items[0].name' }] } },
    });
  });
});

describe('chat', () => {
  it('answers 200 to done and refused alike, and presses buttons', async () => {
    const { G, coins } = await shop();
    const missed = await api.post(`${G}/chat`, { user: 'ana', name: 'Ana María', text: '!comprar tonicco' });
    expect(missed).toMatchObject({ status: 200, body: { status: 'refused', code: 'unknown_item' } });
    const pressed = await api.post(`${G}/chat`, { user: 'ana', action: missed.body.view.controls[0][0].action });
    expect(pressed).toMatchObject({ status: 200, body: { status: 'done' } });
    expect(await coins()).toBe(70);
  });

  it('takes an attachment', async () => {
    const { G } = await shop();
    const attachment = { name: 'mundo.yaml', content: 'items: [{ key: sal, name: Sal, type: material }]' };
    const reply = await api.post(`${G}/chat`, { user: 'ana', admin: true, text: '!mundo importar', attachment });
    expect(reply.body.status).toBe('done');
    expect((await api.get(`${G}/inventory/get-item?name=sal`)).status).toBe(200);
  });

  it.each([
    { text: '!daily' },
    { user: 'ana' },
    { user: 'ana', text: 'a', action: 'b' },
    { user: 'ana', text: '!item \0' },
  ])('refuses %j', async (body) =>
    expect(verdict(await api.post('/v1/guilds/any/chat', body))).toBe('422 invalid_input'),
  );

  it('lists its commands and completes their arguments', async () => {
    const { G, P } = await shop();
    const buyIn = async (query) =>
      (await api.get(`${G}/commands${query}`)).body.commands.find(({ id }) => id === 'buy');
    expect(await buyIn('')).toMatchObject({
      name: 'comprar',
      args: [{ completed: true, required: true }, { kind: 'amount' }],
    });
    expect((await buyIn('?language=en')).name).toBe('buy');
    const { body } = await api.get(`${P}/completions?kind=item&text=ton`);
    expect(body.completions).toEqual([{ label: 'Tónico', value: 'tonico' }]);
  });

  it('works as the start-up message says', async () => {
    await game.define('demo', starterWorld);
    const odd = await TestApi.start(game.gateway, { FRAGUA_API_TOKEN: `it's-$a&"b` });
    try {
      expect(odd.http.howToPlay[0]).toContain(`${odd.http.url}/#token=it's-%24a%26%22b`);
      const commands = odd.http.howToPlay.filter((line) => line.includes('curl'));
      expect(commands).toHaveLength(3);
      for (const command of commands) {
        const { stdout } = await promisify(exec)(command, { env: { PATH: process.env.PATH } });
        expect(JSON.parse(stdout).status).toBe('done');
      }
    } finally {
      await odd.stop();
    }
  });
});

it('finds people by name, user id or player id, in pages', async () => {
  const { guild, G } = await shop();
  await api.post(`${G}/chat`, { user: 'b1', name: 'Mariana', text: '!monedas' });
  const cy = await guild.player('cy');
  const page = async (query) => (await api.get(`${G}/players?${query}`)).body;
  const first = await page('search=ANA&limit=1');
  expect(first.rows).toMatchObject([{ user: 'ana' }]);
  expect(await page(`search=ANA&limit=1&cursor=${first.next}`)).toMatchObject({
    rows: [{ name: 'Mariana' }],
    next: null,
  });
  expect((await page(`player=${cy.id}`)).rows).toEqual([{ user: 'cy', name: null, player: cy.id }]);
  expect((await page('search=%25')).rows).toEqual([]);
});

describe('an Idempotency-Key', () => {
  const order = { item: 'tonico', quantity: 1 };

  it('makes twenty requests at once one purchase', async () => {
    const { P, coins } = await shop();
    const replies = await Promise.all(
      Array.from({ length: 20 }, () => api.post(`${P}/purchases`, order, { key: 'k' })),
    );
    const reordered = await api.post(`${P}/purchases`, { quantity: 1, item: 'tonico' }, { key: 'k' });
    expect(new Set([...replies, reordered].map(({ status, body }) => `${status} ${body.exchange}`)).size).toBe(1);
    expect(await coins()).toBe(70);
  });

  it('holds in chat, and for a refusal', async () => {
    const { G, P, coins } = await shop();
    const say = async (text) => (await api.post(`${G}/chat`, { user: 'ana', text }, { key: text })).body;
    expect(await say('!comprar tonico')).toEqual(await say('!comprar tonico'));
    expect((await say('!comprar tonico 9')).code).toBe('not_enough');
    await api.post(`${P}/grants`, { coins: 1000 });
    expect((await say('!comprar tonico 9')).code).toBe('not_enough');
    expect(await coins()).toBe(1070);
  });

  it('is an error with other input, for another player or on another route', async () => {
    const { G, P, coins } = await shop();
    await api.post(`${P}/purchases`, order, { key: 'k' });
    const others = [
      [`${P}/purchases`, { ...order, quantity: 2 }],
      [`${G}/players/bea/purchases`, order],
      [`${P}/inventory/give`, { to: 'bea', item: 'tonico' }],
      [`${G}/chat`, { user: 'ana', text: '!daily' }],
      [`${G}/world`, world],
      [`${G}/tokens`, { scope: 'read' }],
    ];
    for (const [path, body] of others)
      expect(verdict(await api.post(path, body, { key: 'k' }))).toBe('422 idempotency_conflict');
    expect(await coins()).toBe(70);
  });

  it('belongs to its token, and is free again after a week', async () => {
    const { guild, P, coins } = await shop();
    await api.post(`${P}/purchases`, order, { key: 'k' });
    await api.post(`${P}/purchases`, order, {
      key: 'k',
      token: await api.token(guild.id, { scope: 'player', user: 'ana' }),
    });
    await game.advance((6.9 * DAY) / SECOND);
    await game.gateway.cleanUps.hourly();
    await api.post(`${P}/purchases`, order, { key: 'k' });
    expect(await coins()).toBe(40);
    await game.advance((0.1 * DAY) / SECOND);
    await api.post(`${P}/purchases`, order, { key: 'k' });
    expect(await coins()).toBe(10);
  });

  it('is not used up by an outage or by bad input', async () => {
    const { P, coins } = await shop();
    expect((await api.post(`${P}/purchases`, { item: 'tonico', quantity: 0 }, { key: 'k' })).status).toBe(422);
    game.bus.down.add('economy');
    expect(verdict(await api.post(`${P}/purchases`, order, { key: 'k' }))).toBe('503 unavailable');
    expect(verdict(await api.get('/health/ready', { token: null }))).toBe('503 unavailable');
    await game.heal();
    expect((await api.post(`${P}/purchases`, order, { key: 'k' })).status).toBe(200);
    expect(await coins()).toBe(70);
  });

  it.each(['', 'k'.repeat(256)])('must be of a sane length', async (key) => {
    expect(verdict(await api.post('/v1/guilds/any/players/ana/purchases', order, { key }))).toBe('422 invalid_input');
  });
});

describe('a pending request', () => {
  it.each([
    ['purchases', ({ P }) => [`${P}/purchases`, { item: 'tonico' }], { offer: 'tonico' }],
    [
      'chat',
      ({ G }) => [`${G}/chat`, { user: 'ana', text: '!comprar tonico' }],
      { status: 'done', data: { offer: 'tonico' } },
    ],
  ])('to %s gives its outcome at its Location, on any gateway', async (_route, requestIn, outcome) => {
    const place = await shop();
    const send = () => api.post(...requestIn(place), { key: 'k' });
    game.bus.deaf.add('inventory');
    const first = await send();
    expect(first).toMatchObject({ status: 202, body: { status: 'pending' } });
    const location = first.headers.get('location');
    expect((await api.get(location)).status).toBe(202);

    // "Unavailable" would promise that nothing has changed, and the coins are taken.
    game.bus.down.add('economy');
    for (const again of [await api.get(location), await send()])
      expect([again.status, again.headers.get('location')]).toEqual([202, location]);

    await game.heal();
    const other = await TestApi.start(game.gateway);
    expect(await other.get(location).finally(() => other.stop())).toMatchObject({ status: 200, body: outcome });
    expect(await api.get(location)).toMatchObject({ status: 200, body: outcome });
    expect(await place.coins()).toBe(70);
    const token = await api.token(place.guild.id, { scope: 'admin' });
    expect(verdict(await api.get(location, { token }))).toBe('404 not_found');
  });

  it('gives a late refusal as a problem, and lapses before it could run again', async () => {
    const guild = await game.guild({ ...world, offers: [{ itemKey: 'tonico', price: { items: { hacha: 1 } } }] });
    const ana = await guild.player('ana', { items: { hacha: 1 } });
    game.bus.deaf.add('inventory');
    const { headers } = await api.post(`/v1/guilds/${guild.id}/players/ana/purchases`, { item: 'tonico' });
    await ana.say('!dar @bea hacha');
    await game.heal();
    expect(verdict(await api.get(headers.get('location')))).toBe('409 not_enough');
    await game.advance((7 * DAY) / SECOND);
    expect(verdict(await api.get(headers.get('location')))).toBe('404 not_found');
  });
});

it('audits', async () => {
  await game.settle();
  expect((await api.get('/v1/audit')).body).toMatchObject({ ok: true, openExchanges: 0, problems: [] });
});

it.each(['utf16le', 'latin1'])('reads a file that is uploaded to the chat as bytes in %s', async (encoding) => {
  const guild = await game.guild();
  const base64 = Buffer.from('{"key": "pocion", "name": "Poción", "type": "material"}', encoding).toString('base64');
  const message = { user: 'jefa', admin: true, text: '!mundo importar', upload: { name: 'item.json', base64 } };
  expect((await api.post(`/v1/guilds/${guild.id}/chat`, message)).body.status).toBe('done');
  expect((await api.get(`/v1/guilds/${guild.id}/world`)).body.items).toMatchObject([{ name: 'Poción' }]);
});
