import { useBot } from '@fragua/testing/game';
import { sql } from 'kysely';
import { REALM } from './realm.fixture';

const bot = useBot();
const { game } = bot;

const wall = { key: 'muro', name: 'Muro', tier: 1, base: { hp: 1, attack: 0, defense: 1000 } };
const raids = [{ key: 'asedio', name: 'Asedio', mob: 'muro', hp: 20, cooldown: 0, pool: { coins: 100 } }];

/** Waits until the bot has read of every event and shown what was due, and so many refreshes wait for their time. */
async function untilWaiting(guild, count) {
  await game.settle();
  const query = sql`select
    (select count(*)::int from gateway.discord_deliveries where guild = ${guild} and due is not null) as waiting,
    (select count(*)::int from gateway.discord_deliveries where guild = ${guild} and due > ${game.clock.now() + 5000}) as busy`;
  for (;;) {
    const [{ waiting, busy }] = (await query.execute(game.database)).rows;
    if (waiting === count && busy === 0) return;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}

async function begin() {
  const server = await bot.server({ ...REALM, mobs: [...REALM.mobs, wall], raids });
  const [jefa, ana, luis] = [server.admin(), await server.member('Ana'), await server.member('Luis')];
  jefa.channel = server.discord.addChannel('frente');
  jefa.slash('incursion iniciar', { incursión: 'asedio' });
  await bot.discord.nextSaying(/Empieza la incursión/);
  const board = await bot.discord.nextSaying(/Todos contra Muro/);
  await untilWaiting(server.game.id, 0);
  const attack = async (member, message = board) => {
    member.click(message, 'Atacar');
    expect((await bot.discord.nextEphemeral()).text).toContain('Haces 5 de daño');
  };
  const afterPace = async () => {
    await untilWaiting(server.game.id, 1);
    await game.advance(5);
  };
  return { server, jefa, ana, luis, board, attack, afterPace };
}

it('is one message, edited at most every 5 s, also over a restart', async () => {
  const { server, jefa, ana, luis, board, attack, afterPace } = await begin();
  expect(board).toMatchObject({ channel: jefa.channel, pings: [], text: expect.stringContaining('20/20') });
  for (const member of [ana, luis, ana]) await attack(member);
  await untilWaiting(server.game.id, 1);
  await game.advance(4);
  await bot.restart();
  expect(bot.discord.current(board).text).toContain('20/20');

  await game.advance(1);
  expect((await bot.discord.nextEdit(board)).text).toMatch(/ 5\/20[^]*🥇 Ana: 10.*\n🥈 Luis: 5/);
  await untilWaiting(server.game.id, 0);
  await attack(luis);
  await afterPace();
  expect(await bot.discord.nextEdit(board)).toMatchObject({ buttons: [], text: expect.stringContaining('Victoria') });
  expect(await (await server.player(ana)).wallet()).toMatchObject({ coins: 50 });
  expect(bot.discord.shown.filter(({ kind }) => kind === 'edit')).toHaveLength(2);
});

it('is posted anew if it was deleted, and tells when time has run out', async () => {
  const { server, ana, board, attack, afterPace } = await begin();
  await attack(ana);
  server.discord.world.messages.delete(board.id);
  await afterPace();
  const again = await bot.discord.nextMessage();
  expect(again).toMatchObject({ channel: board.channel, text: expect.stringContaining('15/20') });
  await untilWaiting(server.game.id, 0);
  await game.advance(3600);
  expect((await bot.discord.nextEdit(again)).text).toContain('Se acabó el tiempo');
});
