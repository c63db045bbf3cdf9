import { CONTRACTS, economy, inventory, RIGHT_SETTINGS } from '@fragua/contracts';
import { COMMANDS } from '@fragua/gateway';
import { TestApi, textOf, useGame } from '@fragua/testing/game';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway, { PUBLIC_URL: 'https://juego.test/' })));
afterAll(() => api.stop());

const WOOD = { key: 'wood', name: 'Wood', type: 'material', value: { coins: 10 } };
const ROLE = '123456789012345678';
const at = ({ id }) => `/v1/guilds/${id}`;
const verdict = ({ status, body }) => [status, body.code, body.details?.needs].filter(Boolean).join(' ');

/** Who is too weak for each right. It is written out, and shares nothing with `meets`. */
const WEAK = {
  either: [],
  content: ['money'],
  money: ['content'],
  grant: ['content'],
  both: ['content', 'money'],
  manage: ['content', 'money', 'both'],
};
const HOLDERS = { content: ['content'], money: ['money'], both: ['content', 'money'] };

describe('every staff command', () => {
  const staffs = COMMANDS.commands.filter(({ admin }) => admin);

  it.each(staffs.map((command) => [command.id, command.right ?? 'both']))('%s takes %s', async (command, right) => {
    const guild = await game.guild();
    const ana = await guild.player('ana');
    for (const input of [{ command, args: {} }, { action: command }]) {
      expect(await ana.chat(input)).toMatchObject({ code: 'forbidden' });
      for (const [name, rights] of Object.entries(HOLDERS)) {
        const { code, data } = await (await guild.admin(name, rights)).chat(input);
        const refused = code === 'forbidden' && data.needs;
        expect([name, refused]).toEqual([name, WEAK[right].includes(name) && right]);
      }
    }
  });

  it.each(CONTRACTS.filter(({ access }) => access === 'admin').map((each) => [each.service, each.name, each]))(
    '%s.%s is checked whichever command sends it',
    async (_service, _name, contract) => {
      const guild = await game.guild({}, 'contracts');
      const right = contract.right ?? 'both';
      if (contract.kind === 'command') expect(right).not.toBe('either');
      for (const [name, rights] of Object.entries(HOLDERS)) {
        const { code } = await (await guild.admin(name, rights)).call(contract, null);
        expect([name, code]).toEqual([name, WEAK[right].includes(name) ? 'forbidden' : 'invalid_input']);
      }
    },
  );

  it('that moves value takes money, and one that edits takes content', () => {
    const rightsOf = (...ids) => ids.map((id) => COMMANDS.byId(id).right);
    expect(
      new Set(rightsOf('grant', 'remove', 'undo', 'balances-import', 'block', 'unblock', 'reset', 'season-end')),
    ).toEqual(new Set(['money']));
    expect(new Set(rightsOf('item-create', 'offer-create', 'deck-import', 'boost-end'))).toEqual(new Set(['content']));
  });
});

it('lets the money right read content and settings, and change neither', async () => {
  const guild = await game.guild({ items: [WOOD] });
  const mod = await guild.admin('mod', ['money']);
  for (const text of ['config', 'contenido ver objetos wood', 'mundo exportar', 'registro'])
    expect([text, (await mod.say(text)).status]).toEqual([text, 'done']);
  const changes = ['config dailyCoins 5', 'config prefix ?', 'contenido retirar objetos wood', 'mundo instalar'];
  for (const text of [...changes, 'mundo importar {"settings":{"prefix":"?"}}'])
    expect([text, textOf(await mod.say(text))]).toEqual([text, expect.stringContaining('permiso de contenido')]);
  expect((await api.get(`${at(guild)}/staff-log`)).body.rows).toEqual([]);
});

it("takes the money right to withdraw another's listing", async () => {
  const guild = await game.guild({ items: [WOOD] });
  await guild.player('ana', { items: { wood: 1 } });
  const { id: listing } = (await api.post(`${at(guild)}/players/ana/listings`, { item: 'wood', quantity: 1, price: 5 }))
    .body;
  const withdraw = async (right) => (await guild.admin(right, [right])).call(inventory.withdrawListing, { listing });
  expect((await withdraw('content')).code).toBe('not_seller');
  expect((await withdraw('money')).status).toBe('done');
  const { rows } = (await api.get(`${at(guild)}/staff-log`)).body;
  expect(rows).toMatchObject([{ author: 'money', players: ['ana'], text: 'Took Wood x1 of ana off the market' }]);
});

