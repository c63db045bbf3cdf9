import { combat, economy, progress } from '@fragua/contracts';
import { exportWorld, importWorld } from '@fragua/gateway/worlds';
import { newId } from '@fragua/runtime';
import { TestApi, textOf, useGame } from '@fragua/testing/game';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

const settings = { language: 'en' };
const HOUR = 3600;
const YEAR = 365 * 24 * HOUR;
const asService = (guild) => ({ guild: guild.id, actor: { role: 'service' }, id: newId() });
const book = (player) => player.get(combat.profile, { player: player.id });

/** Does what the bot would, and returns the changes. */
async function deliver(guild) {
  const made = [];
  for (const { data } of await guild.events('role_due')) {
    const reply = await game.gateway.call(combat.confirmRole, asService(guild), data);
    if (reply.data.wasOwed) made.push(`${data.change} ${data.role}`);
  }
  return made;
}

describe('an income', () => {
  const incomes = [
    { key: 'crew', name: 'Crew', role_id: '1', coins: 10, interval: HOUR },
    { key: 'elder', name: 'Elder', role_id: '2', coins: 100, gems: 1 },
  ];
  async function payroll() {
    const guild = await game.guild({ settings, incomes });
    const ana = await guild.player('ana');
    return { guild, ana, collect: (...roles) => ana.say('!cobrar', { roles }) };
  }

  it('adds up over roles, pays each once in its interval, and shows in waits, history and the report', async () => {
    const { guild, ana, collect } = await payroll();
    expect(textOf(await collect('9'))).toContain('Those paid here: Crew and Elder');
    expect(textOf(await ana.say('!esperas', { roles: ['1'] }))).toContain('Income: Crew: now!');
    const replies = await Promise.all(Array.from({ length: 8 }, () => collect('1', '2')));
    expect(replies.map(({ code }) => code).sort()).toEqual([...Array(7).fill('cooldown'), undefined]);
    expect(await ana.wallet()).toMatchObject({ coins: 110, gems: 1 });
    await game.advance(HOUR - 1);
    expect((await collect('1', '2')).data).toEqual({ seconds: 1 });
    await game.advance(1);
    expect(textOf(await collect('1', '2'))).toMatch(/collected 10 coins.*Elder: you can collect it in 23 h/s);
    const { rows } = (await api.get(`/v1/guilds/${guild.id}/players/ana/waits`)).body;
    expect(rows.flatMap(({ income, seconds }) => (income ? [income.key, seconds] : []))).toEqual([
      'crew',
      HOUR,
      'elder',
      23 * HOUR,
    ]);
    expect(textOf(await ana.say('!history'))).toContain('role income');
    expect((await (await guild.admin()).get(economy.report, {})).sources).toEqual([{ cause: 'income', amount: 120 }]);
  });

  it('is neither paid again nor held up by a wrong clock', async () => {
    const { ana, collect } = await payroll();
    await collect('1');
    await game.advance(-600);
    expect((await collect('1')).code).toBe('cooldown');
    await game.advance(600 + YEAR);
    await collect('1');
    await game.advance(-YEAR);
    expect((await collect('1')).data).toEqual({ seconds: HOUR });
    await game.advance(HOUR);
    await collect('1');
    expect((await ana.wallet()).coins).toBe(30);
  });

  it("takes no player's word for their roles, and a program's only with the right to money", async () => {
    const { guild, ana } = await payroll();
    const G = `/v1/guilds/${guild.id}`;
    const token = await api.token(guild.id, { scope: 'player', user: 'ana' });
    const claim = { roles: ['2'], member: { worn: ['2'] } };
    const own = (path, body) => api.post(`${G}/${path}`, body, { token });
    expect((await own('players/ana/income', {})).body.code).toBe('roles_unknown');
    expect((await own('players/ana/income', claim)).status).toBeGreaterThanOrEqual(400);
    expect((await own('players/ana/economy/collect-for', { roles: ['2'] })).status).toBe(403);
    const editor = await guild.admin('ed', ['content']);
    expect((await editor.call(economy.collectFor, { player: ana.id, roles: ['2'] })).code).toBe('forbidden');
    expect((await ana.wallet()).coins).toBe(0);
    expect((await api.post(`${G}/players/ana/economy/collect-for`, { roles: ['2'] })).status).toBe(200);
    expect((await ana.say('!collect', { roles: ['2'] })).code).toBe('cooldown');
    expect((await ana.wallet()).coins).toBe(100);
  });
});

