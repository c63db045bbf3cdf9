import { CONTENT_KINDS } from '@fragua/contracts';
import { routeTable } from '@fragua/gateway';
import { starterDecks } from '@fragua/starter';
import { TestApi, useGame } from '@fragua/testing/game';
import { sql } from 'kysely';
import { MAX_MADE_BY_ONE } from '../src/access/tokens';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

const at = (guild) => `/v1/guilds/${guild}`;
const verdict = ({ status, body }) => [status, body.code, body.details?.reason].filter(Boolean).join(' ');

describe('every route', () => {
  const tokens = {};
  beforeAll(async () => {
    tokens.foreign = await api.token('elsewhere', { scope: 'admin', user: 'ana' });
    tokens.read = await api.token('all', { scope: 'read' });
    tokens.admin = await api.token('all', { scope: 'admin' });
    tokens.ana = await api.token('all', { scope: 'player', user: 'ana' });
    tokens.bea = await api.token('all', { scope: 'player', user: 'bea' });
    tokens.content = await api.token('all', { scope: 'admin', rights: ['content'] });
    tokens.money = await api.token('all', { scope: 'admin', rights: ['money'] });
    tokens.granting = await api.token('all', { scope: 'grant', dailyLimit: { coins: 1 } });
    tokens.adminBea = await api.token('all', { scope: 'admin', user: 'bea' });
  });

  /** Who is too weak for each level, on a route about ana. */
  const WEAK = {
    token: [],
    guild: [],
    observe: ['ana', 'bea'],
    write: ['read'],
    play: ['read', 'admin', 'content', 'money', 'bea', 'adminBea'],
    admin: ['read', 'ana', 'bea'],
    operator: ['read', 'admin', 'content', 'money', 'ana', 'bea', 'adminBea'],
  };
  /** Who else is, for each right that an admin's route may take. */
  const LACKING = {
    either: [],
    content: ['money'],
    money: ['content'],
    grant: ['content'],
    both: ['content', 'money'],
    manage: ['content', 'money', 'admin'],
  };
  const GRANTING = ['getMe', 'getOutcome', 'grant', 'economyGrant', 'grantToSeveral'];
  const routes = routeTable();

  it.each(routes.map((route) => [route.method, route.path, route]))(
    '%s %s checks its token',
    async (method, path, route) => {
      const url = path
        .replace('{guild}', 'all')
        .replace('{user}', 'ana')
        .replace(/\{\w+\}/, 'x');
      const json = route.id === 'chat' ? { user: 'ana', text: '!daily' } : undefined;
      const send = (token) => api.send(method, url, { token, json });
      const events = game.events.length;

      for (const token of [null, 'wrong', `fragua-${'0'.repeat(48)}`]) {
        const reply = await send(token);
        expect(verdict(reply)).toBe('401 unauthorized');
        expect(reply.headers.get('www-authenticate')).toBe('Bearer');
      }
      if (path.includes('{guild}')) expect(verdict(await send(tokens.foreign))).toBe('403 forbidden other_guild');
      const lacking = route.access === 'admin' ? LACKING[route.right ?? 'both'] : [];
      for (const weak of [...WEAK[route.access], ...lacking, ...(GRANTING.includes(route.id) ? [] : ['granting'])])
        expect(`${weak} ${verdict(await send(tokens[weak]))}`).toMatch(/ 403 forbidden (weak_token|other_player)$/);
      // A query or a body that no route takes shows that a token was let in, and does nothing.
      const misfit = route.takesFile ? { body: '[' } : {};
      for (const strong of route.access === 'admin' ? ['content', 'money', 'admin'] : []) {
        const { status } = await api.send(method, `${url}?misfit=1`, { token: tokens[strong], ...misfit });
        expect([strong, status === 403]).toEqual([strong, lacking.includes(strong)]);
      }
      expect(game.events).toHaveLength(events);
    },
  );

  it('keeps a read-only token from all that is not a GET', () => {
    const open = routes.filter(({ method, access }) => method !== 'GET' && !WEAK[access].includes('read'));
    expect(open).toEqual([]);
  });

  it('is under a guild, but for two', () => {
    const outside = routes.filter(({ path }) => !path.startsWith('/v1/guilds/{guild}/'));
    expect(outside.map(({ path, access }) => `${path} ${access}`)).toEqual([
      '/v1/audit operator',
      '/v1/backup operator',
      '/v1/me token',
    ]);
  });
});

