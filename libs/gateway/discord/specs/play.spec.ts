import { combat } from '@fragua/contracts';
import { SECRET, useBot } from '@fragua/testing/game';
import { REALM } from './realm.fixture';

const bot = useBot();
const next = () => bot.discord.next();
const optionsOf = (message, menu) => message.selects.find(({ placeholder }) => placeholder.includes(menu)).options;

/** Picks the option whose label holds this text. */
function pick(member, message, menu, text = '') {
  return member.select(message, optionsOf(message, menu).find(({ label }) => label.includes(text)).value, menu);
}

it("takes the computer's level as an option of /duelo", async () => {
  const ana = await (await bot.server(REALM)).member('Ana');
  ana.slash('duelo', { rival: 'bot', nivel: 'hard' });
  expect((await bot.discord.nextMessage()).text).toContain('Bot (difícil)');
});

describe('a fight', () => {
  it('is one message, played to its loot by buttons and a menu, across a restart', async () => {
    const server = await bot.server(REALM);
    const ana = await server.member('Ana', { items: { tonico: 1 } });
    ana.slash('explorar', { area: 'huerto' });
    let fight = await bot.discord.nextMessage();
    const edited = async () => (fight = await bot.discord.nextEdit(fight));
    expect(fight.text).toContain('▰▰▰▰▰▰▰▰▰▰ 40/40');

    ana.click(fight, 'Objeto');
    await edited();
    pick(ana, fight, 'Usar un objeto', 'Tónico');
    await edited();
    bot.discord.expire();
    await bot.restart();
    while (fight.buttons.some(({ label }) => label.includes('Atacar'))) {
      ana.click(fight, 'Atacar');
      await edited();
    }
    expect(fight.text).toContain('Cobre');
    expect(await (await server.player(ana)).bag()).toEqual({ cobre: 1 });
  });

  it("plays one round for a double click, and none for someone else's", async () => {
    const server = await bot.server(REALM);
    const [ana, luis] = [await server.member('Ana'), await server.member('Luis')];
    ana.say('!explorar huerto');
    const fight = await next();
    for (const member of [luis, ana, ana]) member.click(fight, 'Atacar');
    await bot.discord.nextEdit(fight);
    expect([(await bot.discord.nextEphemeral()).answers, (await bot.discord.nextEphemeral()).answers]).toEqual([
      luis,
      ana,
    ]);
    const player = await server.player(ana);
    expect((await player.get(combat.profile, { player: player.id })).fight).toMatchObject({ round: 1 });
  });
});

it('confirms a mutation by button, once', async () => {
  const server = await bot.server(REALM);
  const ana = await server.member('Ana', { coins: 20, items: { cobre: 2 } });
  ana.say('!mutar cobre');
  const quote = await next();
  ana.click(quote, quote.buttons[0].label);
  ana.click(quote, quote.buttons[0].label);
  await bot.discord.nextEdit(quote);
  await bot.discord.nextEphemeral();
  expect(await (await server.player(ana)).bag()).toEqual({ cobre: 1, olla: 1 });
});