describe('who holds a right', () => {
  it.each(RIGHT_SETTINGS)('by %s is changed by Manage Server and the operator alone', async (name) => {
    const guild = await game.guild();
    const file = { items: [WOOD], settings: { [name]: ROLE } };
    const staff = await guild.admin('staff', HOLDERS.both);
    const token = await api.token(guild.id, { scope: 'admin', user: 'staff', rights: HOLDERS.both });
    for (const text of [`config ${name} ${ROLE}`, `mundo importar ${JSON.stringify(file)}`]) {
      expect(await staff.say(text)).toMatchObject({ code: 'forbidden', data: { needs: 'manage' } });
      expect((await api.post(`${at(guild)}/chat`, { text }, { token })).body.code).toBe('forbidden');
    }
    expect(verdict(await api.post(`${at(guild)}/world`, file, { token }))).toBe('403 forbidden manage');
    expect((await api.get(`${at(guild)}/world`)).body).toMatchObject({ items: [], settings: { [name]: null } });

    expect((await (await guild.admin()).say(`config ${name} ${ROLE}`)).status).toBe('done');
    const own = (await api.get(`${at(guild)}/world`)).body;
    expect(verdict(await api.post(`${at(guild)}/world`, own, { token }))).toBe('200');
    expect((await staff.say(`config ${name} ninguno`)).code).toBe('forbidden');
    expect(verdict(await api.post(`${at(guild)}/world`, { settings: { [name]: null } }))).toBe('200');
  });

  it('is changed by a token that names no rights only through staffRole, as before', async () => {
    const guild = await game.guild();
    const token = await api.token(guild.id, { scope: 'admin' });
    const set = async (name) =>
      verdict(await api.post(`${at(guild)}/world`, { settings: { [name]: ROLE } }, { token }));
    expect([await set('staffRole'), await set('moneyRole')]).toEqual(['200', '403 forbidden manage']);
    expect((await api.get('/v1/me', { token })).body.rights).toEqual(HOLDERS.both);
  });
});

describe('a token', () => {
  const linked = ({ url }) => url.split('#token=')[1];
  const rightsOf = async (token) => (await api.get('/v1/me', { token })).body.rights;

  it.each([[['content']], [['money']], [['content', 'money']], [['content', 'money', 'manage']]])(
    'from a panel link of %j has just those rights, as have those that it makes',
    async (rights) => {
      const guild = await game.guild();
      const token = linked((await (await guild.admin('mod', rights)).say('panel')).data);
      const renewed = linked((await api.post(`${at(guild)}/chat`, { text: 'panel' }, { token })).body.data);
      const made = await api.token(guild.id, { scope: 'admin' }, { token });
      for (const each of [token, renewed, made]) {
        expect(await rightsOf(each)).toEqual(rights);
        const staffRole = await api.post(
          `${at(guild)}/world`,
          { settings: { staffRole: `${ROLE}${each.slice(-4)}` } },
          { token: each },
        );
        expect(staffRole.status).toBe(rights.includes('manage') ? 200 : 403);
      }
      for (const right of ['content', 'money', 'manage']) {
        const { status } = await api.post(`${at(guild)}/tokens`, { scope: 'admin', rights: [right] }, { token });
        expect([right, status]).toEqual([right, rights.includes(right) ? 201 : 403]);
      }
      const granting = await api.post(`${at(guild)}/tokens`, { scope: 'grant', dailyLimit: { coins: 1 } }, { token });
      expect(granting.status).toBe(rights.includes('money') ? 201 : 403);
    },
  );

  it('with one right revokes only its own', async () => {
    const guild = await game.guild();
    const make = async (terms, sent) => (await api.post(`${at(guild)}/tokens`, terms, sent)).body;
    const [own, other] = [await make({ scope: 'admin', rights: ['content'] }), await make({ scope: 'read' })];
    const child = await make({ scope: 'read' }, { token: own.token });
    const statuses = [];
    for (const { id } of [other, child, own])
      statuses.push((await api.send('DELETE', `${at(guild)}/tokens/${id}`, { token: own.token })).status);
    expect(statuses).toEqual([404, 200, 200]);
  });

  it.each([
    { scope: 'grant' },
    { scope: 'grant', dailyLimit: { coins: -1 } },
    { scope: 'grant', dailyLimit: { gold: 1 } },
    { scope: 'grant', dailyLimit: { coins: 1 }, user: 'ana' },
    { scope: 'admin', dailyLimit: { coins: 1 } },
    { scope: 'admin', rights: [] },
    { scope: 'read', rights: ['money'] },
  ])('is not made from %j', async (terms) => expect((await api.post('/v1/guilds/bad/tokens', terms)).status).toBe(422));
});

