import { PageAddress } from '@fragua/gateway/http';
import { useBot } from '@fragua/testing/game';
import { sql } from 'kysely';
import { inspect } from 'node:util';
import { MARKET } from '../src/market.fixture';
import { REALM } from './realm.fixture';

const bot = useBot();
const { game } = bot;
const next = () => bot.discord.next();

async function market(settings = {}) {
  const server = await bot.server({ ...MARKET, settings });
  const ana = await server.member('Ana', { coins: 100 });
  return { server, ana, player: await server.player(ana) };
}

async function peopleIn(server) {
  const { rows } = await sql`select user_id from gateway.people where guild = ${server.discord.id}`.execute(
    game.database,
  );
  return rows.map((row) => row.user_id);
}

describe('typed commands', () => {
  it('shows a link to the page to its owner alone, and so does the slash command', async () => {
    game.gateway.get(PageAddress).url = 'https://juego.test';
    const { server, ana } = await market();
    const hasLink = (message) => inspect(message, { depth: 8 }).includes('#token=fragua-');
    ana.say('!web');
    const door = await next();
    expect(hasLink(door)).toBe(false);
    (await server.member('Luis')).click(door, '');
    expect(hasLink(await bot.discord.nextEphemeral())).toBe(false);
    ana.click(door, '');
    expect(hasLink(await bot.discord.nextEphemeral())).toBe(true);
    ana.slash('web');
    expect(hasLink(await bot.discord.nextEphemeral())).toBe(true);
  });

  it('answers !daily and !comprar', async () => {
    const { ana, player } = await market();
    const { id } = ana.say('!daily');
    expect(await next()).toMatchObject({ text: expect.stringContaining('100 monedas'), replyTo: { id }, pings: [] });
    ana.say('!comprar tonico verde 2');
    expect((await next()).text).toBe('Has comprado 🧪 Tónico Verde x2 por 60 monedas.');
    expect(await player.wallet()).toEqual({ coins: 140, gems: 0 });
    expect(await player.bag()).toEqual({ tonico: 2 });
  });

  it("takes the guild's prefix or a mention, and no other prefix", async () => {
    const { server, ana, player } = await market({ prefix: 'f.' });
    ana.say('!comprar tonico');
    for (const start of ['F.', `${server.discord.bot} `, `${server.discord.bot}, f.`]) {
      ana.say(`${start}buy tonico`);
      expect((await next()).text).toContain('Has comprado');
    }
    ana.say(`${server.discord.bot}`);
    expect((await next()).text).toContain('f.ayuda');
    expect(await player.bag()).toEqual({ tonico: 3 });
  });

  it('is silent to chat, to bots and to words that are not its own, and makes no player of them', async () => {
    const { server, ana } = await market();
    const luis = await server.member('Luis');
    for (const text of [
      'hola',
      'daily',
      '!volumen 11',
      '!',
      '!!daily',
      '!!!',
      `${ana} daily`,
      `${server.discord.bot} gracias`,
    ])
      luis.say(text);
    server.discord.addMember('Otro', { bot: true }).say('!daily');
    ana.say('!comprra tonico');
    expect((await next()).text).toContain('!comprar');
    await bot.logOut();
    expect(await peopleIn(server)).toEqual([ana.id]);
  });

  it('refuses a bot and a stranger as a target', async () => {
    const { server, ana, player } = await market();
    for (const target of [server.discord.bot, '123456789012345678', '@luis']) {
      ana.say(`!pagar ${target} 5`);
      expect((await next()).embeds[0].color).toBe(0xed4245);
    }
    const luis = await server.member('Luis');
    ana.say(`!pagar ${luis.id} 5`);
    expect((await next()).text).toContain('Luis');
    expect((await player.wallet()).coins).toBe(95);
  });

  it('runs nothing where it could not show the reply, and names the permission', async () => {
    const { server, ana, player } = await market();
    server.discord.everyone.setPermissions('ViewChannel', 'SendMessages', 'AttachFiles');
    ana.say('!comprar tonico');
    expect((await next()).content).toContain('Insertar enlaces');
    expect(await player.bag()).toEqual({});
  });

  it('shows a name as plain text that pings nobody', async () => {
    const server = await bot.server({
      items: [
        {
          key: 'x',
          name: '@everyone `a` **b** <@&1> <script>',
          type: 'material',
          icon: '<:mi_gema:123456789012345678>',
        },
      ],
    });
    const ana = await server.member('_Ana_ @here', { items: { x: 1 } });
    ana.say('!inventario');
    const { text } = await next();
    expect(text).toContain('<:mi_gema:123456789012345678> @\u200beveryone \\`a\\` \\*\\*b\\*\\* \\<@&1> \\<script>');
    expect(text).toContain('\\_Ana\\_ @\u200bhere');
    expect(bot.discord.pings).toEqual([]);
  });
});

