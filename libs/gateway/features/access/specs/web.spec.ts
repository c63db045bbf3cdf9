import { MAX_OWN_LINKS } from '@fragua/gateway/http';
import { TestApi, tourWorld, useGame } from '@fragua/testing/game';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway, { PUBLIC_URL: 'https://juego.test/' })));
afterAll(() => api.stop());

const world = {
  items: [
    { key: 'mena', name: 'Mena', type: 'material' },
    { key: 'pan', name: 'Pan', type: 'consumable', metadata: { effect: 'heal', amount: 5 } },
    { key: 'cofre', name: 'Cofre', type: 'consumable', metadata: { loot: { items: {}, coins: { min: 7, max: 7 } } } },
  ],
  mobs: [{ key: 'topo', name: 'Topo', tier: 1, base: { hp: 500, attack: 1 } }],
  areas: [{ key: 'huerto', name: 'Huerto', levels: [{ level: 1, mobs: ['topo'] }] }],
  decks: tourWorld.decks,
};
const at = (guild, rest) => `/v1/guilds/${guild.id}/${rest}`;
const tokenOf = ({ data }) => data.url.split('#token=')[1];
const works = async (token) => (await api.get('/v1/me', { token })).status === 200;
const chat = async (guild, token, text, more) => (await api.post(at(guild, 'chat'), { text, ...more }, { token })).body;

describe('!web', () => {
  it("gives a private link for a day, with no right even for staff, and no entry in the staff's log", async () => {
    const guild = await game.guild();
    const reply = await (await guild.admin('ana')).say('!web');
    const token = tokenOf(reply);
    expect(reply.view).toMatchObject({ private: true, text: expect.stringContaining('!web cerrar') });
    expect(reply.view.controls[0][0].url).toBe(`https://juego.test/#token=${token}`);
    expect((await api.get('/v1/me', { token })).body).toMatchObject({ scope: 'player', user: 'ana', rights: [] });
    expect((await chat(guild, token, '!otorgar @ana 5 monedas')).code).toBe('forbidden');
    expect(JSON.stringify((await api.get(at(guild, 'staff-log'))).body.rows)).not.toContain('token_made');

    await game.advance(86_000);
    const renewed = tokenOf(await chat(guild, token, '!web'));
    expect(await works(renewed)).toBe(true);
    await game.advance(400);
    expect([await works(token), await works(renewed)]).toEqual([false, false]);
  });

  it("is revoked by its player, who reaches no other's and none that staff made, or by staff", async () => {
    const guild = await game.guild();
    const [ana, bea] = [await guild.player('ana'), await guild.player('bea')];
    const given = await api.token(guild.id, { scope: 'player', user: 'ana', label: 'web' });
    const [one, two, hers] = [await ana.say('!web'), await ana.say('web'), await bea.say('!web')];
    expect(await works(tokenOf(one))).toBe(true);
    expect((await ana.say('!web cerrar')).data).toEqual({ revoked: 2 });
    expect(await Promise.all([...[one, two, hers].map(tokenOf), given].map(works))).toEqual([false, false, true, true]);
    await api.send('DELETE', at(guild, `tokens/${hers.data.id}`));
    expect(await works(tokenOf(hers))).toBe(false);
  });

  it('keeps only the latest links of a player, and gives none to someone just erased', async () => {
    const ana = await (await game.guild()).player('ana');
    const tokens = [];
    for (; tokens.length <= MAX_OWN_LINKS; await game.advance(1)) tokens.push(tokenOf(await ana.say('!web')));
    expect(await Promise.all(tokens.map(works))).toEqual([false, ...Array(MAX_OWN_LINKS).fill(true)]);
    const { view } = await ana.say('!borrarme');
    await api.post(`/v1/guilds/${(await api.get('/v1/me', { token: tokens[1] })).body.guild}/chat`, {
      user: 'ana',
      action: view.controls[0][0].action,
    });
    expect(await works(tokens[1])).toBe(false);
    expect((await ana.say('!web')).code).toBe('erased');
  });
});

it("finds whom a player's typed name means, and pays nobody else", async () => {
  const guild = await game.guild(world);
  await guild.player('ana', { coins: 100, items: { mena: 1 } });
  const people = { carlos: undefined, u1: 'José María', u2: 'Eva', u3: 'EVA' };
  for (const [user, name] of Object.entries(people)) await chat(guild, undefined, '!monedas', { user, name });
  const token = await api.token(guild.id, { scope: 'player', user: 'ana' });
  const paid = async (name) => {
    const { data, code } = await chat(guild, token, `!pagar ${name} 1`);
    return code ?? data.to;
  };
  for (const name of ['@carlos', '@Carlos', '@CARLOS,']) expect(await paid(name)).toBe('carlos');
  expect([await paid('@joséMaría'), await paid('@u3')]).toEqual(['u1', 'u3']);
  for (const name of ['@carlso', '@eva', '@Íñigo']) expect(await paid(name)).toBe('invalid_target');
  for (const text of ['!duelo @carlso', '!dar @carlso mena', '!intercambiar @carlso mena por 1 moneda'])
    expect((await chat(guild, token, text)).code).toBe('invalid_target');
  expect((await chat(guild, token, '!duelo @Carlos')).data.to).toBe('carlos');
  const names = async (query) => (await api.get(at(guild, `names?${query}`), { token })).body.rows;
  expect(await names('search=carl')).toEqual([{ user: 'carlos', name: null }]);
  expect(await names('users=u1&users=nobody')).toEqual([{ user: 'u1', name: 'José María' }]);

  expect(await paid('<@newcomer>')).toBe('newcomer');
  expect((await chat(guild, undefined, '!pagar @Carlos 1', { user: 'ana' })).data.to).toBe('Carlos');
});