describe("a player's token", () => {
  it('plays as its user, who need not be named', async () => {
    const token = await api.token('own', { scope: 'player', user: 'ana' });
    expect((await api.get('/v1/me', { token })).body).toMatchObject({ scope: 'player', guild: 'own', user: 'ana' });
    const daily = await api.post(`${at('own')}/chat`, { text: '!daily' }, { token });
    expect(daily.body.status).toBe('done');
    expect((await api.get(`${at('own')}/players/ana/wallet`, { token })).body.coins).toBe(daily.body.data.coins);
    expect(verdict(await api.post(`${at('own')}/players/ana/economy/daily`, undefined, { token }))).toBe(
      '409 cooldown',
    );
  });

  it('does not raise its rights through admin', async () => {
    const token = await api.token('own', { scope: 'player', user: 'bea' });
    const chat = (more) => api.post(`${at('own')}/chat`, { text: '!panel', ...more }, { token });
    expect(verdict(await chat({ admin: true }))).toBe('403 forbidden weak_token');
    expect((await chat({})).body).toMatchObject({ status: 'refused', code: 'forbidden' });
  });

  it("reads another's wallet, but not their history", async () => {
    const token = await api.token('own', { scope: 'player', user: 'bea' });
    const get = async (path) => verdict(await api.get(`${at('own')}/players/${path}`, { token }));
    expect(await get('ana/wallet')).toBe('200');
    expect(await get('bea/economy/history')).toBe('200');
    expect(await get('ana/economy/history')).toBe('403 forbidden');
  });
});

it('shows a hand to its holder and the operator alone', async () => {
  const { id } = await game.guild({ decks: starterDecks });
  await api.post(`${at(id)}/players/ana/match/challenge`, { to: 'bea' });
  await api.post(`${at(id)}/players/bea/match/accept-challenge`);
  const own = await api.get(`${at(id)}/players/ana/duel`, {
    token: await api.token(id, { scope: 'player', user: 'ana' }),
  });
  expect(own.body.hand.length).toBeGreaterThan(0);
  expect(['ana', 'bea']).toContain(own.body.active);
  expect((await api.get(`${at(id)}/players/ana/duel`)).body.hand).toEqual(own.body.hand);

  for (const terms of [{ scope: 'read' }, { scope: 'admin' }, { scope: 'admin', user: 'cy' }]) {
    const token = await api.token(id, terms);
    expect((await api.get(`${at(id)}/players/ana/duel`, { token })).status).toBe(403);
    const watched = await api.get(`${at(id)}/match/watch-duel?player=ana`, { token });
    expect(watched.body).toMatchObject({ status: 'playing', hand: [], moves: [] });
  }
});