describe('a rank', () => {
  const ranks = [
    { key: 'page', name: 'Page', level: 2, role_id: 'page' },
    { key: 'knight', name: 'Knight', level: 10, role_id: 'knight', replacesLower: true },
  ];

  it('reaches those already past it, replaces lower ones, and goes with a reset', async () => {
    const guild = await game.guild({ settings });
    const [ana, bea, admin] = [
      await guild.player('ana', { xp: 150 }),
      await guild.player('bea', { xp: 1 }),
      await guild.admin(),
    ];
    await guild.define({ ranks });
    await game.advance(1);
    expect(await deliver(guild)).toEqual(['give page']);
    await ana.grant({ xp: 1e6 });
    expect(await deliver(guild)).toEqual(['give knight', 'take page']);
    await admin.get(progress.resetPlayer, { player: ana.id, parts: ['money'] });
    await game.advance(5);
    expect(await deliver(guild)).toEqual([]);
    await admin.get(progress.resetPlayer, { player: ana.id, parts: ['level'] });
    await game.advance(5);
    expect(await deliver(guild)).toEqual(['take knight']);
    expect([(await book(ana)).roles, (await book(bea)).owedRoles]).toEqual([[], []]);
  });

  it('that is retired leaves the time that was bought', async () => {
    const offers = [{ itemKey: 'pass', price: {}, role_id: 'page', roleSeconds: HOUR, roleOnly: true }];
    const guild = await game.guild({ settings, ranks, offers });
    const ana = await guild.player('ana');
    await ana.get(economy.buy, { offer: 'pass' });
    await deliver(guild);
    await ana.grant({ xp: 150 });
    await deliver(guild);
    expect((await book(ana)).roles).toEqual([{ role: 'page', seconds: null }]);
    await (await guild.admin()).get(combat.ranks.retire, { name: 'page' });
    await game.settle();
    await game.advance(1);
    expect((await book(ana)).roles).toEqual([{ role: 'page', seconds: HOUR - 1 }]);
    await game.advance(HOUR);
    expect(await deliver(guild)).toEqual(['take page']);
  });
});

describe("an offer's role", () => {
  const file = {
    items: [{ key: 'cape', name: 'Cape', type: 'material' }],
    offers: [
      { id: 'vip', price: { coins: 100 }, role_id: 'vip', roleOnly: true },
      { id: 'pass', price: { coins: 10 }, role_id: 'vip', roleSeconds: HOUR, roleOnly: true },
      { itemKey: 'cape', price: { coins: 1 }, role_id: 'vip' },
    ],
  };
  async function shop() {
    const guild = await game.guild({ settings });
    const imported = await importWorld(
      game.gateway,
      { ...asService(guild), actor: { role: 'admin' } },
      JSON.stringify(file),
    );
    expect(imported.status).toBe('done');
    const admin = await guild.admin();
    const undo = ({ exchange }) => admin.get(economy.undo, { exchange });
    return { guild, undo, ana: await guild.player('ana', { coins: 1000 }) };
  }

  it('for good is paid for once, however many ask at once, and goes back with an undo', async () => {
    const { guild, ana, undo } = await shop();
    expect((await exportWorld(game.gateway, guild.id)).data.offers[0]).toMatchObject(file.offers[0]);
    expect((await ana.say('!buy vip 2')).code).toBe('invalid_amount');
    const replies = await Promise.all(Array.from({ length: 5 }, () => ana.call(economy.buy, { offer: 'vip' })));
    expect(replies.map(({ code }) => code).sort()).toEqual([...Array(4).fill('role_held'), undefined]);
    expect(await deliver(guild)).toEqual(['give vip']);
    expect(textOf(await ana.say('!buy pass'))).toBe('You already have that role, so you paid nothing.');
    expect(await ana.get(economy.buy, { offer: 'cape' })).not.toHaveProperty('role');
    expect([(await ana.wallet()).coins, await ana.bag()]).toEqual([899, { cape: 1 }]);
    await undo(replies.find(({ status }) => status === 'done').data);
    expect(await deliver(guild)).toEqual(['take vip']);
    expect(textOf(await ana.say('!buy vip'))).toContain('You bought the role vip for 100 coins');
    expect((await ana.wallet()).coins).toBe(899);
  });

  it('for a time is extended by each purchase, and shortened by an undo', async () => {
    const { guild, ana, undo } = await shop();
    expect(textOf(await ana.say('!shop'))).toContain('Gives the role vip for 1 h');
    await ana.get(economy.buy, { offer: 'pass' });
    await deliver(guild);
    const second = await ana.get(economy.buy, { offer: 'pass', quantity: 3 });
    await deliver(guild);
    expect((await book(ana)).roles).toEqual([{ role: 'vip', seconds: 4 * HOUR }]);
    await undo(second);
    await game.settle();
    await game.advance(HOUR - 1);
    expect(await deliver(guild)).toEqual([]);
    await game.advance(1);
    expect(await deliver(guild)).toEqual(['take vip']);
  });

  it('that was undone while Discord was giving it is taken off again', async () => {
    const { guild, ana, undo } = await shop();
    await undo(await ana.get(economy.buy, { offer: 'pass' }));
    await game.settle();
    expect(await book(ana)).toMatchObject({ owedRoles: [], endedRoles: [] });
    await deliver(guild);
    expect(await deliver(guild)).toEqual(['take vip']);
  });
});