describe('slash commands', () => {
  it('go by their Spanish and English names, with amounts as after the prefix', async () => {
    const { server, ana, player } = await market();
    ana.slash('comprar', { objeto: 'tonico', cantidad: 'x2' });
    expect(await bot.discord.nextMessage()).toMatchObject({ text: expect.stringContaining('x2') });
    const luis = await server.member('Luis');
    ana.slash('pay', { player: luis, amount: 'half' });
    expect((await bot.discord.nextMessage()).text).toContain('Luis');
    expect((await player.wallet()).coins).toBe(20);
  });

  it('share a cooldown with the prefix and with HTTP, and refuse in private', async () => {
    const { ana, player } = await market();
    ana.say('!daily');
    await next();
    ana.slash('daily');
    await bot.discord.nextEphemeral();
    expect((await player.say('!daily')).code).toBe('cooldown');
    expect((await player.wallet()).coins).toBe(200);
  });

  it('suggest items, and to a player only the offers that are open', async () => {
    const { server, ana } = await market();
    expect(await ana.autocomplete('vender', { objeto: 'COB' })).toEqual([{ name: 'Cobre', value: 'cobre' }]);
    expect(await ana.autocomplete('comprar', { objeto: '' })).toEqual([{ name: 'Tónico Verde', value: 'tonico' }]);
    expect((await server.admin().autocomplete('comprar', { objeto: '' })).map(({ value }) => value)).toEqual([
      'tonico',
      'cobre',
    ]);
  });

  it('suggest nothing when the service is slow', async () => {
    const { ana } = await market();
    const release = bot.hold('inventory');
    expect(await ana.autocomplete('vender', { objeto: 'cob' })).toEqual([]);
    release();
  });
});

describe('buttons', () => {
  async function shop() {
    const set = await market();
    set.ana.say('!tienda');
    return { ...set, shown: await next() };
  }

  it('buy once on a double click, and edit the shop', async () => {
    const { ana, player, shown } = await shop();
    ana.click(shown, 'Tónico');
    ana.click(shown, 'Tónico');
    expect((await bot.discord.nextEdit(shown)).text).toContain('Has comprado');
    await bot.discord.nextEphemeral();
    expect(await player.bag()).toEqual({ tonico: 1 });
  });

  it("refuse someone else's click, in private", async () => {
    const { server, shown } = await shop();
    const luis = await server.member('Luis', { coins: 100 });
    luis.click(shown, 'Tónico');
    expect((await bot.discord.nextEphemeral()).answers).toBe(luis);
    expect(await (await server.player(luis)).bag()).toEqual({});
    expect(bot.discord.current(shown)).toBe(shown);
  });

  it('ping the other side of a trade, who alone can accept it', async () => {
    const { server, ana, player } = await market();
    const luis = await server.member('Luis', { items: { cobre: 2 } });
    ana.say(`!intercambiar ${luis} 50 monedas por 2 cobre`);
    const offer = await next();
    expect(offer.pings).toEqual([luis.id]);
    (await server.member('Eva', { items: { cobre: 2 } })).click(offer, 'Aceptar');
    await bot.discord.nextEphemeral();
    luis.click(offer, 'Aceptar');
    expect(await bot.discord.nextEdit(offer)).toMatchObject({ content: '', buttons: [] });
    expect(await player.bag()).toEqual({ cobre: 2 });
  });

  it('page through a bag of 500 long names, each once', async () => {
    const items = Array.from({ length: 500 }, (_, n) => ({
      key: `k${n}`,
      name: `N${n}N`.padEnd(100, '_'),
      type: 'material',
    }));
    const server = await bot.server({ items });
    const ana = await server.member('Ana');
    for (let n = 0; n < items.length; n += 100)
      await server.game.player(ana.id, {
        items: Object.fromEntries(items.slice(n, n + 100).map(({ key }) => [key, 1e12])),
      });
    ana.say('!inventario');
    const pages = [await next()];
    while (!pages.at(-1).buttons.find(({ label }) => label.includes('Siguiente')).disabled) {
      ana.click(pages.at(-1), 'Siguiente');
      pages.push(await bot.discord.nextEdit(pages[0]));
    }
    const seen = pages.flatMap(({ text }) => text.match(/N\d+N/g));
    expect(seen.sort()).toEqual(items.map((_, n) => `N${n}N`).sort());
  });
});