describe('a granting token', () => {
  async function granting(dailyLimit) {
    const guild = await game.guild({ items: [WOOD] });
    const token = await api.token(guild.id, { scope: 'grant', dailyLimit });
    const grant = (goods, key) => api.post(`${at(guild)}/players/ana/grants`, goods, { token, key });
    return { guild, token, grant, ana: await guild.player('ana') };
  }

  it('grants each kind up to its limit, and again the next day', async () => {
    const { grant, ana } = await granting({ coins: 100, items: 3 });
    expect(verdict(await grant({ coins: 60, items: { wood: 3 } }))).toBe('200');
    for (const goods of [{ gems: 1 }, { xp: 1 }, { items: { wood: 1 } }])
      expect(verdict(await grant(goods))).toBe('409 grant_limit');
    const { details } = (await grant({ coins: 41 })).body;
    expect(details).toMatchObject({ kind: 'coins', limit: 100, left: 40 });
    expect(verdict(await grant({ coins: 40 }))).toBe('200');
    await game.advance(details.seconds - 1);
    expect(verdict(await grant({ coins: 1 }))).toBe('409 grant_limit');
    await game.advance(1);
    expect(verdict(await grant({ coins: 100 }))).toBe('200');
    expect((await ana.wallet()).coins).toBe(200);
  });

  it('loses nothing to a refusal or an outage, and gains nothing from one in the middle of a pending grant', async () => {
    const { guild, token, grant, ana } = await granting({ coins: 100, items: 1 });
    expect((await grant({ coins: 100, items: { nothing: 1 } })).body.code).toBe('unknown_item');
    game.bus.down.add('economy');
    expect((await grant({ coins: 100 })).status).toBe(503);
    await game.heal();

    game.bus.deaf.add('inventory');
    const pending = await grant({ coins: 100, items: { wood: 1 } }, 'slow');
    expect(pending.status).toBe(202);
    game.bus.down.add('economy');
    await grant({ coins: 100, items: { wood: 1 } }, 'slow');
    await game.heal();
    expect((await api.get(pending.headers.get('location'), { token })).status).toBe(200);
    expect(verdict(await grant({ coins: 1 }))).toBe('409 grant_limit');
    expect([await ana.bag(), (await api.get(`${at(guild)}/staff-log?player=ana`)).body.rows.length]).toEqual([
      { wood: 1 },
      1,
    ]);
  });

  it('counts each player of one request, and sends no other command', async () => {
    const { guild, token, ana } = await granting({ coins: 100 });
    const { body } = await api.post(
      `${at(guild)}/grants`,
      { players: ['ana', 'bea', 'ana', 'cy'], coins: 50 },
      { token },
    );
    expect(body.rows.map(({ player, status, code }) => [player, code ?? status])).toEqual([
      ['ana', 'done'],
      ['bea', 'done'],
      ['cy', 'grant_limit'],
    ]);
    const caller = { guild: guild.id, id: 'x', actor: { role: 'admin', rights: ['grant'], token: 't' } };
    expect((await game.gateway.call(economy.remove, caller, { player: ana.id, asset: 'coins', amount: 1 })).code).toBe(
      'forbidden',
    );
  });
});
