import { COMMANDS, gatewayConfigSchema } from '@fragua/gateway';
import { Lifetime, readConfig, StartError } from '@fragua/runtime';
import { useBot } from '@fragua/testing/game';
import { GatewayIntentBits, PermissionsBitField, REST, Routes } from 'discord.js';
import { sql } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import { loginDelay } from '../src/connection';
import { MARKET } from '../src/market.fixture';
import { startDiscord } from '../src/start-discord';

const bot = useBot({ logIn: false });
const { game } = bot;
const next = () => bot.discord.next();
const sent = (pattern) => bot.discord.requests.filter(({ route }) => pattern.test(route));

async function market() {
  const server = await bot.server(MARKET);
  const ana = await server.member('Ana', { coins: 100 });
  await bot.logIn();
  return { server, ana, player: await server.player(ana) };
}

describe('starting', () => {
  it('says how to connect when there is no token', async () => {
    expect(await startDiscord(game.gateway, {}, new Lifetime())).toEqual([expect.stringContaining('DISCORD_TOKEN')]);
  });

  it('prints an invite link with the permissions that it needs, and never the token', async () => {
    const { server } = await market();
    const invite = new URL(/https:\S+/.exec(bot.lines.join('\n'))![0]).searchParams;
    expect(invite.get('client_id')).toBe(server.discord.bot.id);
    expect(invite.get('scope')).toBe('bot applications.commands');
    expect(new PermissionsBitField(BigInt(invite.get('permissions')!)).toArray().sort()).toEqual([
      'AttachFiles',
      'CreatePublicThreads',
      'EmbedLinks',
      'ManageRoles',
      'ReadMessageHistory',
      'SendMessages',
      'SendMessagesInThreads',
      'ViewChannel',
    ]);
    expect(bot.lines.join()).not.toContain(bot.discord.token);
  });

  it.each(['wrong.token', 'two words', 'ñ'])(
    'refuses the token "%s" in one line, without logging in',
    async (token) => {
      const failure = await bot.logIn({ DISCORD_TOKEN: token }).catch((error) => error);
      expect(failure).toBeInstanceOf(StartError);
      expect(failure.message).toMatch(/^Discord refused DISCORD_TOKEN\.[^\n]*$/);
      expect(bot.discord.logins).toEqual([]);
    },
  );

  it('goes on without Discord while that is down, and logs in when it is back', async () => {
    bot.discord.failNext(502, { route: /gateway/, times: 4 });
    const { ana } = await market();
    expect(bot.lines).toEqual([expect.stringMatching(/not connected yet \(Discord answered 502\)/)]);
    await bot.discord.ready();
    ana.say('!monedas');
    expect((await next()).text).toContain('100');
  });

  it("spreads the last half of a day's logins over the time that is left", () => {
    const limit = (remaining) => ({ total: 1000, remaining, reset_after: 3_600_000 });
    expect([1000, 501, 400, 1, 0].map((left) => loginDelay(limit(left), 1))).toEqual([
      0, 0, 9000, 3_600_000, 3_600_000,
    ]);
  });

  it('registers slash commands only when they differ from those that Discord has', async () => {
    const { server } = await market();
    const registered = bot.discord.commands();
    await bot.restart();
    expect(sent(/^PUT .*commands$/)).toHaveLength(1);

    const rest = new REST({ api: bot.discord.apiUrl }).setToken(bot.discord.token);
    const older = registered.map((command, place) =>
      place === 3 ? { ...command, description_localizations: null } : command,
    );
    await rest.put(Routes.applicationCommands(server.discord.bot.id), { body: older });
    await bot.restart();
    expect(sent(/^PUT .*commands$/)).toHaveLength(3);
  });

  it('logs in again without the content intent after 4014, says so, and answers mentions and slash commands', async () => {
    await bot.open({ messageContent: false });
    const { server, ana } = await market();
    expect(bot.discord.logins.map(({ intents }) => Boolean(intents & GatewayIntentBits.MessageContent))).toEqual([
      true,
      false,
    ]);
    expect(bot.lines.join('\n')).toContain('Message Content intent is off');
    ana.say('!daily');
    ana.say(`${server.discord.bot} tienda`);
    expect((await next()).text).toContain('/comprar tonico');
    ana.slash('daily');
    expect((await bot.discord.nextMessage()).text).toContain('100 monedas');
  });
});

