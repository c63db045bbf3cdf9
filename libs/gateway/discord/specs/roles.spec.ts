import { combat, economy, inventory, progress } from '@fragua/contracts';
import { erase } from '@fragua/gateway/core';
import { dump, useBot } from '@fragua/testing/game';

const bot = useBot();
const { game } = bot;
const WORLD = { mobs: [{ key: 'topo', name: 'Topo', tier: 1, base: { hp: 1, attack: 1 } }] };
const said = async (member, text) => (member.say(text), (await bot.discord.next()).text);
const pass = (role, more = {}) => ({
  itemKey: 'pase',
  price: { coins: 10 },
  role_id: role.id,
  roleOnly: true,
  ...more,
});

async function untilSettled(player) {
  for (;;) {
    const { owedRoles, endedRoles } = await player.get(combat.profile, { player: player.id });
    if (owedRoles.length + endedRoles.length === 0) return;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

it("pays by the roles that Discord shows, also the boosters' and everyone's, and asks it for the page", async () => {
  const server = await bot.server(WORLD);
  const role = server.discord.addRole('Booster', { managed: true });
  const ana = await server.member('Ana');
  await said(ana, '!monedas');
  const incomes = [
    { key: 'todos', name: 'Todos', role_id: server.discord.id, coins: 1 },
    { key: 'mejora', name: 'Mejora', role_id: role.id, coins: 50 },
  ];
  await (
    await server.game.admin()
  ).get(economy.incomes.define, { edits: incomes.map((definition) => ({ definition })) });
  expect(await said(ana, '!cobrar')).toContain('Has cobrado 1 moneda');
  const player = await server.player(ana);
  expect((await player.call(economy.collect, {})).code).toBe('cooldown');
  ana.addRole(role);
  await game.advance(5);
  expect((await player.get(economy.collect, {})).goods).toEqual([{ asset: 'coins', quantity: 50 }]);
});

it('sells a role only while the bot can give it, and an erasure takes a timed one off', async () => {
  const server = await bot.server(WORLD);
  const role = server.discord.addRole('VIP', { aboveBot: true });
  await server.game.define({ offers: [pass(role, { roleSeconds: 3600 })] });
  const ana = await server.member('Ana', { coins: 10 });
  expect(await said(ana, '!comprar pase')).toContain('no te he cobrado nada');
  role.moveTo(1);
  expect(await said(ana, '!tienda')).toContain('Da el rol VIP durante 1 h');
  ana.say('!comprar pase');
  const heard = [await bot.discord.next(), await bot.discord.next()].map(({ text }) => text).join();
  expect(heard).toContain('Ya tienes el rol VIP');
  expect(ana.roles.has(role)).toBe(true);
  await untilSettled(await server.player(ana));

  await erase(game.gateway, server.game.id, { user: ana.id });
  await bot.discord.until('the removal', () => !ana.roles.has(role));
  await bot.logOut();
  expect(JSON.stringify(await dump(game.database))).not.toContain(ana.id);
});

it('gives a new rank without a word to those past it, and takes it back when it is retired', async () => {
  const server = await bot.server(WORLD);
  const role = server.discord.addRole('Veterana');
  const ana = await server.member('Ana', { xp: 1000 });
  await game.settle();
  await server.game.define({ ranks: [{ key: 'vet', name: 'Vet', level: 2, role_id: role.id }] });
  await game.settle();
  await game.advance(1);
  await bot.discord.until('the role', () => ana.roles.has(role));
  await untilSettled(await server.player(ana));
  await (await server.game.admin()).get(combat.ranks.retire, { name: 'vet' });
  await game.settle();
  await game.advance(1);
  await bot.discord.until('the removal', () => !ana.roles.has(role));
});

it('lets an editor name only the roles that they could give, by any route', async () => {
  const server = await bot.server(WORLD);
  const add = (name, options) => server.discord.addRole(name, options);
  const [plain, high, staff, own] = [
    add('Llano'),
    add('Alto'),
    add('Staff'),
    add('Editor', { permissions: ['ManageRoles'] }),
  ];
  const [managed, powerful] = [add('Booster', { managed: true }), add('Mod', { permissions: ['KickMembers'] })];
  own.moveTo(5);
  high.moveTo(6);
  await server.game.define({ settings: { moneyRole: staff.id } });
  const member = await server.member('Eda');
  await said(member, '!monedas');
  const [editor, owner] = [await server.game.admin(member.id, ['content', 'money']), await server.game.admin()];
  const offer = async (who, role, more) =>
    (await who.call(economy.offers.define, { edits: [{ definition: pass(role, more) }] })).details?.reason;

  expect(await offer(editor, plain)).toBe('beyond_editor');
  member.addRole(own);
  await game.advance(5);
  const reasons = [];
  for (const role of [high, staff, managed, powerful, server.discord.everyone]) reasons.push(await offer(editor, role));
  expect(reasons).toEqual(['beyond_editor', 'staff', 'managed', 'powerful', 'managed']);
  const medal = { key: 'm', name: 'M', type: 'consumable', metadata: { effect: 'role', role_id: managed.id } };
  expect((await owner.call(inventory.items.define, { edits: [{ definition: medal }] })).code).toBe('role_forbidden');
  const prizes = [{ board: 'xp', place: 1, rewards: { role_id: high.id } }];
  expect((await editor.call(progress.startSeason, { name: 'Uno', prizes })).code).toBe('role_forbidden');

  expect(await offer(owner, high)).toBeUndefined();
  expect(await offer(editor, high, { stock: 3 })).toBeUndefined();
  expect(await offer(editor, plain)).toBeUndefined();
  expect((await editor.call(economy.offers.revert, { name: 'pase', revision: 1 })).code).toBe('role_forbidden');
});
