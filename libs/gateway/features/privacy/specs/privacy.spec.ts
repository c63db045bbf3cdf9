import { economy, match } from '@fragua/contracts';
import { openGateway } from '@fragua/gateway';
import { LongActions, respond } from '@fragua/gateway/chat';
import { erase } from '@fragua/gateway/core';
import { DAY } from '@fragua/kernel';
import { Lifetime } from '@fragua/runtime';
import { dump, takeTour, TestApi, textOf, tourWorld, useBot } from '@fragua/testing/game';
import { sql } from 'kysely';
import { personalData } from '../src/personal-data';

const bot = useBot();
const { game } = bot;
let api;
beforeAll(async () => void (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

/** The tables, of every schema, in which any of these texts stands. */
async function tablesWith(...texts) {
  const tables = Object.entries(await dump(game.database));
  return tables.flatMap(([name, rows]) => (rows.some((row) => texts.some((text) => row.includes(text))) ? [name] : []));
}
/** Erasure keeps a role holder's id in one delivery, until the bot has taken their roles off. */
async function tracesBesideForfeits(...texts) {
  const rows = Object.entries(await dump(game.database)).flatMap(([name, all]) => all.map((row) => `${name} ${row}`));
  const isForfeit = (row) => /^gateway\.discord_deliveries .*forfeit\.p-/.test(row);
  return rows.filter((row) => !isForfeit(row) && texts.some((text) => row.includes(text)));
}
const eraseSelf = async (player) => player.press(await player.say('!erase-me'), 'Yes');
const exported = async (player) => JSON.parse((await player.say('!my-data')).view.file.content);

/** Two members use every feature, by Discord and over HTTP, and leave something unfinished wherever they can. */
async function busyGuild(name) {
  const server = await bot.server(tourWorld);
  const G = `/v1/guilds/${server.game.id}`;
  const [member, friend] = [server.admin(name), await server.member(`Friend of ${name.slice(0, 3)}`)];
  const [zoe, bea] = [await server.player(member), await server.player(friend)];
  await bot.logOut();
  await takeTour(server.game, zoe, bea);
  await bot.logIn();
  // The tour's notices arrive meanwhile, and each begins with a mention.
  const say = (who, text) => (who.say(text), bot.discord.nextSaying(/^(?!<@)/));
  await say(member, '!item-create spade');
  await say(friend, `!inventory ${member}`);

  const token = await api.token(server.game.id, { scope: 'player', user: member.id });
  await api.token(server.game.id, { scope: 'read', label: `for ${name}` });
  await game.gateway.get(LongActions).keep(new Set([`give?to=%40${member.id}&item=${'x'.repeat(100)}`]));
  game.bus.deaf.add('economy').add('inventory');
  await say(member, '!buy tea');
  await say(friend, `!trade-accept`);
  const pending = await api.post(`${G}/chat`, { user: friend.id, text: `!sell peat` });
  await api.post(`${G}/players/${member.id}/grants`, { items: { tin: 1 } }, { key: 'grant' });
  await bot.logOut();
  bot.discord.unread.length = 0;
  return { server, G, member, friend, zoe, bea, token, pending };
}

describe('erasing', () => {
  it("leaves a person's id and name in no table, and the others' game as it was", async () => {
    const { G, member, zoe, bea, token, pending } = await busyGuild('Zoë "Q" Urrutia');
    const traces = [member.id, 'Urrutia'];
    expect(await tablesWith(...traces)).toEqual(
      ['actions', 'discord_deliveries', 'pending_requests', 'people', 'staff_log', 'tokens'].map(
        (name) => `gateway.${name}`,
      ),
    );
    expect(await tablesWith(zoe.id)).toEqual(expect.arrayContaining(['gateway.drafts', 'gateway.discord_places']));
    expect((await api.get('/v1/me', { token })).status).toBe(200);

    expect(await eraseSelf(zoe)).toMatchObject({ status: 'done', data: { erased: true } });
    expect(await tracesBesideForfeits(...traces)).toEqual([]);
    expect(await tablesWith('Urrutia')).toEqual([]);
    // The staff log is permanent, by player id.
    expect((await tracesBesideForfeits(zoe.id)).filter((row) => /^gateway\.(?!staff_log )/.test(row))).toEqual([]);
    expect((await api.get('/v1/me', { token })).status).toBe(401);

    await game.heal();
    expect((await api.get(pending.headers.get('location'))).body.status).toBe('done');
    for (const text of ['!top', '!top duels', '!board', '!duels', '!replay', '!history']) {
      const reply = await bea.say(text);
      expect([text, reply.status, JSON.stringify(reply.view)]).toEqual([
        text,
        'done',
        expect.stringMatching(/someone/i),
      ]);
      expect(JSON.stringify(reply)).not.toMatch(new RegExp(traces.join('|')));
    }
    const { coins } = await bea.wallet();
    await bea.say('!pass');
    for (let turn = 0; turn < 8 && (await bea.get(match.duel, {})).status === 'playing'; turn++) {
      await game.advance(3600);
      await bea.say('!pass');
    }
    expect(await bea.wallet()).toMatchObject({ coins: coins + 80 });

    await bot.logIn();
    await bot.discord.nextSaying(/Trade made\nsomeone hands over/);
    await bot.discord.nextSaying(/you have won your duel/);

    // Neither what they do next nor what others do brings anything back.
    member.say('!daily');
    await bot.discord.nextSaying(/was erased/);
    expect((await bea.say(`!pay <@${member.id}> 1`)).code).toBe('erased');
    expect((await api.get(`${G}/players/${member.id}/wallet`)).body).toEqual({ coins: 0, gems: 0 });
    expect((await api.post(`${G}/players/${member.id}/grants`, { coins: 1 })).body.code).toBe('erased');
    expect(await tablesWith(...traces)).toEqual([]);
    expect(await game.audit()).toMatchObject({ ok: true, openExchanges: 0 });
    await bot.logOut();
    const otherNotices = bot.discord.unread.splice(0).map((shown) => shown.message.text);
    expect(otherNotices.join()).not.toMatch(new RegExp(traces.join('|')));
  });

  it("takes all of one guild's people for the operator, and nobody else", async () => {
    const { server, G, member, friend, token } = await busyGuild('Quirino Ibarguren');
    const elsewhere = await (await game.guild()).player('stays', { coins: 9 });
    const admin = await api.token(server.game.id, { scope: 'admin' });
    for (const other of [token, admin])
      expect((await api.post(`${G}/erasures`, { everyone: true }, { token: other })).status).toBe(403);
    for (const body of [{}, { everyone: false }, { user: friend.id, everyone: true }, { users: [] }])
      expect((await api.post(`${G}/erasures`, body)).status).toBe(422);

    expect((await api.post(`${G}/erasures`, { user: 'admin' })).body).toEqual({ erased: 1 });
    expect((await api.post(`${G}/erasures`, { everyone: true })).body).toEqual({ erased: 4 });
    expect((await api.post(`${G}/erasures`, { everyone: true })).body).toEqual({ erased: 0 });
    expect(await tracesBesideForfeits(member.id, friend.id, 'Ibarguren', 'Friend of Qui')).toEqual([]);
    expect((await elsewhere.say('!balance')).data.coins).toBe(9);
  });

  it('works from Discord, where the file is shown to its owner alone', async () => {
    const server = await bot.server({ ...tourWorld, settings: { chatCoins: 1 } });
    const member = await server.member('Xiomara', { coins: 5 });
    member.slash('mis-datos');
    expect(await bot.discord.next()).toMatchObject({ ephemeral: true, attachments: [{ name: 'mis-datos.json' }] });
    member.say('!borrarme');
    const asked = await bot.discord.next();
    member.click(asked, 'Sí');
    expect((await bot.discord.nextEdit(asked)).text).toContain('ya no guarda');
    member.say('hasta luego');
    member.say('!monedas');
    await bot.discord.next();
    await bot.logOut();
    expect(await tablesWith(member.id, 'Xiomara')).toEqual([]);
  });

  it('needs a fresh confirmation by the person themselves', async () => {
    const guild = await game.guild(tourWorld);
    const [ana, bea] = [await guild.player('ana', { coins: 5 }), await guild.player('bea', { coins: 5 })];
    const asked = await ana.say('!erase-me yes');
    expect((await bea.press(asked, 'Yes')).code).toBe('not_yours');
    expect((await ana.press(asked, 'Cancel')).data).toEqual({ erased: false });
    await game.advance(301);
    expect((await ana.press(asked, 'Yes')).code).toBe('stale');
    for (const player of [ana, bea]) expect((await player.say('!balance')).data.coins).toBe(5);

    const again = await ana.say('!erase-me');
    for (let press = 0; press < 2; press++) expect((await ana.press(again, 'Yes')).data.erased).toBe(true);
  });

  it('brings no second daily: the person starts afresh after 7 days, when the hash goes too', async () => {
    const guild = await game.guild(tourWorld);
    const ana = await guild.player('ana');
    await ana.say('!daily');
    await eraseSelf(ana);
    expect((await (await (await game.guild()).player('ana')).say('!daily')).status).toBe('done');
    await game.advance((7 * DAY) / 1000 - 1);
    expect(await ana.say('!daily')).toMatchObject({ code: 'erased', data: { own: true, seconds: 1 } });
    await game.advance(1);
    expect((await ana.say('!daily')).data).toMatchObject({ streak: 1 });
    expect((await ana.say('!balance')).data.coins).toBe(120);
    await game.gateway.cleanUps.hourly();
    expect((await dump(game.database))['gateway.erasures']).toEqual([]);
  });

  it('lets an admin go on running the guild', async () => {
    const guild = await game.guild(tourWorld);
    const [admin, bea] = [await guild.admin('hedwig'), await guild.player('bea')];
    await eraseSelf(admin);
    expect((await admin.say('!grant @bea 7')).status).toBe('done');
    expect((await admin.say('!grant @hedwig 7')).code).toBe('erased');
    expect(await bea.wallet()).toMatchObject({ coins: 7 });
    expect(await tablesWith('hedwig')).toEqual([]);
  });

  it("reaches another gateway's cache, and one that missed it stores nothing again", async () => {
    const guild = await game.guild(tourWorld);
    const ana = await guild.player('wendeline', { coins: 5 });
    const lifetime = new Lifetime();
    const [hearing, deaf] = [await openGateway(game.gateway, lifetime), await openGateway(game.gateway, lifetime)];
    await deaf.people.stop();
    for (const other of [hearing, deaf]) expect(await other.people.playerOf(guild.id, ana.user)).toBe(ana.id);
    await erase(game.gateway, guild.id, { user: ana.user });

    expect((await hearing.people.behind(guild.id, [ana.id])).size).toBe(0);
    const request = { guild: guild.id, user: ana.user, admin: false, id: '1', input: { text: 'daily' } };
    expect((await respond(hearing, request)).code).toBe('erased');
    expect((await respond(deaf, { ...request, name: 'Wendeline' })).code).toBe('erased');
    await sql`insert into gateway.discord_places values (${guild.id}, ${ana.id}, 'wendeline-late')`.execute(
      game.database,
    );
    await game.gateway.cleanUps.hourly();
    expect(await tablesWith('endeline')).toEqual([]);
    await lifetime.end();
  });
});

describe('exporting', () => {
  it("gives a private file of the person's own game, with no secret and no rival's hand", async () => {
    const guild = await game.guild(tourWorld);
    const [ana, bea] = [await guild.player('ana'), await guild.player('bea')];
    await takeTour(guild, ana, bea);
    await api.token(guild.id, { scope: 'player', user: 'ana', label: 'phone' });
    const reply = await ana.press(await ana.say('!privacy', { name: 'Ana' }), 'Download');
    expect(reply.view).toMatchObject({ private: true, file: { name: 'my-data.json' } });

    const { person, game: own, gateway, more } = JSON.parse(reply.view.file.content);
    expect({ person, more }).toEqual({ person: { player: ana.id, user: 'ana', name: 'Ana' }, more: false });
    expect(own.wallet).toEqual(await ana.wallet());
    expect(Object.fromEntries(own.bag.map(({ item, quantity }) => [item, quantity]))).toEqual(await ana.bag());
    expect(own.moneyHistory).toContainEqual(expect.objectContaining({ change: -25, party: 'bea' }));
    expect([own.jobs.length, own.matches.length, own.duelist.wins]).toEqual([1, 2, 1]);
    expect(own.character.fight.mob.key).toBe('mole');
    expect(own.duel.hand).toEqual((await ana.get(match.duel, {})).hand);
    expect(gateway.tokens).toEqual([expect.objectContaining({ label: 'phone' })]);
    expect(gateway.tokens[0]).not.toHaveProperty('hash');
    expect((await exported(bea)).gateway.tokens).toEqual([]);
  });

  it('splits a long history into parts that hold each line once', async () => {
    const guild = await game.guild();
    const ana = await guild.player('ana');
    for (let coins = 1; coins <= 5; coins++) await ana.grant({ coins });
    const parts = [];
    for (const part of [1, 2, 3]) parts.push((await personalData(game.gateway, guild.id, ana.id, part, 2)).data);
    expect(parts.map(({ more }) => more)).toEqual([true, true, false]);
    expect(parts.flatMap(({ data }) => data.game.moneyHistory)).toEqual(
      (await ana.get(economy.history, { player: ana.id })).rows,
    );
  });

  it('gives no file with a part missing while a service is down', async () => {
    const ana = await (await game.guild(tourWorld)).player('ana');
    game.bus.down.add('match');
    const reply = await ana.say('!my-data');
    expect([reply.code, reply.view.file]).toEqual(['unavailable', undefined]);
    expect(textOf(reply)).toContain('try again');
  });
});