describe('shards', () => {
  it('are as many as Discord recommends', async () => {
    await bot.open({ shards: 2 });
    const servers = [await bot.server(MARKET, 0), await bot.server(MARKET, 1)];
    await bot.logIn();
    expect(bot.discord.logins.map(({ shard }) => shard).sort()).toEqual([
      [0, 2],
      [1, 2],
    ]);
    for (const server of servers) {
      (await server.member('Ana')).say('!daily');
      expect((await next()).channel).toBe(server.discord.channel);
    }
  });

  it('can be split between gateways, of which the one with shard 0 registers the commands', async () => {
    await bot.open({ shards: 3 });
    await bot.logIn({ DISCORD_SHARDS: '1-2', DISCORD_SHARD_COUNT: '3' });
    expect(bot.discord.commands()).toEqual([]);
    await bot.logIn({ DISCORD_SHARDS: '0', DISCORD_SHARD_COUNT: '3' });
    expect(bot.discord.logins.map(({ shard }) => shard[0]).sort()).toEqual([0, 1, 2]);
    expect(bot.discord.commands()).not.toEqual([]);
  });

  it.each([
    [{ DISCORD_SHARDS: '0' }, 'DISCORD_SHARDS needs DISCORD_SHARD_COUNT'],
    [{ DISCORD_SHARDS: '0,2', DISCORD_SHARD_COUNT: '2' }, 'names shard 2'],
    [{ DISCORD_SHARDS: '3-1', DISCORD_SHARD_COUNT: '4' }, 'DISCORD_SHARDS must list'],
    [{ DISCORD_SHARDS: 'all' }, 'DISCORD_SHARDS must list'],
    [{ DISCORD_SHARD_COUNT: '0' }, 'DISCORD_SHARD_COUNT must be'],
  ])('refuses %j', async (environment, message) => {
    await expect(bot.logIn(environment)).rejects.toThrow(message);
  });

  it('reads lists and ranges', () => {
    expect(readConfig(gatewayConfigSchema, { DISCORD_SHARDS: '7, 0-2,1' }).DISCORD_SHARDS).toEqual([0, 1, 2, 7]);
  });
});

describe('a rough connection', () => {
  it('resumes, and answers what was said meanwhile', async () => {
    const { ana, player } = await market();
    bot.discord.dropConnection();
    ana.say('!comprar tonico');
    expect((await next()).text).toContain('Has comprado');
    expect([bot.discord.resumes, bot.discord.logins.length]).toEqual([1, 1]);
    expect(await player.bag()).toEqual({ tonico: 1 });
  });

  it('acts and answers once on an event that comes again, also after a restart', async () => {
    const { ana, player } = await market();
    const acts = [ana.say('!comprar tonico'), ana.slash('comprar', { objeto: 'tonico' })];
    for (const act of acts) act.repeat();
    await next();
    await next();
    await bot.restart();
    for (const act of acts) act.repeat();
    await bot.discord.until('both to be answered again', () => sent(/^POST/).length === 4);
    expect(await player.bag()).toEqual({ tonico: 2 });
  });

  it.each([
    [429, false],
    [502, false],
    [502, true],
  ])('shows each reply once after a %i (carried out: %s)', async (status, afterActing) => {
    const { ana, player } = await market();
    for (const buy of [() => ana.say('!comprar tonico'), () => ana.slash('comprar', { objeto: 'tonico' })]) {
      bot.discord.failNext(status, { route: /^POST/, afterActing });
      buy();
      expect((await next()).text).toContain('Has comprado');
      await bot.discord.until('the retry', () => sent(/^POST/).length % 2 === 0);
    }
    expect(sent(/^POST/).filter((request) => request.status === status)).toHaveLength(2);
    expect(await player.bag()).toEqual({ tonico: 2 });
  });

  it('logs neither the token nor any Discord id when a reply is lost', async () => {
    const warn = jest.spyOn(game.log, 'warn');
    const { ana } = await market();
    bot.discord.failNext(502, { route: /^POST/, times: 8 });
    ana.say('!daily');
    ana.slash('monedas');
    await bot.discord.until('every retry', () => sent(/^POST/).length === 8);
    await bot.logOut();
    expect(warn).toHaveBeenCalledTimes(2);
    expect(JSON.stringify(warn.mock.calls)).not.toMatch(/\d{17}|stand-in|interaction-/);
    warn.mockRestore();
  });
});

