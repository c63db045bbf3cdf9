import { combat, inventory, rewardEarned } from '@fragua/contracts';
import { exportWorld, importWorld, saveDefinition } from '@fragua/gateway/worlds';
import { newId, publishEntry, SqlEventLog } from '@fragua/runtime';
import { textOf, useBot } from '@fragua/testing/game';

const bot = useBot();
const { game } = bot;
/** Enough for the bot not to offer its starter world. */
const WORLD = { mobs: [{ key: 'topo', name: 'Topo', tier: 1, base: { hp: 1, attack: 1 } }] };
const next = () => bot.discord.next();
const said = (member, text) => (member.say(text), next());
const medal = (role, more = {}, key = 'medalla') => ({
  key,
  name: key,
  type: 'consumable',
  metadata: { effect: 'role', role_id: role.id, ...more },
});
const asAdmin = ({ game: guild }) => ({ guild: guild.id, actor: { role: 'admin' }, id: newId() });

async function untilProfile(player, holds) {
  while (!holds(await player.get(combat.profile, { player: player.id })))
    await new Promise((resolve) => setTimeout(resolve, 10));
}

describe('a role', () => {
  async function club(options = {}) {
    const server = await bot.server(WORLD);
    const role = server.discord.addRole('VIP', options);
    await server.game.define({ items: [medal(role, { duration: 3600 }, 'pase'), medal(role)] });
    const ana = await server.member('Ana', { items: { pase: 3, medalla: 2 } });
    const player = await server.player(ana);
    const settled = () =>
      untilProfile(player, ({ owedRoles, endedRoles }) => owedRoles.length + endedRoles.length === 0);
    const use = async (item) => {
      const { text } = await said(ana, `!usar ${item}`);
      await settled();
      return text;
    };
    return { server, role, ana, player, use, settled };
  }

  it('with a duration ends, later by as much again after a second item, and can be earned anew', async () => {
    const { role, ana, use, settled } = await club();
    expect(await use('pase')).toContain('durante 1 h');
    await game.advance(1800);
    await use('pase');
    await game.advance(5399);
    expect((await said(ana, '!perfil')).text).toContain('VIP: quedan 1 s');
    expect(ana.roles.has(role)).toBe(true);
    await game.advance(1);
    expect((await next()).text).toContain('Se acabó tu tiempo con el rol VIP');
    expect(ana.roles.has(role)).toBe(false);
    await settled();
    await use('pase');
    expect(ana.roles.has(role)).toBe(true);
  });

  it('that is held for good keeps any further item in the bag, until somebody takes the role away', async () => {
    const { role, ana, player, use } = await club();
    await use('pase');
    await use('medalla');
    await game.advance(7200);
    for (const item of ['pase', 'medalla']) expect(await use(item)).toContain('ya tienes ese rol');
    expect((await player.say('!usar medalla')).data.reason).toBe('role_held');
    expect([ana.roles.has(role), await player.bag()]).toEqual([true, { pase: 2, medalla: 1 }]);
    ana.removeRole(role);
    await use('pase');
    expect((await player.get(combat.profile, { player: player.id })).roles).toEqual([{ role: role.id, seconds: 3600 }]);
  });

  it('that an admin gave is not put on a timer', async () => {
    const { role, ana, use } = await club();
    ana.addRole(role);
    expect(await use('pase')).toContain('ya tienes ese rol');
  });

  it.each(['MentionEveryone', 'ManageThreads', 'ManageNicknames'])(
    'with %s waits, and loses no time',
    async (power) => {
      const { role, ana, player, settled } = await club({ permissions: [power] });
      await said(ana, '!usar pase');
      expect((await next()).text).toContain('poderes de moderación');
      await game.advance(7200);
      expect(ana.roles.has(role)).toBe(false);
      role.setPermissions();
      while (!ana.roles.has(role)) await game.advance(1).then(() => new Promise((resolve) => setTimeout(resolve, 50)));
      expect((await next()).text).toContain('Ya tienes el rol VIP');
      await settled();
      expect((await player.get(combat.profile, { player: player.id })).roles[0].seconds).toBeGreaterThan(3590);
    },
  );

  it('in a reward is announced until it is granted', async () => {
    const { server, role, ana, player, settled } = await club();
    await said(ana, '!monedas');
    await bot.logOut();
    const log = await SqlEventLog.open(game.database, 'combat');
    const data = { player: player.id, for: 'first_win', key: 'a', name: 'A', goods: [], title: null };
    const event = { type: rewardEarned.name, version: 1, guild: server.game.id, at: game.clock.now() };
    for (const id of [null, role.id, role.id])
      await log.append(game.database, { ...event, id: newId(), data: { ...data, role: id } });
    await publishEntry(game.bus, {
      ...event,
      id: newId(),
      data: { ...data, role: null },
      source: 'combat',
      position: 99,
    });
    await untilProfile(player, ({ owedRoles }) => owedRoles.length > 0);
    await game.advance(30);
    expect((await server.game.events('role_due')).map(({ data }) => [data.change, data.attempt])).toEqual([
      ['give', 1],
      ['give', 2],
    ]);
    await bot.logIn();
    await bot.discord.until('the role', () => ana.roles.has(role));
    await settled();
    while (!(await next()).text.includes('Ya tienes el rol VIP'));
    await game.advance(86_400);
    expect(await server.game.events('role_due')).toHaveLength(2);
  });

  it('that is managed is refused by an import, the page and the editor, in any kind of content', async () => {
    const server = await bot.server(WORLD);
    const role = server.discord.addRole('Booster', { managed: true });
    const world = {
      items: [medal(role)],
      areas: [{ key: 'a', name: 'A', levels: [{ mobs: [], firstWin: { role_id: role.id } }] }],
      quests: [
        { key: 'q', name: 'Q', type: 'story', goals: [{ do: 'daily', count: 1 }], rewards: { role_id: role.id } },
      ],
    };
    const { details } = await importWorld(game.gateway, asAdmin(server), JSON.stringify(world));
    expect(details.errors.map(({ code, path }) => `${code} ${path}`).sort()).toEqual([
      'managed_role areas[0].levels[0].firstWin.role_id',
      'managed_role items[0].metadata.role_id',
      'managed_role quests[0].rewards.role_id',
    ]);
    const saved = await saveDefinition(
      game.gateway,
      asAdmin(server),
      { section: 'items', definition: medal(role) },
      'es',
    );
    expect(saved.details.errors[0].message).toContain('el rol "Booster" es de un bot');

    const admin = await server.game.admin();
    const form = await admin.press(await admin.say('!item-crear Medalla'), 'Efecto');
    expect(textOf(await admin.submit(form, { effect: 'rol', role_id: `${role}` }))).toContain('nadie puede darlo');
    expect((await admin.get(inventory.items.list, {})).total).toBe(0);
  });
});

