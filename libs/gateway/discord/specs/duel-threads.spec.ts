import { Random } from '@fragua/kernel';
import { useBot } from '@fragua/testing/game';
import { sql } from 'kysely';
import { Painter } from '../src/render/painter';
import { REALM } from './realm.fixture';

const bot = useBot();
const { game } = bot;

beforeAll(() => {
  jest.spyOn(Painter.prototype, 'png').mockResolvedValue(Buffer.from('picture'));
  // The challenger goes first.
  jest.spyOn(Random.prototype, 'chance').mockReturnValue(true);
});

async function challenged(prepare = (_guild) => undefined, settings = {}) {
  const server = await bot.server({ ...REALM, settings });
  server.discord.botRole.setPermissions('CreatePublicThreads', 'SendMessagesInThreads');
  const [ana, luis] = [await server.member('Ana', { items: { mena: 1 } }), await server.member('Luis')];
  ana.channel = prepare(server.discord) ?? ana.channel;
  ana.slash('duelo', { rival: `${luis}` });
  return { server, ana, luis, challenge: await bot.discord.nextMessage() };
}

async function duel(settings = {}) {
  const { server, ana, luis, challenge } = await challenged(undefined, settings);
  luis.click(challenge, 'Aceptar');
  const pointer = await bot.discord.nextEdit(challenge);
  const [board, call] = [await bot.discord.nextMessage(), await bot.discord.nextMessage()];
  const [thread] = server.discord.threads;
  const pass = async (member) => {
    await game.advance(1);
    member.click(bot.discord.current(board), 'Pasar');
    await bot.discord.nextEdit(board);
  };
  return { server, ana, luis, pointer, board, call, thread, pass };
}

