import { crafting } from '@fragua/contracts';
import { subjects } from '@fragua/runtime';
import { useBot } from '@fragua/testing/game';
import { sql } from 'kysely';
import { REALM } from './realm.fixture';

const bot = useBot();
const { game } = bot;
const next = () => bot.discord.next();

async function deliveries(guild) {
  const query = sql`select kind, tries, due is null as ended, parcel from gateway.discord_deliveries where guild = ${guild}`;
  return (await query.execute(game.database)).rows;
}

/** Waits for the bot's own record, of which Discord sees nothing. */
async function untilDeliveries(guild, holds) {
  while (!holds(await deliveries(guild))) await new Promise((resolve) => setTimeout(resolve, 10));
}

async function smelting(shard = 0) {
  const server = await bot.server(REALM, shard);
  const ana = await server.member('Ana', { items: { mena: 1 } });
  ana.channel = server.discord.addChannel('taller');
  ana.say('!fundir mena');
  await next();
  return { server, ana };
}

describe('a finished job', () => {
  it('is told where its player last played, once however often its event comes', async () => {
    const { server, ana } = await smelting();
    await game.advance(20);
    expect(await next()).toMatchObject({
      channel: ana.channel,
      pings: [ana.id],
      text: expect.stringContaining('Cobre'),
    });
    await bot.restart();
    const [event] = await server.game.events('job_finished');
    // As if the gateway had died before it stored its position.
    await sql`delete from gateway.log_positions where guild = ${event.guild}`.execute(game.database);
    await game.bus.publish(subjects.event(event), JSON.stringify({ ...event, source: 'crafting', position: 1 }));
    expect(await deliveries(server.game.id)).toEqual([{ kind: 'notice', tries: 0, ended: true, parcel: null }]);
  });

  it('is told though it ended while no gateway ran, and no broker kept its event', async () => {
    const { ana } = await smelting();
    await bot.logOut();
    await game.advance(20);
    await bot.logIn();
    expect(await next()).toMatchObject({ pings: [ana.id], text: expect.stringContaining('Cobre') });
  });

  it('is told from the bus if a version without a log left it there', async () => {
    const { server, ana } = await smelting();
    const { id: player } = await server.player(ana);
    const data = {
      exchange: 'x',
      job: 9,
      kind: 'smelt',
      product: 'item:mena',
      made: 1,
      failed: 0,
      refunded: [],
      player,
      cancelled: false,
    };
    const event = { id: 'old', type: 'job_finished', version: 1, guild: server.game.id, at: game.clock.now(), data };
    await game.bus.publish(subjects.event(event), JSON.stringify(event));
    expect(await next()).toMatchObject({ pings: [ana.id] });
    await (await server.player(ana)).get(crafting.cancelJob, {});
  });

  it("goes to the guild's notice channel, but never to one of another guild", async () => {
    const elsewhere = (await bot.server(REALM)).discord.channel;
    for (const own of [true, false]) {
      const { server, ana } = await smelting();
      await server.game.define({ settings: { noticeChannel: (own ? server.discord.channel : elsewhere).id } });
      await game.advance(20);
      expect((await next()).channel).toBe(own ? server.discord.channel : ana.channel);
    }
  });

  it('is kept while Discord fails, also over a restart', async () => {
    const { server, ana } = await smelting();
    bot.discord.failNext(502, { route: /^POST/, times: 4 });
    await game.advance(20);
    await untilDeliveries(server.game.id, ([one]) => one?.tries === 1);
    await bot.logOut();
    await game.advance(1);
    await bot.restart();
    expect((await next()).pings).toEqual([ana.id]);
  });

  it("waits for the gateway that holds the guild's shard", async () => {
    await bot.open({ shards: 2 });
    await bot.logIn();
    const { server, ana } = await smelting(1);
    await bot.logOut();
    await bot.logIn({ DISCORD_SHARDS: '0', DISCORD_SHARD_COUNT: '2' });
    await game.advance(20);
    await bot.logOut();
    expect(await deliveries(server.game.id)).toMatchObject([{ tries: 0, ended: false }]);
    await bot.logIn({ DISCORD_SHARDS: '1', DISCORD_SHARD_COUNT: '2' });
    expect((await next()).pings).toEqual([ana.id]);
  });

  it('is not queued for those who play over HTTP alone', async () => {
    for (const id of ['solo-http', bot.discord.newGuildId()]) {
      const guild = await game.guild(REALM, id);
      await (await guild.player('123456789012345678', { items: { mena: 1 } })).say('!fundir mena');
      await game.advance(20);
      expect(await guild.events('job_finished')).toHaveLength(1);
      expect(await deliveries(id)).toEqual([]);
    }
  });

  it('is not repeated when the reply has shown it', async () => {
    const server = await bot.server(REALM);
    (await server.member('Ana', { items: { cobre: 1 } })).say('!craftear olla');
    expect((await next()).text).toContain('Olla');
    await game.settle();
    expect(await deliveries(server.game.id)).toEqual([]);
  });
});

describe('a role reward', () => {
  async function using(options = {}, before = () => undefined) {
    const server = await bot.server(REALM);
    const role = server.discord.addRole('Héroe', options);
    await server.game.define({
      items: [{ key: 'medalla', name: 'Medalla', type: 'consumable', metadata: { effect: 'role', role_id: role.id } }],
    });
    const ana = await server.member('Ana', { items: { medalla: 1 } });
    before(server, role);
    ana.say('!usar medalla');
    await next();
    return { server, role, ana };
  }

  async function confirmed(server) {
    await untilDeliveries(server.game.id, (all) => all.every(({ ended }) => ended));
    const announced = (await server.game.events('role_earned')).length;
    await game.advance(86_400);
    expect(await server.game.events('role_earned')).toHaveLength(announced);
  }

  it('is granted and confirmed, with no word beyond the reply', async () => {
    const { server, role, ana } = await using();
    await bot.discord.until('the role', () => ana.roles.has(role));
    await confirmed(server);
  });

  it('is explained once when Discord refuses it, and tried until it works', async () => {
    const { server, role, ana } = await using({}, () => bot.discord.refuseRoles(3));
    expect(await next()).toMatchObject({ pings: [ana.id], text: expect.stringContaining('Discord lo ha rechazado') });
    for (const tries of [1, 2, 3]) {
      await untilDeliveries(server.game.id, (all) => all.some((one) => one.kind === 'role' && one.tries === tries));
      await game.advance(600);
    }
    expect((await next()).text).toContain('Ya tienes el rol Héroe');
    expect(ana.roles.has(role)).toBe(true);
    await confirmed(server);
  });

  it.each([
    ['por encima de mi propio rol', (_, role) => role.moveTo(200), (_, role) => role.moveTo(1)],
    [
      'Gestionar roles',
      ({ discord }) => discord.botRole.setPermissions(),
      ({ discord }) => discord.botRole.setPermissions('ManageRoles'),
    ],
    ['poderes de moderación', (_, role) => role.setPermissions('BanMembers'), (_, role) => role.setPermissions()],
  ])('says "%s", and comes as soon as an admin mends that', async (reason, spoil, mend) => {
    const { server, role, ana } = await using({}, spoil);
    expect((await next()).text).toContain(reason);
    await untilDeliveries(server.game.id, (all) => all.some(({ tries }) => tries === 1));
    expect(ana.roles.has(role)).toBe(false);
    mend(server, role);
    expect((await next()).text).toContain('Ya tienes el rol');
    await confirmed(server);
  });
});