describe('admins', () => {
  const grant = async (member) => {
    member.say(`!otorgar ${member} 5 monedas`);
    await next();
    member.slash('otorgar', { jugador: member, bienes: '5 monedas' });
    await next();
  };

  it('are those with Manage Server or the staff role at that moment', async () => {
    const { server, ana, player } = await market();
    const staff = server.discord.addRole('Staff');
    await server.game.define({ settings: { staffRole: staff.id } });
    const coins = [];
    for (const role of [staff, server.discord.adminRole]) {
      for (const change of ['addRole', 'removeRole']) {
        ana[change](role);
        await grant(ana);
        coins.push((await player.wallet()).coins);
      }
    }
    expect(coins).toEqual([110, 110, 120, 120]);
  });

  it('import a world from an attachment and export it as one', async () => {
    const { server } = await market();
    const jefa = server.admin();
    jefa.say('!mundo importar', { name: 'a.yaml', data: 'items: [{key: sal, name: Sal, type: material}]' });
    await next();
    jefa.slash('world', {
      action: 'import',
      file: { name: 'b.json', data: '{"items":[{"key":"miel","name":"Miel","type":"material"}]}' },
    });
    await next();
    jefa.say('!mundo exportar');
    const [file] = (await next()).attachments;
    expect(JSON.parse(String(file.data)).items.map(({ key }) => key)).toEqual(['tonico', 'cobre', 'sal', 'miel']);
  });

  it('are told of a file that is too large, or whose link has expired', async () => {
    const jefa = (await market()).server.admin();
    jefa.say('!mundo importar', { name: 'a.json', data: Buffer.alloc(5 * 1024 * 1024 + 1) });
    expect((await next()).embeds[0].color).toBe(0xed4245);
    jefa.say('!mundo importar', { name: 'a.json', data: '{}' });
    bot.discord.expire();
    expect((await next()).text).toContain('Adjúntalo de nuevo');
  });

  it('get the starter world with one button, which does nothing for a player', async () => {
    const server = await bot.server();
    const offer = await bot.discord.nextMessage();
    const ana = await server.member('Ana');
    ana.click(offer, 'Instalar');
    await bot.discord.nextEphemeral();
    const jefa = server.admin();
    jefa.slash('monedas');
    await next();
    const again = await next();
    jefa.click(again, 'Instalar');
    await bot.discord.nextEdit(again);
    ana.say('!tienda');
    expect((await next()).buttons.length).toBeGreaterThan(2);
  });
});

describe('coins for chatting', () => {
  /** The reply to a later command shows that the chat before it has been heard. */
  async function chat(member, ...texts) {
    for (const text of texts) member.say(text);
    member.say('!monedas');
    await next();
    await bot.logOut();
    await game.settle();
  }

  it('are off by default, when chat costs the services one question', async () => {
    const { ana, player } = await market();
    const asked = jest.spyOn(game.bus, 'request');
    await chat(ana, 'uno', 'dos', 'tres');
    expect(asked.mock.calls.filter(([, { name }]) => /settings|reward/i.test(name))).toHaveLength(1);
    asked.mockRestore();
    expect((await player.wallet()).coins).toBe(100);
  });

  it('are paid once in each cooldown', async () => {
    const { ana, player } = await market({ chatCoins: 3, chatCooldown: 60 });
    await chat(ana, 'uno', 'dos');
    expect((await player.wallet()).coins).toBe(103);
    await bot.logIn();
    await chat(ana, 'tres');
    await game.advance(60);
    await bot.logIn();
    await chat(ana, 'cuatro');
    expect((await player.wallet()).coins).toBe(106);
  });
});

it('hears a command typed under a group that is no command itself', async () => {
  const ana = await (await bot.server(REALM)).member('Ana');
  ana.say('!progreso logros');
  expect((await bot.discord.next()).text).toContain('Veterana');
});