describe('a duel', () => {
  async function duel() {
    const server = await bot.server(REALM);
    const [ana, luis] = [await server.member('Ana'), await server.member('Luis')];
    ana.slash('duelo', { rival: `${luis}` });
    const challenge = await bot.discord.nextMessage();
    expect(challenge.pings).toEqual([luis.id]);
    luis.click(challenge, 'Aceptar');
    const board = await bot.discord.nextEdit(challenge);
    const { active } = (await (await server.player(ana)).say('!tablero')).data;
    const [first, second] = active === ana.id ? [ana, luis] : [luis, ana];
    // Whoever did not just click is called: by the notice of their turn, or to the edited challenge.
    expect((await next()).pings).toEqual([ana.id]);
    return { server, first, second, board };
  }

  const inPublic = () =>
    JSON.stringify(
      bot.discord.shown.flatMap(({ message }) => (message.ephemeral ? [] : [message.text, message.components])),
    );

  it('is played to its end by menus, on one public board and a private hand', async () => {
    const { first, second, ...opening } = await duel();
    let { board } = opening;
    second.click(board, 'Actualizar');
    board = await bot.discord.nextEdit(board);
    const pictures = new Set();
    const edited = async () => {
      board = await bot.discord.nextEdit(board);
      expect(board.attachments.map(({ data }) => data.subarray(1, 4).toString())).toEqual(['PNG']);
      pictures.add(board.attachments[0].data.toString('base64'));
    };

    first.click(board, 'Mano');
    let hand = await bot.discord.nextEphemeral();
    expect(hand.text).toContain(SECRET.name);
    pick(first, hand, 'Juega una carta', 'Lobo');
    hand = await bot.discord.nextEdit(hand);
    pick(first, hand, 'Elige dónde entra', 'B6');
    await edited();
    expect(board.text).toContain('Lobo');
    hand = await bot.discord.nextEdit(hand);
    expect(hand.embeds[0].fields.map(({ name }) => name)).not.toContain('Lobo');

    pick(first, board, 'Elige una unidad', 'Reina');
    await edited();
    pick(first, board, 'Mueve C7', 'C4');
    await edited();
    second.click(board, 'Pasar');
    await bot.discord.nextEphemeral();
    first.click(board, 'Pasar');
    await edited();

    pick(second, board, 'Elige una unidad', 'Reina');
    await edited();
    pick(second, board, 'Mueve C1', 'C3');
    await edited();
    for (let [striker, other] = [second, first]; ; [striker, other] = [other, striker]) {
      pick(striker, board, 'Ataca', 'Reina');
      await edited();
      if (!board.buttons.some(({ label }) => label === 'Pasar')) break;
      striker.click(board, 'Pasar');
      await edited();
    }
    await bot.logOut();
    // Both were watching throughout: all else is the hand keeping up.
    expect(bot.discord.unread.splice(0).filter(({ message }) => message.id !== hand.id)).toEqual([]);
    expect(board.buttons.map(({ label }) => label)).toEqual(['Ver la repetición']);
    expect(pictures.size).toBeGreaterThan(10);
    expect(inPublic()).not.toContain(SECRET.name);
  });

  it('shows a hand after a typed command behind a button, to its player alone', async () => {
    const { first, second } = await duel();
    first.say('!mano');
    const door = await bot.discord.nextMessage();
    second.click(door, 'Ver en privado');
    expect((await bot.discord.nextEphemeral()).text).not.toContain(SECRET.name);
    first.click(door, 'Ver en privado');
    expect((await bot.discord.nextEphemeral()).text).toContain(SECRET.name);
    expect(inPublic()).not.toContain(SECRET.name);
  });

  it('keeps a hand private after a defer, and when its token has died', async () => {
    const { first, board } = await duel();
    for (const dies of [false, true]) {
      const release = bot.hold('match');
      await Promise.all([first.slash('mano'), first.click(board, 'Mano')].map((act) => bot.deferred(act)));
      if (dies) bot.discord.expire();
      release();
      for (const reply of [await next(), await next()]) {
        expect([reply.ephemeral, reply.text.includes(SECRET.name)]).toEqual([!dies, !dies]);
      }
    }
    expect(inPublic()).not.toContain(SECRET.name);
  });

  it('posts the board anew for a move from the hand if it was in another channel, and ends by a private confirmation', async () => {
    const { server, first, second, board } = await duel();
    first.channel = server.discord.addChannel('arena');
    first.slash('mano');
    const hand = await bot.discord.nextEphemeral();
    pick(first, hand, 'Juega una carta', 'Dardo');
    pick(first, await bot.discord.nextEdit(hand), 'Elige el objetivo', 'C1');
    expect(await bot.discord.nextMessage()).toMatchObject({
      channel: first.channel,
      text: expect.stringContaining('Dardo'),
    });
    await bot.discord.nextEdit(hand);

    second.click(board, 'Rendirse');
    const question = await bot.discord.nextEphemeral();
    second.click(question, 'me rindo');
    expect((await bot.discord.nextEdit(board)).selects).toEqual([]);
    expect((await bot.discord.nextEdit(question)).buttons).toEqual([]);
    expect((await bot.discord.nextMessage()).pings).toEqual([first.id]);
  });
});