describe("another server's export", () => {
  async function furnished() {
    const server = await bot.server(WORLD);
    const [role, channel] = [server.discord.addRole('Staff'), server.discord.addChannel('logs')];
    await server.game.define({ settings: { staffRole: role.id, noticeChannel: channel.id }, items: [medal(role)] });
    return { ...server, role, channel };
  }
  const exported = async ({ game: guild }) => (await exportWorld(game.gateway, guild.id)).data;
  const imported = async (server, world) => {
    const { data } = await importWorld(game.gateway, asAdmin(server), JSON.stringify(world));
    return data.warnings.filter(({ code }) => code === 'other_server').map(({ path }) => path);
  };

  it.each([
    ['names its guild, and no bot is logged in', (world) => bot.logOut().then(() => world)],
    ['does not, and the bot knows the server', (world) => ({ ...world, exportedFrom: undefined })],
  ])('leaves its roles and channels out when it %s', async (_, prepare) => {
    const [from, to] = [await furnished(), await furnished()];
    await from.game.define({ settings: { dailyCoins: 7 }, items: [medal(from.role, {}, 'otra')] });
    expect(await imported(to, await prepare(await exported(from)))).toEqual([
      'settings.staffRole',
      'settings.noticeChannel',
      'items[0].metadata.role_id',
      'items[1].metadata.role_id',
    ]);
    const { settings, items } = await exported(to);
    expect(settings).toMatchObject({ dailyCoins: 7, staffRole: to.role.id, noticeChannel: to.channel.id });
    expect(items.map(({ metadata }) => metadata.role_id)).toEqual([to.role.id, null]);
  });

  it("clears neither, though a file written by hand does, and the guild's own export brings them back", async () => {
    const server = await furnished();
    const own = JSON.parse((await (await server.game.admin()).say('!mundo exportar')).view.file.content);
    expect(await imported(server, await exported(await bot.server(WORLD)))).toHaveLength(2);
    expect((await exported(server)).settings.staffRole).toBe(server.role.id);
    expect(await imported(server, { settings: { staffRole: null } })).toEqual([]);
    expect((await exported(server)).settings.staffRole).toBeNull();
    expect([own.exportedFrom, await imported(server, own)]).toEqual([server.game.id, []]);
    expect((await exported(server)).settings.staffRole).toBe(server.role.id);
  });
});

