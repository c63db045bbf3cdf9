import { SECRET, useBot } from '@fragua/testing/game';
import { REALM } from './realm.fixture';

const bot = useBot();
const POST = /^POST \/channels\/.*\/messages$/;
const CALLBACK = /^POST \/interactions\//;

async function payer() {
  const server = await bot.server(REALM);
  const [ana, luis] = [await server.member('Ana', { coins: 50 }), await server.member('Luis')];
  return { ana, luis, coins: async () => (await (await server.player(ana)).wallet()).coins };
}

describe.each([400, 401, 403, 404])('a reply that Discord refuses with %i', (status) => {
  it('still tells whoever typed the command, and the next command is answered in full', async () => {
    const { ana, luis, coins } = await payer();
    bot.discord.failNext(status, { route: POST });
    ana.say(`!pagar ${luis} 7`);
    const reply = await bot.discord.next();
    expect([reply.text, reply.embeds.length]).toEqual([expect.stringContaining('7 monedas'), status === 400 ? 0 : 1]);
    expect(await coins()).toBe(43);
    ana.say('!monedas');
    expect((await bot.discord.next()).embeds).toHaveLength(1);
  });

  it('is given as plain text when the second try is refused too', async () => {
    const { ana, luis } = await payer();
    bot.discord.failNext(status, { route: POST, times: status === 400 ? 1 : 2 });
    ana.say(`!pagar ${luis} 7`);
    expect(await bot.discord.next()).toMatchObject({
      embeds: [],
      pings: [],
      text: expect.stringContaining('7 monedas'),
    });
  });

  it('goes to the channel when the interaction takes nothing', async () => {
    const { ana, coins } = await payer();
    bot.discord.failNext(status, { route: CALLBACK, times: 9 });
    ana.slash('daily');
    expect((await bot.discord.nextMessage()).text).toContain(`${(await coins()) - 50} monedas`);
  });

  it('stays private, whichever way is left', async () => {
    const { ana } = await payer();
    bot.discord.failNext(status, { route: CALLBACK, times: 9 });
    ana.slash('mis-datos');
    expect(await bot.discord.nextMessage()).toMatchObject({
      attachments: [],
      text: 'Listo, pero Discord no me deja mostrarte la respuesta en privado.',
    });
  });
});

it.each([
  ['may not attach files', (guild) => guild.everyone.setPermissions('ViewChannel', 'SendMessages', 'EmbedLinks')],
  ['is refused by the channel', () => bot.discord.failNext(403, { route: /^(POST|PATCH) \/channels\//, times: 9 })],
])('answers a card played from the hand where the bot %s', async (_, hinder) => {
  const server = await bot.server(REALM);
  const ana = await server.member('Ana');
  await (await server.player(ana)).say('!duelo bot');
  ana.slash('mano');
  let hand = await bot.discord.nextEphemeral();
  const pick = (menu, text) => {
    const { options } = hand.selects.find(({ placeholder }) => placeholder.includes(menu));
    ana.select(hand, options.find(({ label }) => label.includes(text)).value, menu);
  };
  pick('Juega una carta', 'Lobo');
  hand = await bot.discord.nextEdit(hand);
  hinder(ana.guild);
  pick('Elige dónde entra', '');
  const board = await bot.discord.nextMessage();
  expect([board.answers === ana, board.text]).toEqual([true, expect.stringContaining('Ana juega Lobo')]);
  expect((await bot.discord.nextEdit(hand)).text).not.toContain('Lobo');
  expect(bot.discord.shown.filter(({ message }) => !message.ephemeral && message.text.includes(SECRET.name))).toEqual(
    [],
  );
});

it('writes out an address whose host Discord would refuse', async () => {
  const [mob] = REALM.mobs;
  const server = await bot.server({
    ...REALM,
    mobs: [{ ...mob, image: 'http://nas/topo.png' }, ...REALM.mobs.slice(1)],
  });
  (await server.member('Ana')).say(`!mob ${mob.key}`);
  const [embed] = (await bot.discord.next()).embeds;
  expect([embed.image, embed.description]).toEqual([undefined, expect.stringContaining('http://nas/topo.png')]);
});

it('offers its slash commands only where it was added to the server', () =>
  expect(bot.discord.requests.find(({ route }) => route.startsWith('PUT /applications')).body).toEqual(
    bot.discord.commands().map(() => expect.objectContaining({ integration_types: [0] })),
  ));
