import { useBot } from '@fragua/testing/game';

const bot = useBot();
const { game } = bot;
/** Enough for the bot not to offer its starter world. */
const WORLD = { mobs: [{ key: 'topo', name: 'Topo', tier: 1, base: { hp: 1, attack: 1 } }] };
const next = () => bot.discord.next();
const said = (member, text) => (member.say(text), next());
const settingsOf = (server) => game.gateway.settings.of(server.game.id);

async function tavern() {
  const server = await bot.server(WORLD);
  server.discord.botRole.setPermissions('SendMessagesInThreads');
  const play = server.discord.addChannel('juego');
  await server.game.define({ settings: { playChannels: [play.id] } });
  return { server, play, ana: await server.member('Ana') };
}

it('outside the channels for play, a typed command is not run and its player is told once in a while', async () => {
  const { server, play, ana } = await tavern();
  const hint = await said(ana, '!daily');
  expect([hint.text, hint.pings]).toEqual([`${ana} Aquí no se juega. Ve a ${play}.`, []]);
  ana.say('!daily');
  ana.say('!tienda');
  expect((await said(ana, '!privacidad')).text).not.toContain('Aquí no se juega');
  await game.advance(600);
  expect((await said(ana, '!daily')).text).toContain('Aquí no se juega');
  expect((await (await server.player(ana)).wallet()).coins).toBe(0);
  ana.channel = server.discord.addThread('hilo', ana, play);
  expect((await said(ana, '!daily')).text).toContain('100 monedas');
});

it('a crowd gets three hints a minute, a slash command a private one, and staff work anywhere', async () => {
  const { server, ana } = await tavern();
  for (const name of ['Bea', 'Ciro', 'Dani']) await said(await server.member(name), '!daily');
  ana.say('!daily');
  ana.slash('daily');
  expect(await next()).toMatchObject({ ephemeral: true, text: expect.stringContaining('#juego') });
  expect((await said(server.admin(), '!config canales_juego')).text).toContain('#juego');
});

it('play is open everywhere once no channel for it is left', async () => {
  const server = await bot.server({ ...WORLD, settings: { playChannels: ['123456789012345678'] } });
  expect((await said(await server.member('Ana'), '!daily')).text).toContain('100 monedas');
});

it('chatting pays only in the chosen channels and their threads', async () => {
  const server = await bot.server(WORLD);
  const paid = server.discord.addChannel('charla');
  await server.game.define({ settings: { chatCoins: 3, chatCoinChannels: [paid.id] } });
  const [ana, bea] = [await server.member('Ana'), await server.member('Bea')];
  bea.channel = server.discord.addThread('hilo', bea, paid);
  ana.say('hola');
  bea.say('hola');
  await said(ana, '!ayuda');
  await bot.logOut();
  const coins = async (member) => (await (await server.player(member)).wallet()).coins;
  expect([await coins(ana), await coins(bea)]).toEqual([0, 3]);
});

it("roles and channels are picked from Discord's own menus, and cleared by emptying them", async () => {
  const { server, play } = await tavern();
  const [jefa, role, other] = [server.admin(), server.discord.addRole('Mods'), server.discord.addChannel('más')];
  jefa.select(await said(jefa, '!config rol_dinero'), [role]);
  const saved = await next();
  expect(saved.text).toContain('@Mods');
  jefa.select(await said(jefa, '!asistente canales'), [play, other], 'comandos de los jugadores');
  await next();
  expect(await settingsOf(server)).toMatchObject({ moneyRole: role.id, playChannels: [play.id, other.id] });
  jefa.select(saved, []);
  await next();
  expect((await settingsOf(server)).moneyRole).toBeNull();
});

it('a new server is offered the guide, whose every step Discord takes', async () => {
  const server = await bot.server();
  const [welcome, jefa] = [await next(), server.admin()];
  (await server.member('Ana')).click(welcome, 'Preparar');
  expect((await next()).ephemeral).toBe(true);
  jefa.click(welcome, 'Preparar');
  let shown = await next();
  for (const step of ['Zona horaria', 'Canales', 'Protecciones', 'El mundo', 'Staff', 'Temas', 'Monedas y gemas']) {
    jefa.select(shown, step, 'Ir a otro paso');
    shown = await next();
    expect(shown.text).toContain(step);
  }
});