describe('an admin token', () => {
  it('chats as its user, as an admin unless it says otherwise', async () => {
    const token = await api.token('staff', { scope: 'admin', user: 'ana' });
    const chat = async (more) => (await api.post(`${at('staff')}/chat`, { text: '!panel', ...more }, { token })).body;
    expect((await chat({})).status).toBe('done');
    expect((await chat({ admin: false })).code).toBe('forbidden');
  });

  it('makes no token that plays as someone else', async () => {
    const bound = await api.token('staff', { scope: 'admin', user: 'ana' });
    const unbound = await api.token('staff', { scope: 'admin' });
    const make = async (token, terms) => verdict(await api.post(`${at('staff')}/tokens`, terms, { token }));
    for (const scope of ['player', 'admin']) {
      expect(await make(bound, { scope, user: 'bea' })).toBe('403 forbidden other_player');
      expect(await make(unbound, { scope, user: 'bea' })).toBe('403 forbidden other_player');
      expect(await make(bound, { scope, user: 'ana' })).toBe('201');
    }
  });

  it('makes tokens that end with it and make no more', async () => {
    const { body: maker } = await api.post(`${at('staff')}/tokens`, { scope: 'admin', expiresIn: 60 });
    const { body: made } = await api.post(`${at('staff')}/tokens`, { scope: 'admin' }, { token: maker.token });
    expect(made).toMatchObject({ madeBy: maker.id, expiresAt: maker.expiresAt });
    const third = await api.post(`${at('staff')}/tokens`, { scope: 'read' }, { token: made.token });
    expect(verdict(third)).toBe('403 forbidden made_by_token');
    await api.send('DELETE', `${at('staff')}/tokens/${maker.id}`);
    expect((await api.get('/v1/me', { token: made.token })).status).toBe(401);
  });

  it('makes only so many', async () => {
    const token = await api.token('many', { scope: 'admin' });
    for (let made = 0; made < MAX_MADE_BY_ONE; made++) await api.token('many', { scope: 'read' }, { token });
    expect(verdict(await api.post(`${at('many')}/tokens`, { scope: 'read' }, { token }))).toBe('409 too_many_tokens');
  });
});

describe('scoped tokens', () => {
  it('are stored only as hashes, and listed in pages without their secret', async () => {
    const secrets = [];
    for (const label of ['a', 'b', 'c']) {
      secrets.push(await api.token('listed', { scope: 'player', user: 'zoe-9', label }, { key: label }));
      await game.advance(1);
    }
    const first = (await api.get(`${at('listed')}/tokens?limit=2`)).body;
    const second = (await api.get(`${at('listed')}/tokens?limit=2&cursor=${first.next}`)).body;
    expect([...first.rows, ...second.rows].map(({ label, user }) => label + user)).toEqual([
      'azoe-9',
      'bzoe-9',
      'czoe-9',
    ]);
    expect(second.next).toBeNull();

    const { rows } = await sql`select t::text from gateway.tokens t where guild = 'listed'`.execute(game.database);
    expect(rows).toHaveLength(3);
    expect(JSON.stringify(rows)).not.toContain('zoe-9');
    for (const secret of secrets) expect(JSON.stringify([rows, first, second])).not.toContain(secret.slice(7));
  });

  it('expire', async () => {
    const token = await api.token('brief', { scope: 'read', expiresIn: 60 });
    await game.advance(59);
    expect((await api.get('/v1/me', { token })).status).toBe(200);
    await game.advance(1);
    expect((await api.get('/v1/me', { token })).status).toBe(401);
    expect((await api.get(`${at('brief')}/tokens`)).body.rows).toEqual([]);
  });

  it('are revoked at once on every gateway, and only through their own guild', async () => {
    const other = await TestApi.start(game.gateway);
    try {
      const { id, token } = (await api.post(`${at('gone')}/tokens`, { scope: 'read' })).body;
      expect(verdict(await api.send('DELETE', `${at('staff')}/tokens/${id}`))).toBe('404 not_found');
      expect((await other.get('/v1/me', { token })).status).toBe(200);
      expect((await api.send('DELETE', `${at('gone')}/tokens/${id}`)).body).toEqual({ revoked: id });
      expect((await other.get('/v1/me', { token })).status).toBe(401);
    } finally {
      await other.stop();
    }
  });

  it('come back the same under the same key, but not from revocation', async () => {
    const make = async () => (await api.post(`${at('again')}/tokens`, { scope: 'read' }, { key: 'k' })).body;
    const first = await make();
    await game.advance(5);
    expect(await make()).toEqual(first);
    await api.send('DELETE', `${at('again')}/tokens/${first.id}`);
    await game.gateway.cleanUps.hourly();
    expect((await api.get('/v1/me', { token: (await make()).token })).status).toBe(401);
  });

  it.each([
    { scope: 'player' },
    { scope: 'read', user: 'ana' },
    { scope: 'operator' },
    { scope: 'read', label: 'a\0' },
  ])('are not made from %j', async (terms) =>
    expect(verdict(await api.post(`${at('bad')}/tokens`, terms))).toBe('422 invalid_input'),
  );
});