describe('the editors', () => {
  const pick = (admin, { view }, picked) =>
    admin.chat({ action: view.controls.flat().find(({ kind }) => kind === 'picker').action, values: { picked } });

  it('make an income, a rank and an offer of a role, with the role from a menu', async () => {
    const guild = await game.guild({ settings });
    const admin = await guild.admin();
    const make = async (command, section, values, role) => {
      const filled = await admin.submit(await admin.press(await admin.say(command), section), values);
      expect((await admin.press(await pick(admin, filled, role), 'Save')).status).toBe('done');
    };
    await make('!sueldo Night Watch', 'Pay', { incomeCoins: '1k', interval: '12 h' }, '11');
    await make('!rango Veteran', 'Base', { rankLevel: '10', replacesLower: 'sí' }, '12');
    await admin.submit(await admin.press(await admin.say('!offer-create'), 'Price'), { price: '5 coins' });
    await make('!offer-create', 'Role', { roleSeconds: '30 d', roleOnly: 'yes' }, '13');
    expect((await exportWorld(game.gateway, guild.id)).data).toMatchObject({
      incomes: [{ key: 'night_watch', role_id: '11', coins: 1000, interval: 12 * HOUR }],
      ranks: [{ name: 'Veteran', role_id: '12', level: 10, replacesLower: true }],
      offers: [{ role_id: '13', roleSeconds: 720 * HOUR, roleOnly: true }],
    });
    expect((await pick(admin, await admin.say('!income night watch'), '')).data.entry).not.toHaveProperty('role_id');
  });

  it("pick a first win's role behind a button, as an area's panel is full", async () => {
    const guild = await game.guild({ settings, areas: [{ key: 'den', name: 'Den', levels: [{ mobs: [] }] }] });
    const admin = await guild.admin();
    const picked = await pick(admin, await admin.press(await admin.say('!area-level den 1'), 'Pick a role'), '14');
    expect(picked.data.entry.levels[0].firstWin).toEqual({ role_id: '14' });
  });
});

it('refuses whole, and already in the preview, an import with a role that its editor may not give', async () => {
  const guild = await game.guild({ settings: { ...settings, moneyRole: '77' } });
  const file = JSON.stringify({
    items: [{ key: 'cape', name: 'Cape', type: 'material' }],
    ranks: [{ key: 'boss', name: 'Boss', level: 2, role_id: '77' }],
  });
  const editor = await guild.admin('ed', ['content']);
  for (const command of ['!world-diff', '!world import'])
    expect(await editor.say(`${command} ${file}`)).toMatchObject({ code: 'role_forbidden', data: { role: '77' } });
  expect((await exportWorld(game.gateway, guild.id)).data.items).toEqual([]);
  expect((await (await guild.admin('cashier', ['money'])).say(`!world-diff ${file}`)).status).toBe('done');
  expect((await (await guild.admin()).say(`!world import ${file}`)).status).toBe('done');
  expect((await editor.say(`!world import ${file}`)).status).toBe('done');
});