/** A player's notices from a time on, up to the end of a duel. */
async function noticesOf(guild, user, since) {
  const token = await api.token(guild.id, { scope: 'player', user });
  const body = Readable.fromWeb((await api.fetch('GET', at(guild, `notices?since=${since}`), { token })).body);
  const notices = [];
  for await (const line of createInterface({ input: body.on('error', () => undefined) })) {
    if (line.startsWith('data: ')) notices.push(JSON.parse(line.slice('data: '.length)));
    if (notices.at(-1)?.type === 'match_ended') break;
  }
  body.destroy();
  return notices;
}

it('tells each side in the stream of what the other did, and leaves Discord as it was', async () => {
  const guild = await game.guild(world);
  const [ana, bea] = [
    await guild.player('ana', { coins: 9, items: { mena: 9 } }),
    await guild.player('bea', { coins: 9 }),
  ];
  await ana.say('!pagar @bea 2');
  await game.advance(10);
  const since = game.gateway.clock.now();
  await ana.say('!pagar @bea 1');
  await ana.say('!dar @bea mena');
  const first = await ana.say('!intercambiar @bea 1 mena por 1 moneda');
  await bea.press(await ana.say('!intercambiar @bea 1 mena por 2 monedas'), 'Aceptar');
  await bea.press(await ana.say('!intercambiar @bea 1 mena por 3 monedas'), 'Rechazar');
  await bea.press(await ana.say('!duelo @bea'), 'Rechazar');
  await bea.press(await ana.say('!duelo @bea'), 'Aceptar');
  await bea.say('!rendirse');
  await game.advance(1);

  const told = (notices) =>
    notices.flatMap(({ type, quiet }) => (type === 'turn_started' ? [] : quiet ? `(${type})` : type)).join(' ');
  const [hers, his] = [await noticesOf(guild, 'ana', since), await noticesOf(guild, 'bea', since)];
  expect(told(hers)).toBe('(trade_cancelled) trade_made trade_cancelled challenge_closed challenge_closed match_ended');
  expect(told(his)).toBe(
    'payment_made gift_given trade_proposed (trade_cancelled) trade_proposed (trade_made) trade_proposed (trade_cancelled) ' +
      'challenge_made (challenge_closed) challenge_made (challenge_closed) (match_ended)',
  );
  expect(his[0]).toMatchObject({ at: since, view: { text: '💰 ana te ha pagado 1 moneda.' } });
  expect(hers[0].view.settles).toBe(first.view.awaits.proposal);
  expect(hers.at(-1).view.text).toContain('bea se ha rendido');
  expect((await game.notices(guild.id)).map(({ type }) => type)).toEqual(['turn_started']);
});

it("lists every trade that waits, with one's own, in pages that Discord can show", async () => {
  const guild = await game.guild(world);
  const ana = await guild.player('ana', { coins: 9 });
  const propose = async (user) =>
    (await guild.player(user, { items: { mena: 1 } })).say('!intercambiar @ana mena por 1 moneda');
  for (const user of ['bea', 'cy', 'dan']) await propose(user);
  await ana.say('!intercambiar @bea 2 monedas por mena');
  const verbs = ({ view }) => view.controls.map(([{ label }]) => label.split(' ')[0]);
  const all = await ana.say('!intercambiar');
  expect(verbs(all)).toEqual(['Aceptar', 'Aceptar', 'Aceptar', 'Retirar']);
  expect(all.view.fields).toHaveLength(8);

  for (const user of ['eva', 'fe']) await propose(user);
  const first = await ana.say('!intercambiar');
  expect(first.view.controls).toHaveLength(5);
  const second = await ana.press(first, first.view.controls[4][1].label);
  expect(verbs(second).slice(0, 2)).toEqual(['Aceptar', 'Retirar']);
  await ana.press(second, 'Retirar');
  expect((await ana.say('!intercambiar')).data.sent).toEqual([]);
});

it("offers no chest in a fight's menu of items", async () => {
  const ana = await (await game.guild(world)).player('ana', { items: { pan: 1, cofre: 1 } });
  const { view } = await ana.press(await ana.say('!explorar huerto'), 'Objeto');
  const menu = view.controls.flat().find(({ kind }) => kind === 'menu');
  expect(menu.options.map(({ label }) => label)).toEqual(['Pan x1']);
});