it('shows the notice channel and the staff role by name, and takes those names back', async () => {
  const server = await bot.server(WORLD);
  const [jefa, logs] = [server.admin(), server.discord.addChannel('logs')];
  const staff = server.discord.addRole('Guardia Real');
  expect((await said(jefa, `!config noticeChannel ${logs}`)).text).toContain(': #logs');
  expect((await said(jefa, '!config staffRole @Guardia Real')).text).toContain(': @Guardia Real');
  expect(await game.gateway.settings.of(server.game.id)).toMatchObject({ staffRole: staff.id, noticeChannel: logs.id });
});

describe('a member who left', () => {
  async function leaving() {
    const server = await bot.server(WORLD);
    const [ana, luis] = [
      await server.member('Ana', { coins: 90, xp: 9 }),
      await server.member('Luis', { coins: 20, xp: 1 }),
    ];
    for (const member of [ana, luis]) await said(member, '!monedas');
    server.discord.removeMember(ana);
    return { server, ana, luis };
  }

  it('is reached by staff, by mention or id, and by no player', async () => {
    const { server, ana, luis } = await leaving();
    const jefa = server.admin();
    await server.game.player(jefa.id, { coins: 5 });
    for (const named of [`${ana}`, ana.id]) await said(jefa, `!quitar ${named} 10 monedas`);
    expect((await said(jefa, `!historial ${ana}`)).text).toContain('10 monedas');
    for (const payer of [luis, jefa]) await said(payer, `!pagar ${ana} 5`);
    await said(jefa, '!otorgar 123456789012345678 5');
    expect((await (await server.player(ana)).wallet()).coins).toBe(70);
    expect(await game.gateway.people.known(server.game.id, '123456789012345678')).toBeUndefined();
  });

  it.each([
    ['speaks', (ana) => said(ana, '!monedas')],
    ['is found there again', () => game.advance(600)],
  ])('is off the boards until she %s', async (_, comeBack) => {
    const { server, ana, luis } = await leaving();
    const first = async (board) => /🥇 (\w+)/u.exec((await said(luis, `!top ${board}`)).text)[1];
    // The bot waits for Discord only so long, so the first board may come before the answer.
    while ((await first('')) !== 'Luis');
    expect(await first('nivel')).toBe('Luis');
    await comeBack(server.discord.addMember('Ana', { id: ana.id }));
    while ((await first('')) !== 'Ana');
  });
});