describe('a slow service', () => {
  it('makes the bot defer a slash command by itself, and fill the reply in', async () => {
    const server = await bot.server(MARKET);
    const release = bot.hold('economy');
    await bot.logIn();
    await bot.deferred((await server.member('Ana')).slash('daily'));
    expect(bot.discord.unread).toEqual([]);
    release();
    expect((await bot.discord.nextMessage()).text).toContain('100 monedas');
  });

  it('still lets a click edit its message, and a refusal stay private', async () => {
    const { ana } = await market();
    ana.say('!tienda');
    const shop = await next();
    const release = bot.hold('economy');
    await Promise.all([ana.click(shop, 'Tónico'), ana.click(shop, 'Tónico')].map((click) => bot.deferred(click)));
    release();
    expect((await bot.discord.nextEdit(shop)).text).toContain('Has comprado');
    await bot.discord.nextEphemeral();
  });
});

describe('a private view of a command that did not announce one', () => {
  const buy = COMMANDS.byId('buy')!;
  const { run } = buy;
  beforeEach(() => {
    buy.run = async (...args) => ({ ...(await run(...args)), view: { text: 'Secreto', private: true } });
  });
  afterEach(() => {
    buy.run = run;
  });

  it('does not fill the public reply that was deferred', async () => {
    const { ana } = await market();
    const release = bot.hold('economy');
    await bot.deferred(ana.slash('comprar', { objeto: 'tonico' }));
    release();
    expect((await bot.discord.nextMessage()).text).toBe('Listo.');
    expect((await bot.discord.nextEphemeral()).text).toBe('Secreto');
  });

  it('is shown by its button without running the command again', async () => {
    const { ana, player } = await market();
    ana.say('!comprar tonico');
    ana.click(await bot.discord.nextMessage(), 'Ver en privado');
    expect((await bot.discord.nextEphemeral()).text).toBe('Secreto');
    expect(await player.bag()).toEqual({ tonico: 1 });
  });
});

describe('a pending result', () => {
  async function pending(act) {
    const set = await market();
    set.ana.say('!tienda');
    const shop = await next();
    game.bus.deaf.add('inventory');
    act(set.ana, shop);
    const note = await next();
    expect(note.text).toContain('⏳');
    return { ...set, shop, note };
  }

  async function arrives(message, player) {
    // After a try that failed, the next waits for the clock, which healing moves.
    const tried = sql`select from gateway.discord_deliveries where guild = ${player.guild.id} and tries > 0`;
    while ((await tried.execute(game.database)).rows.length === 0) await sleep(10);
    await game.heal();
    const edited = await bot.discord.nextEdit(message);
    expect(edited.text).toContain('Has comprado');
    expect([await player.bag(), (await player.wallet()).coins]).toEqual([{ tonico: 1 }, 70]);
  }

  it.each([
    ['message', (ana) => ana.say('!comprar tonico')],
    ['slash command', (ana) => ana.slash('comprar', { objeto: 'tonico' })],
  ])('of a %s takes the place of its note', async (_, act) => {
    const { note, player } = await pending(act);
    await arrives(note, player);
  });

  it('of a click edits the clicked message, and its private note goes', async () => {
    const { shop, note, player } = await pending((ana, shop) => ana.click(shop, 'Tónico'));
    expect(note.ephemeral).toBe(true);
    await arrives(shop, player);
    await bot.logOut();
    expect(() => bot.discord.current(note)).toThrow('Unknown Message');
  });

  it("is exported with its player's data, but without the token that could post as the bot", async () => {
    const { note, player } = await pending((ana) => ana.slash('comprar', { objeto: 'tonico' }));
    await bot.logOut();
    const { content } = (await player.say('!mis-datos')).view.file!;
    expect(JSON.parse(content).gateway.discord_deliveries).toMatchObject([{ kind: 'reply' }]);
    expect(content).not.toContain('interaction-');
    await bot.logIn();
    await arrives(note, player);
  });

  it("arrives after a restart, though the interaction's token has expired", async () => {
    const { note, player } = await pending((ana) => ana.slash('comprar', { objeto: 'tonico' }));
    bot.discord.expire();
    await bot.logOut();
    await game.restart();
    game.bus.deaf.add('inventory');
    await bot.logIn();
    await arrives(note, player);
  });
});