/** Waits for the bot's own record, of which Discord sees nothing. */
async function untilDeliveries({ game: { id } }, waiting, ended, kind = 'reminder') {
  const query = sql`select count(due)::int as waiting, (count(*) - count(due))::int as ended
    from gateway.discord_deliveries where guild = ${id} and kind = ${kind}`;
  for (;;) {
    const [row] = (await query.execute(game.database)).rows;
    if (row.waiting === waiting && row.ended === ended) return;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

describe("a duel's thread", () => {
  it('hangs from the challenge, takes the notices across a restart, and is archived after the last of them', async () => {
    const { server, ana, luis, pointer, board, call, thread } = await duel({ turnSeconds: 100 });
    await server.game.define({ settings: { noticeChannel: server.discord.addChannel('avisos').id } });
    expect(thread).toMatchObject({ id: pointer.id, name: '⚔️ Ana contra Luis', archived: false });
    expect([pointer.buttons, pointer.text]).toEqual([[], expect.stringContaining('hilo')]);
    expect([board.channel === thread, call.channel === thread, call.pings]).toEqual([true, true, [ana.id]]);

    await bot.restart();
    for (let turn = 0; turn < 3; turn++) {
      await game.advance(100);
      const told = [await bot.discord.nextMessage(), await bot.discord.nextMessage()];
      expect(told.map(({ channel }) => channel.id)).toEqual([thread.id, thread.id]);
    }
    expect(thread.archived).toBe(false);
    await game.advance(60);
    const outcome = await bot.discord.nextEdit(pointer);
    await bot.discord.until('the archiving', () => thread.archived);
    expect(outcome.text).toContain('Gana Luis');
    luis.click(outcome, 'repetición');
    expect((await bot.discord.next()).text).toContain('Paso 1 de');
  });

  it('is started for a typed duel with the computer, once though the answer is lost, and gets no other notice', async () => {
    const server = await bot.server(REALM);
    server.discord.botRole.setPermissions('CreatePublicThreads', 'SendMessagesInThreads');
    const ana = await server.member('Ana', { items: { mena: 1 } });
    bot.discord.failNext(502, { route: /threads$/, afterActing: true });
    ana.say('!duelo bot');
    const [pointer, board] = [await bot.discord.nextMessage(), await bot.discord.nextMessage()];
    expect([board.channel.id, server.discord.threads.length]).toEqual([pointer.id, 1]);

    ana.channel = board.channel;
    ana.say('!fundir mena');
    expect((await bot.discord.nextMessage()).channel.id).toBe(pointer.id);
    await game.advance(20);
    expect((await bot.discord.nextMessage()).channel.id).toBe(server.discord.channel.id);
  });

  it('stays open for a duel that follows in it, until that one ends', async () => {
    const { server, ana, pointer, thread } = await duel();
    ana.channel = thread;
    const say = async (text, answer) => {
      ana.say(text);
      await bot.discord.nextSaying(answer);
    };
    await say('!rendirse', /Gana Luis/);
    await say('!duelo bot', /Le toca a Ana/);
    await game.advance(60);
    await untilDeliveries(server, 0, 1, 'closing');
    expect(thread.archived).toBe(false);
    await say('!rendirse', /Gana Bot/);
    await game.advance(60);
    expect((await bot.discord.nextEdit(pointer)).text).toContain('Gana Bot');
    await bot.discord.until('the archiving', () => thread.archived);
  });

  it.each([
    ['may not start one', (guild) => guild.botRole.setPermissions('SendMessagesInThreads'), 0],
    ['could not write in it', (guild) => guild.botRole.setPermissions('CreatePublicThreads'), 0],
    ['is in a thread already', (guild) => guild.addThread('charla', guild.addMember('Eva')), 0],
    ['is refused one', () => bot.discord.failNext(403, { route: /threads$/ }), 1],
  ])('is done without where the bot %s', async (_, hinder, tries) => {
    const { luis, challenge } = await challenged(hinder);
    luis.click(challenge, 'Aceptar');
    if (tries > 0) await bot.discord.nextEdit(challenge);
    expect((await bot.discord.nextEdit(challenge)).text).toContain('Le toca a Ana');
    expect((await bot.discord.nextMessage()).channel.id).toBe(challenge.channel.id);
    expect(bot.discord.requests.filter(({ route }) => route.endsWith('/threads'))).toHaveLength(tries);
  });

  it.each([
    ['archived', (thread) => thread.set({ archived: true }), true],
    ['locked', (thread) => thread.set({ archived: true, locked: true }), false],
    ['deleted', (thread) => thread.guild.removeThread(thread), false],
  ])('loses no notice when it is %s', async (_, close, reopens) => {
    const { server, thread } = await duel();
    close(thread);
    await game.advance(300);
    const told = [await bot.discord.nextMessage(), await bot.discord.nextMessage()];
    const { id } = reopens ? thread : server.discord.channel;
    expect(told.map(({ channel }) => channel.id)).toEqual([id, id]);
  });
});

describe('someone who has just acted', () => {
  it.each([
    [300, 45, '4 min 15 s'],
    [30, 10, '20 s'],
  ])('is pinged for a turn of %i s only after %i s of doing nothing', async (turnSeconds, wait, left) => {
    const { server, ana, pass } = await duel({ turnSeconds });
    await pass(ana);
    await untilDeliveries(server, 1, 0);
    expect(bot.discord.unread).toEqual([]);
    await game.advance(wait);
    const call = await bot.discord.nextMessage();
    expect([call.pings.length, call.text]).toEqual([1, expect.stringContaining(`Luis, te toca`)]);
    expect(call.text).toContain(`Tienes ${left}`);
  });

  it('is not pinged later if they have moved elsewhere, and is told without a ping of a turn passed there', async () => {
    const { server, ana, luis, pass } = await duel();
    await pass(ana);
    await untilDeliveries(server, 1, 0);
    await game.advance(5);
    await (await server.player(luis)).say('!pasar');
    expect(await bot.discord.nextMessage()).toMatchObject({ pings: [], text: expect.stringContaining('Ana, te toca') });
    await (await server.player(ana)).say('!mover C7 C6');
    await game.advance(45);
    await untilDeliveries(server, 0, 2);
  });

  it('is pinged at once when that was long ago', async () => {
    const { ana, luis, pass } = await duel();
    await game.advance(90);
    await pass(ana);
    expect((await bot.discord.nextMessage()).pings).toEqual([luis.id]);
  });
});

it('keeps an open hand up to date, and plays on when its token has died', async () => {
  const { ana, luis, board, pass } = await duel();
  luis.click(board, 'Mano');
  const hand = await bot.discord.nextEphemeral();
  expect(hand.selects).toEqual([]);
  await pass(ana);
  expect((await bot.discord.nextEdit(hand)).selects[1].options.map(({ label }) => label)).toContain('Lobo en C2');
  bot.discord.expire();
  await pass(luis);
  await pass(ana);
});