describe('!panel', () => {
  let served;
  beforeAll(async () => (served = await TestApi.start(game.gateway, { PUBLIC_URL: 'https://juego.test/' })));
  afterAll(() => served.stop());

  it("has a twin for the card editor, which opens a deck with its holder's rights alone", async () => {
    const guild = await game.guild({ decks: starterDecks });
    const writer = await guild.admin('ana', ['content']);
    const { view } = await writer.say(`!mazo-editar ${starterDecks[0].name}`);
    expect(view.private).toBe(true);
    const [, token, key] = /^https:\/\/juego\.test\/#token=(.+)&\/admin\/decks\/entry\/(.+)$/.exec(
      view.controls[0][0].url,
    );
    expect((await writer.get(CONTENT_KINDS.decks.get, { name: starterDecks[0].name })).key).toBe(
      decodeURIComponent(key),
    );
    expect((await api.get('/v1/me', { token })).body).toMatchObject({
      guild: guild.id,
      user: 'ana',
      rights: ['content'],
    });
    expect((await writer.say('!deck-edit')).data.url).toMatch(/&\/admin\/decks$/);
    expect((await writer.say('!deck-edit ninguno')).code).toBe('unknown_deck');
    for (const other of [await guild.admin('mod', ['money']), await guild.player('bea')])
      expect((await other.say('!deck-edit')).code).toBe('forbidden');
  });

  it('gives an admin a private link that lasts an hour, for that guild and as that user', async () => {
    const guild = await game.guild();
    const { view } = await (await guild.admin('ana')).say('!panel');
    expect(view.private).toBe(true);
    const [page, token] = view.controls[0][0].url.split('#token=');
    expect(page).toBe('https://juego.test/');
    expect((await api.get('/v1/me', { token })).body).toMatchObject({ scope: 'admin', guild: guild.id, user: 'ana' });

    await game.advance(3000);
    const renewed = await api.post(`${at(guild.id)}/chat`, { text: '!panel' }, { token });
    const second = renewed.body.data.url.split('#token=')[1];
    expect((await api.get('/v1/me', { token: second })).status).toBe(200);
    await game.advance(600);
    for (const each of [token, second]) expect((await api.get('/v1/me', { token: each })).status).toBe(401);
  });
});

describe('rate limits', () => {
  let strict;
  beforeAll(async () => {
    strict = await TestApi.start(game.gateway, { FRAGUA_PLAYER_RATE_LIMIT: '2', FRAGUA_TOKEN_RATE_LIMIT: '3' });
  });
  afterAll(() => strict.stop());

  it('hold each player, on chat and typed routes together, and nobody else', async () => {
    const chat = (user) => strict.post(`${at('fast')}/chat`, { user, text: '!monedas' });
    for (let reads = 0; reads < 5; reads++)
      expect((await strict.get(`${at('fast')}/players/ana/wallet`)).status).toBe(200);
    expect([(await chat('ana')).status, (await chat('ana')).status]).toEqual([200, 200]);
    const third = await strict.post(`${at('fast')}/players/ana/economy/daily`);
    expect(third).toMatchObject({ status: 429, body: { code: 'rate_limited', details: { per: 'player', limit: 2 } } });
    expect(third.headers.get('retry-after')).toBe(String(third.body.details.seconds));
    expect((await api.get(`${at('fast')}/players/ana/wallet`)).body.coins).toBe(0);
    expect((await chat('bea')).status).toBe(200);
  });

  it('hold each scoped token, with those that it made', async () => {
    const token = await strict.token('fast', { scope: 'admin' });
    const made = await strict.token('fast', { scope: 'read' }, { token });
    const statuses = [];
    for (const each of [token, made, made, token]) statuses.push((await strict.get('/v1/me', { token: each })).status);
    expect(statuses).toEqual([200, 200, 429, 429]);
    expect((await strict.get('/v1/me', { token: await strict.token('fast', { scope: 'read' }) })).status).toBe(200);
  });
});
