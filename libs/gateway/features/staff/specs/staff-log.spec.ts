import { combat, CONTRACTS, economy, inventory, PUBLIC_EVENTS } from '@fragua/contracts';
import { openGateway } from '@fragua/gateway';
import { erase, LargeTransfers, StaffCommands } from '@fragua/gateway/core';
import { DAY, SECOND } from '@fragua/kernel';
import { Lifetime, Outage } from '@fragua/runtime';
import { dump, TestApi, textOf, useBot } from '@fragua/testing/game';
import { sql } from 'kysely';
import { ACTS } from '../src/acts';

const bot = useBot({ logIn: false });
const { game } = bot;
let api;
beforeAll(async () => void (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

const WOOD = { key: 'wood', name: 'Madera', type: 'material', value: { coins: 10 } };
const at = ({ id }) => `/v1/guilds/${id}`;
const entries = async (guild, query = '') => (await api.get(`${at(guild)}/staff-log${query}`)).body.rows.toReversed();
const texts = async (guild, query) => (await entries(guild, query)).map(({ text }) => text.replace(/ · \w{20}$/, ''));

async function staffed(settings = {}) {
  const guild = await game.guild({ items: [WOOD], settings });
  return { guild, mod: await guild.admin('mod'), ana: await guild.player('ana'), bea: await guild.player('bea') };
}

it('says who, when a moderator grants themselves a million coins', async () => {
  const { guild } = await staffed();
  const [mod, owner] = [await guild.admin('mod', ['money']), await guild.admin('owner')];
  const editor = await guild.admin('editor', ['content']);
  expect((await editor.say('!otorgar @editor 1000000')).code).toBe('forbidden');
  await mod.say('!otorgar @mod 1000000 motivo: nada que ver');
  expect(textOf(await owner.say('!registro'))).toMatch(
    /<@mod>\nOtorgó 1\.000\.000 monedas a mod · \w+\nMotivo: nada que ver/,
  );
  expect(textOf(await owner.say('!historial @mod'))).toContain('1.000.000 monedas · otorgado por mod');
  expect((await api.get(`${at(guild)}/players/mod/economy/history`)).body.rows).toMatchObject([{ by: 'mod' }]);
  await game.advance((400 * DAY) / SECOND);
  await game.gateway.cleanUps.hourly();
  expect(await entries(guild)).toMatchObject([
    { author: 'mod', players: ['mod'], reason: 'nada que ver', confirmed: true },
  ]);
});

it('has words for every staff command and every staff event of the gateway', () => {
  const generic = /^(define|retire|revert)[A-Z]|^changeSettings$/;
  const commands = CONTRACTS.filter(
    ({ kind, access, right, name }) => kind === 'command' && (access === 'admin' || right) && !generic.test(name),
  );
  const events = PUBLIC_EVENTS.filter(({ staff, service }) => staff && service === 'gateway');
  const acts = [...commands.map(({ service, name }) => `${service}.${name}`), ...events.map(({ name }) => name)];
  expect(acts.filter((act) => !ACTS[act])).toEqual([]);
});

it('holds each kind of act, and nothing that was refused, only read, or done by a player', async () => {
  const { guild, mod, ana } = await staffed();
  const granted = await mod.say('!otorgar @ana 50, 2 madera');
  await mod.say('!quitar @ana 999 monedas');
  await mod.say('!quitar @ana 1 madera -- duplicada');
  await ana.say('!daily');
  await mod.say('!economia');
  const imported = await mod.get(economy.importBalance, { player: ana.id, coins: 7 });
  await mod.press(await mod.say(`!deshacer ${imported.exchange} error`), 'Deshacer');
  await mod.say('!config dailyCoins 5');
  await mod.say('!config prefix ?');
  await mod.say(`!mundo importar ${JSON.stringify({ items: [WOOD, { ...WOOD, key: 'oak', name: 'Roble' }] })}`);
  await mod.say('!contenido retirar objetos oak');
  await mod.get(inventory.items.revert, { name: 'oak', revision: 1 });
  await mod.say('!bloquear @bea trampas');
  await mod.say('!desbloquear @bea');
  expect(await texts(guild)).toEqual([
    'Granted 50 coins and Madera x2 to ana',
    'Removed Madera x1 from ana',
    'Imported the balance of ana: 7 coins',
    `Undid ${imported.exchange} (imported balance): ana −7 coins`,
    'Changed settings: dailyCoins 100 → 5',
    'Changed settings: prefix ! → ?',
    'Saved in Items: wood, oak (new: 1, changed: 0)',
    'Retired from Items: oak',
    'Returned oak (Items) to revision 1',
    'Blocked bea with no end',
    'Unblocked bea',
  ]);
  const all = await entries(guild);
  expect(new Set(all.map(({ author }) => author))).toEqual(new Set(['mod']));
  expect(all.flatMap(({ reason }) => reason ?? [])).toEqual(['duplicada', 'error', 'trampas']);
  expect(all[0].details.exchange).toBe(granted.data.exchange);
});

it('holds boosts, resets and seasons', async () => {
  const { guild } = await staffed();
  const G = at(guild);
  await (await guild.admin('editor', ['content'])).get(combat.startBoost, { xp: 2, seconds: 3600, name: 'Finde' });
  await api.post(`${G}/players/ana/resets`, { parts: ['money', 'bag'], reason: 'alts' });
  await api.post(`${G}/seasons`, { name: 'Verano' });
  await api.post(`${G}/seasons/end`, {});
  expect((await entries(guild)).map(({ text, reason }) => [text, reason])).toEqual([
    ['Started the boost “Finde”: XP ×2 for 1 h', null],
    ['Reset ana: money and bag', 'alts'],
    ['Started the season “Verano”. Its end resets: nothing', null],
    ['Ended the season “Verano”. Reset for everyone: nothing', null],
  ]);
});

it('names the token that acted, with its label and its reason', async () => {
  const { guild, mod } = await staffed();
  const make = () => api.post(`${at(guild)}/tokens`, { scope: 'admin', label: 'tienda' }, { key: 'k' });
  const [{ id, token }] = [(await make()).body, await make()];
  const headers = { 'fragua-reason': encodeURIComponent('donación 100%') };
  await api.post(`${at(guild)}/players/ana/grants`, { coins: 5, reason: 'pedido 7\n\0falso' }, { token, headers });
  await api.post(`${at(guild)}/world`, { settings: { prefix: '?' } }, { token, headers });
  await api.post(`${at(guild)}/players/bea/blocks`, {}, { token, headers });
  const long = await api.post(
    `${at(guild)}/players/ana/grants`,
    { coins: 5 },
    { headers: { 'fragua-reason': 'x'.repeat(201) } },
  );
  expect(long.body.details.faults[0].path).toBe('Fragua-Reason');
  for (let time = 0; time < 2; time++) await api.send('DELETE', `${at(guild)}/tokens/${id}`);
  expect((await entries(guild)).map(({ act, token: by, reason }) => [act, by, reason])).toEqual([
    ['token_made', 'operator', null],
    ['economy.grant', id, 'pedido 7 falso'],
    ['settings_changed', id, 'donación 100%'],
    ['player_blocked', id, 'donación 100%'],
    ['token_revoked', 'operator', null],
  ]);
  expect(await entries(guild, `?token=${id}`)).toHaveLength(3);
  expect(textOf(await mod.say('registro'))).toContain(`el token ${id.slice(0, 8)} «tienda»`);
  expect(textOf(await mod.say('historial @ana'))).toContain('otorgado por el token tienda');
});

it('is filtered by author and by player, in pages, and only within its guild', async () => {
  const { guild, mod } = await staffed();
  await (await staffed()).mod.say('otorgar @ana 999');
  for (let coins = 1; coins <= 7; coins++) await mod.say(`otorgar @ana ${coins}`);
  await (await guild.admin('ana')).say('otorgar @bea 8');
  const amounts = (reply) => reply.data.rows.map(({ details }) => details.coins);
  expect(amounts(await mod.say('registro de @ana'))).toEqual([8]);
  expect(amounts(await mod.say('registro @ana'))).toEqual([8, 7, 6, 5, 4, 3]);
  expect(amounts(await mod.say('registro sobre @mod'))).toEqual([]);
  expect(amounts(await mod.press(await mod.say('registro sobre @ana'), 'Siguiente'))).toEqual([1]);

  const first = (await api.get(`${at(guild)}/staff-log?author=mod&player=ana&limit=4`)).body;
  await mod.say('otorgar @ana 9');
  const second = (await api.get(`${at(guild)}/staff-log?author=mod&player=ana&limit=4&cursor=${first.next}`)).body;
  expect([[...first.rows, ...second.rows].map(({ details }) => details.coins), second.next]).toEqual([
    [7, 6, 5, 4, 3, 2, 1],
    null,
  ]);
});

describe('an entry', () => {
  /** As if the gateway died while its next grant was on the way: before the economy got it, or after. */
  async function dying(arrives, act) {
    const request = game.bus.request.bind(game.bus);
    const spy = jest.spyOn(game.bus, 'request').mockImplementation(async (service, sent, timeout) => {
      if (sent.name !== 'grant' && sent.name !== 'remove') return request(service, sent, timeout);
      if (arrives) await request(service, sent, timeout);
      throw new Error('died');
    });
    await act().catch(() => undefined);
    spy.mockRestore();
  }
  const catchUp = async (seconds) => {
    await game.advance(seconds);
    await game.gateway.get(StaffCommands).catchUp();
  };
  const states = async (guild) => (await entries(guild)).map(({ confirmed }) => confirmed);

  it('is stored once however often its message comes', async () => {
    const { guild, mod } = await staffed();
    for (const text of ['otorgar @ana @bea 5', 'config dailyCoins 5', 'config prefix ?', 'bloquear @bea'])
      await Promise.all([1, 2, 3].map(() => mod.say(text, { id: text })));
    expect(await states(guild)).toEqual([true, true, true, true, true]);
  });

  it('whose reply was lost is shown at once, and confirmed from the receipt', async () => {
    const { guild, mod } = await staffed();
    await dying(true, () => mod.say('otorgar @ana 5, madera'));
    expect(textOf(await mod.say('registro'))).toContain('sin confirmar');
    game.bus.down.add('economy');
    await catchUp(3600);
    expect(await states(guild)).toEqual([false]);
    await game.heal();
    await catchUp(0);
    expect([await states(guild), await texts(guild)]).toEqual([[true], ['Granted 5 coins and Madera x1 to ana']]);
  });

  it('goes if its command was refused or never arrived, and nothing is run in its place', async () => {
    const { guild, mod, ana } = await staffed();
    await dying(true, () => mod.say('quitar @ana 5'));
    await dying(false, () => mod.say('otorgar @ana 5'));
    await catchUp(60);
    expect(await states(guild)).toEqual([false]);
    await catchUp(600);
    expect([await states(guild), (await ana.wallet()).coins]).toEqual([[], 0]);
  });

  it('stays when a repeat of its command meets an outage', async () => {
    const { guild, mod } = await staffed();
    await dying(true, () => mod.say('otorgar @ana 5', { id: 'm' }));
    game.bus.down.add('economy');
    for (const id of ['m', 'other']) expect((await mod.say('otorgar @ana 5', { id })).code).toBe('unavailable');
    await game.heal();
    await catchUp(0);
    expect(await states(guild)).toEqual([true]);
  });
});

describe('a grant or a removal', () => {
  it.each([
    'otorgar @ana @bea 5 monedas motivo: ganó, con @cy',
    'otorgar @ana, <@bea> y @ana 5 monedas reason: ganó, con @cy',
    'otorgar @ana 5 monedas @bea -- ganó, con @cy',
    { command: 'grant', args: { player: '@ana', goods: '5 monedas', others: '<@bea>', reason: 'ganó, con @cy' } },
  ])('takes several players and a reason: %j', async (input) => {
    const { guild, mod, ana, bea } = await staffed();
    const reply = await mod.chat(typeof input === 'string' ? { text: input } : input);
    expect(textOf(reply)).toBe('ana recibe 5 monedas.\nbea recibe 5 monedas.\nMotivo: ganó, con @cy');
    expect([(await ana.wallet()).coins, (await bea.wallet()).coins]).toEqual([5, 5]);
    expect((await entries(guild)).map(({ reason }) => reason)).toEqual(['ganó, con @cy', 'ganó, con @cy']);
  });

  it('tells of each player whom it could not reach', async () => {
    const { guild, mod, ana } = await staffed();
    await ana.grant({ coins: 9 });
    const reply = await mod.say('quitar @bea @ana 5');
    expect(textOf(reply)).toMatch(/^⚠️ bea: .*\nana pierde 5 monedas\.$/s);
    expect((await mod.say('quitar @bea @ana 5')).code).toBe('not_enough');
    const { body } = await api.post(`${at(guild)}/removals`, { players: ['ana', 'bea'], asset: 'coins', amount: 4 });
    expect(body.rows).toMatchObject([
      { player: 'ana', status: 'done' },
      { player: 'bea', code: 'not_enough' },
    ]);
  });

  it('is finished by a repeat after an outage in the middle, for each player once', async () => {
    const { mod, ana, bea } = await staffed();
    const request = game.bus.request.bind(game.bus);
    const spy = jest
      .spyOn(game.bus, 'request')
      .mockImplementation((service, sent, timeout) =>
        sent.name === 'grant' && sent.input.player === ana.id
          ? Promise.reject(new Outage('down', false))
          : request(service, sent, timeout),
      );
    expect((await mod.say('otorgar @ana @bea 5', { id: 'm' })).status).toBe('pending');
    spy.mockRestore();
    expect((await mod.say('otorgar @ana @bea 5', { id: 'm' })).status).toBe('done');
    expect([(await ana.wallet()).coins, (await bea.wallet()).coins]).toEqual([5, 5]);
  });

  it.each([
    [`otorgar @ana 5 motivo: ${'x'.repeat(201)}`, 'hasta 200 caracteres'],
    [`otorgar ${Array.from({ length: 26 }, (_, n) => `@u${n}`).join(' ')} 5`, 'hasta 25 jugadores'],
    ['otorgar @ana @bea motivo: nada', 'bienes'],
  ])('does nothing with bad input, case %#', async (text, says) => {
    const { guild, mod } = await staffed();
    expect(textOf(await mod.say(text))).toContain(says);
    expect(await entries(guild)).toEqual([]);
  });
});

it('holds transfers from the threshold up, once, from when it was set', async () => {
  const { guild, mod, ana, bea } = await staffed();
  await ana.grant({ coins: 9000, gems: 9, items: { wood: 200 } });
  await ana.say('pagar @bea 1000');
  await game.advance(1);
  await mod.say('config largeTransfer 500');
  for (const text of [
    'pagar @bea 499',
    'pagar @bea 500',
    'pagar @bea 5 gemas',
    'dar @bea 49 madera',
    'dar @bea 50 madera',
  ]) {
    expect((await ana.say(text)).status).toBe('done');
    await game.advance(1);
  }
  const { id: listing } = (
    await api.post(`${at(guild)}/players/ana/listings`, { item: 'wood', quantity: 1, price: 600 })
  ).body;
  await api.post(`${at(guild)}/players/bea/listings/${listing}/purchases`, { quantity: 1 });
  await ana.say('intercambiar @bea 1 madera por 700 monedas');
  await bea.say('intercambio-aceptar');
  await game.gateway.get(LargeTransfers).catchUp(guild.id, 60_000);
  // As if the gateway had died before it stored its positions.
  await sql`delete from gateway.log_positions where guild = ${guild.id}`.execute(game.database);
  const lifetime = new Lifetime();
  const { database, bus, log, clock } = game;
  await (await openGateway({ database, bus, log, clock }, lifetime)).get(LargeTransfers).catchUp(guild.id, 60_000);
  await lifetime.end();
  expect((await texts(guild, '?player=bea')).sort()).toEqual([
    'Large transfer (deal on the market) from bea to ana: 600 coins · in return for Madera x1',
    'Large transfer (gift) from ana to bea: Madera x50',
    'Large transfer (payment) from ana to bea: 5 gems',
    'Large transfer (payment) from ana to bea: 500 coins',
    'Large transfer (trade) from ana to bea: Madera x1 · in return for 700 coins',
  ]);
});

it("is in a person's data, and outlives their erasure without its reasons", async () => {
  const { guild, mod } = await staffed();
  const zoe = await guild.player('zoe-77');
  await zoe.say('monedas', { name: 'Zoraida' });
  await mod.say('otorgar @zoe-77 5 motivo: secreto-uno');
  await mod.say('otorgar @ana 6 motivo: secreto-dos de Zoraida');
  await (await guild.admin('zoe-77')).say('otorgar @ana 7 motivo: secreto-tres');
  await mod.say('otorgar @ana 8 motivo: sin relación');
  const { staffLog } = JSON.parse((await zoe.say('my-data')).view.file.content).game;
  expect(staffLog.map(({ reason }) => reason)).toEqual(['secreto-tres', 'secreto-uno']);

  await zoe.press(await zoe.say('erase-me'), 'Sí');
  await erase(game.gateway, guild.id, { user: 'nobody' });
  expect(JSON.stringify(await dump(game.database))).not.toMatch(/secreto-|zoe-77|Zoraida/);
  expect((await entries(guild)).map(({ act, author, reason }) => [act, author, reason])).toEqual([
    ['economy.grant', 'mod', null],
    ['economy.grant', 'mod', null],
    ['economy.grant', zoe.id, null],
    ['economy.grant', 'mod', 'sin relación'],
    ['erasure', zoe.id, null],
  ]);
  expect(await entries(guild, `?author=${zoe.id}`)).toHaveLength(2);
});

describe('in Discord', () => {
  const WORLD = { items: [WOOD] };
  beforeEach(() => bot.logIn());
  const said = (member, text) => (member.say(text), bot.discord.next());

  it('each role holds its right, and no reward hands one out', async () => {
    const server = await bot.server(WORLD);
    const [content, money, staff] = ['Editores', 'Tesoro', 'Staff'].map((name) => server.discord.addRole(name));
    const medal = {
      key: 'medalla',
      name: 'Medalla',
      type: 'consumable',
      metadata: { effect: 'role', role_id: money.id },
    };
    await server.game.define({
      items: [medal],
      settings: { contentRole: content.id, moneyRole: money.id, staffRole: staff.id },
    });
    const allowed = async (role) => {
      const member = server.discord.addMember(role.name, { roles: [role] });
      const results = [];
      for (const text of ['!config dailyCoins 5', `!otorgar ${member} 1`, `!config moneyRole ${content.id}`])
        results.push(
          !/permiso de (contenido|dinero), y no|Solo quien tiene Gestionar/.test((await said(member, text)).text),
        );
      return results;
    };
    expect(await allowed(content)).toEqual([true, false, false]);
    expect(await allowed(money)).toEqual([false, true, false]);
    expect(await allowed(staff)).toEqual([true, true, false]);

    const ana = await server.member('Ana', { items: { medalla: 1 } });
    await said(ana, '!usar medalla');
    expect((await bot.discord.next()).text).toContain('da un permiso de staff');
    expect(ana.roles.has(money)).toBe(false);
  });

  it('the log channel gets each entry once, also those from while the bot was away, and hears of its own end', async () => {
    const server = await bot.server(WORLD);
    const channel = server.discord.addChannel('registro');
    const jefa = await server.game.admin(server.admin().id);
    await bot.logOut();
    await jefa.say('otorgar @early 1');
    await jefa.say(`config logChannel ${channel.id}`);
    await jefa.say('otorgar @ana 5 motivo: @everyone **premio**');
    await erase(game.gateway, server.game.id, { user: 'early' }, undefined, 'operator');
    await bot.logIn();
    const posted = await bot.discord.next();
    expect(posted).toMatchObject({ channel, pings: [] });
    expect(posted.text).toMatch(/logChannel.*Otorgó 5 monedas a ana.*premio.*el operador.*Se borraron/s);
    expect(posted.text).not.toContain('1 moneda');
    await jefa.say('config logChannel ninguno');
    await jefa.say('otorgar @ana 6');
    const last = await bot.discord.next();
    expect([last.channel, last.text]).toEqual([
      channel,
      expect.stringMatching(/^[^\n]*\nCambió ajustes: logChannel \d+ → —$/),
    ]);
  });
});

describe("what the page's desks ask", () => {
  it('finds what someone did together with what was done to them', async () => {
    const guild = await game.guild({ items: [WOOD] });
    for (const [user, to] of [
      ['ana', 'bea'],
      ['eva', 'ana'],
      ['eva', 'bea'],
    ])
      await api.post(`${at(guild)}/chat`, { user, admin: true, text: `!grant @${to} 5` });
    expect(await entries(guild, '?involving=ana')).toMatchObject([
      { author: 'ana', players: ['bea'] },
      { author: 'eva', players: ['ana'] },
    ]);
  });

  it('reads a time and goods as the chat does', async () => {
    const guild = await game.guild({ items: [WOOD] });
    const read = async (query) => (await api.get(`${at(guild)}/readings?${new URLSearchParams(query)}`)).body;
    expect(await read({ time: '1d 12h', goods: '1.500 monedas, todo madera' })).toEqual({
      seconds: 129_600,
      goods: [
        { asset: 'coins', quantity: 1500 },
        { asset: 'item:wood', quantity: 'all' },
      ],
    });
    for (const time of ['7', '7d por trampas', '-1h', ''])
      expect(await read({ time })).toEqual({ seconds: null, goods: [] });
    expect(await read({ goods: '3 granito' })).toMatchObject({ code: 'unknown_item' });
    expect(await read({ goods: 'a'.repeat(501) })).toMatchObject({ code: 'invalid_input' });
  });
});
