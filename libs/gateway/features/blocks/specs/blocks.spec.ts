import { combat, economy, inventory, match, MAX_BLOCKS, progress } from '@fragua/contracts';
import { openGateway } from '@fragua/gateway';
import { respond } from '@fragua/gateway/chat';
import { Absences, Blocklist, erase } from '@fragua/gateway/core';
import { DAY, HOUR, SECOND } from '@fragua/kernel';
import { Lifetime, newId } from '@fragua/runtime';
import { TestApi, textOf, tourWorld, useGame } from '@fragua/testing/game';
import { sql } from 'kysely';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

async function table() {
  const guild = await game.guild(tourWorld);
  const players = {};
  for (const [user, coins] of Object.entries({ ana: 300, bea: 200, cid: 100 }))
    players[user] = await guild.player(user, { coins, items: { tin: 5 } });
  const G = `/v1/guilds/${guild.id}`;
  return { guild, ...players, admin: await guild.admin(), G, P: `${G}/players/ana` };
}
const richest = async (G, query = '') =>
  (await api.get(`${G}/economy/richest${query}`)).body.rows.map(({ player }) => player);
const exported = async (player) => JSON.parse((await player.say('!my-data')).view.file.content);
const swap = (to) => ({
  to: to.id,
  offered: [{ asset: 'item:tin', quantity: 1 }],
  wanted: [{ asset: 'coins', quantity: 1 }],
});
const list = (player) => player.get(inventory.createListing, { item: 'tin', quantity: 2, price: 5 });

describe('a block', () => {
  it('refuses commands by and to the player, with the reason and the end, until it runs out', async () => {
    const { guild, ana, bea, admin, P } = await table();
    const until = game.clock.now() + 2 * HOUR;
    expect((await bea.say('!block @ana')).code).toBe('forbidden');
    for (const text of ['!block @ana', '!unblock @ana'])
      expect((await admin.say(text, { rights: ['content'] })).code).toBe('forbidden');
    expect((await admin.say('!bloquear @ana 2 horas Motivo: alt of @bea')).data).toMatchObject({ user: 'ana', until });
    const details = { player: 'ana', until, reason: 'alt of @…' };

    const own = await ana.say('!daily');
    expect([own.code, own.data]).toEqual(['blocked', { own: true, ...details }]);
    expect(textOf(own)).toMatch(/^You are blocked .* until .*UTC. Reason: alt of @…$/);
    for (const text of ['!pay @ana 1', '!give @ana tin', '!duel @ana', '!trade @ana 1 tin for 1 coins'])
      expect([text, (await bea.say(text)).data]).toEqual([text, { own: false, ...details }]);
    const token = await api.token(guild.id, { scope: 'player', user: 'ana' });
    expect(await api.post(`${P}/purchases`, { item: 'tea' }, { token })).toMatchObject({
      status: 409,
      body: { code: 'blocked', details },
    });
    expect((await api.send('DELETE', `${P}/blocks`, { token })).status).toBe(403);
    const chatting = { guild: guild.id, actor: { role: 'service' }, id: newId() };
    expect((await game.gateway.call(economy.rewardMessage, chatting, { player: ana.id })).code).toBe('blocked');
    expect((await bea.say('!pay @cid 1')).status).toBe('done');
    expect((await (await (await game.guild()).player('ana')).say('!daily')).status).toBe('done');

    await game.advance((2 * HOUR) / SECOND);
    expect((await ana.say('!daily')).status).toBe('done');
    expect((await admin.say('!blocks')).data.total).toBe(0);
  });

  it("leaves reading, the export and staff's acts alone, and a duel settles", async () => {
    const { ana, bea, admin } = await table();
    await ana.get(match.challenge, { to: bea.id, stake: 50 });
    await bea.get(match.acceptChallenge, {});
    await admin.say('!block @ana spam');
    expect((await exported(ana)).block).toEqual({ at: game.clock.now(), until: null, reason: 'spam' });
    expect((await admin.say('!grant @ana 7')).status).toBe('done');
    for (let turns = 0; turns < 20; turns++) {
      const duel = await bea.get(match.duel, {});
      if (duel.active === null) break;
      await (duel.active === bea.id ? bea.get(match.passTurn, {}) : game.advance(600));
    }
    await game.settle();
    expect([(await ana.wallet()).coins, (await bea.wallet()).coins]).toEqual([257, 250]);
  });

  it('withdraws listings, and the proposals and challenges that they sent or received', async () => {
    const { ana, bea, cid, admin } = await table();
    const { id: listing } = await list(ana);
    await ana.get(inventory.proposeTrade, swap(bea));
    await cid.get(inventory.proposeTrade, swap(ana));
    await cid.get(inventory.proposeTrade, swap(bea));
    await ana.get(match.challenge, { to: bea.id });
    await cid.get(match.challenge, { to: ana.id });
    await admin.say('!block @ana');

    expect(await ana.bag()).toEqual({ tin: 5 });
    expect((await ana.get(inventory.trades, {})).trades).toEqual([]);
    expect((await bea.get(inventory.trades, {})).trades).toMatchObject([{ from: cid.id }]);
    for (const player of [ana, bea, cid])
      expect(await player.get(match.challenges, {})).toMatchObject({ sent: null, received: [] });
    expect((await bea.call(inventory.buyListing, { listing })).code).toBe('sold_out');
  });

  it('lets nobody take an offer that an outage left open, and withdraws the rest unasked', async () => {
    const { ana, bea, admin } = await table();
    const { id: listing } = await list(ana);
    await ana.get(match.challenge, { to: bea.id });
    game.bus.down.add('inventory').add('match');
    expect((await admin.say('!block @ana')).status).toBe('done');
    game.bus.down.clear();
    expect((await bea.call(inventory.buyListing, { listing })).code).toBe('sold_out');
    const lifetime = new Lifetime();
    await (await openGateway(game.gateway, lifetime)).cleanUps.hourly();
    await lifetime.end();
    expect((await bea.get(match.challenges, {})).received).toEqual([]);
  });

  it('holds on a second gateway, and withdraws what slipped through one that missed the signal', async () => {
    const { guild, ana, admin } = await table();
    const lifetime = new Lifetime();
    const [hearing, deaf] = [await openGateway(game.gateway, lifetime), await openGateway(game.gateway, lifetime)];
    const say = (gateway, text) =>
      respond(gateway, { guild: guild.id, user: 'ana', admin: false, id: newId(), input: { text } });
    await deaf.get(Blocklist).stop();
    for (const gateway of [hearing, deaf]) expect((await say(gateway, '!pay @bea 1')).status).toBe('done');
    await admin.say('!block @ana');
    expect((await say(hearing, '!pay @bea 1')).code).toBe('blocked');
    const caller = { guild: guild.id, actor: { role: 'player', player: ana.id }, id: newId() };
    expect((await deaf.call(inventory.createListing, caller, { item: 'tin', price: 5 })).status).toBe('done');

    await game.advance(30);
    await hearing.cleanUps.hourly();
    expect(await ana.bag()).toEqual({ tin: 5 });
    await admin.say('!unblock @ana');
    expect((await say(hearing, '!pay @bea 1')).status).toBe('done');
    await lifetime.end();
  });

  it('does not change the outcome of a command from before it', async () => {
    const { ana, admin, P } = await table();
    game.bus.deaf.add('inventory');
    const pending = await api.post(`${P}/purchases`, { item: 'tea' });
    await admin.say('!block @ana');
    await game.heal();
    expect([pending.status, (await api.get(pending.headers.get('location'))).status]).toEqual([202, 200]);
    expect(await ana.bag()).toMatchObject({ tea: 1 });
  });
});

describe('boards', () => {
  it('leave out the blocked until it ends, in chat and over HTTP', async () => {
    const { guild, ana, bea, admin, G } = await table();
    await guild.define({ raids: [{ key: 'swarm', name: 'Swarm', mob: 'mole', hp: 5000 }] });
    await admin.say('!raid start swarm');
    for (const player of [ana, bea]) {
      await player.grant({ xp: 500 });
      await player.get(combat.attackRaid, {});
    }
    const boards = async () => [
      ...(await Promise.all(['!top', '!top level', '!raid'].map(async (text) => textOf(await bea.say(text))))),
      ...(await Promise.all(
        ['economy/richest', 'combat/strongest', 'combat/raid-damage', 'raid'].map(async (path) =>
          JSON.stringify((await api.get(`${G}/${path}`)).body),
        ),
      )),
    ];
    await admin.say('!block @ana 1h');
    for (const board of await boards())
      expect([/\bana\b/.test(board), /\bbea\b/.test(board), board]).toEqual([false, true, board]);
    await game.advance(3600);
    for (const board of await boards()) expect(board).toMatch(/\bana\b/);
  });

  it('over HTTP leave out those who have left, page by page', async () => {
    const { guild, G } = await table();
    await game.gateway.get(Absences).noteLeft(guild.id, 'ana');
    const { rows, next } = (await api.get(`${G}/economy/richest?limit=1`)).body;
    expect(rows).toEqual([{ player: 'bea', amount: 200 }]);
    expect([await richest(G, `?cursor=${next}`), await richest(G, '?cursor=1')]).toEqual([['cid'], ['cid']]);
  });
});

describe('erasure', () => {
  it('clears the reason and the player, and the block stays', async () => {
    const { guild, ana, admin, G } = await table();
    await admin.say('!block @ana sold Zanzibar accounts');
    await ana.say('!daily');
    expect((await ana.press(await ana.say('!erase-me'), 'Yes')).data.erased).toBe(true);
    for (const name of ['gateway.blocks', 'gateway.log', 'economy.receipts'])
      expect(
        JSON.stringify((await sql`select t::text from ${sql.table(name)} t`.execute(game.database)).rows),
      ).not.toContain('Zanzibar');
    expect((await ana.say('!daily')).data).toEqual({ own: true, until: null });
    expect((await api.get(`${G}/blocks`)).body.rows).toMatchObject([{ user: null, reason: null, by: 'admin' }]);
    expect(await richest(G)).toEqual(['bea', 'cid']);

    await game.advance((8 * DAY) / SECOND);
    await game.gateway.cleanUps.hourly();
    const again = await guild.player('ana', { coins: 999 });
    expect([(await again.say('!daily')).code, await richest(G)]).toEqual(['blocked', ['bea', 'cid']]);
    await admin.press(await admin.say('!blocks'), 'ana');
    expect([(await again.say('!daily')).status, await richest(G)]).toEqual(['done', ['ana', 'bea', 'cid']]);
  });

  it('clears the reasons that the person wrote or is named in, and no other', async () => {
    const { guild, ana, admin, G } = await table();
    await game.gateway.people.playerOf(guild.id, 'zoe', 'Zoraida');
    await admin.say('!block @ana alt of Zoraida');
    await (await guild.admin('mod')).say('!block @bea rude');
    await admin.say('!block @cid spam');
    for (const user of ['zoe', 'mod']) await erase(game.gateway, guild.id, { user });
    const reasons = async (path, of) => (await api.get(`${G}/${path}`)).body.rows.flatMap((row) => of(row) ?? []);
    expect(await reasons('blocks', ({ reason }) => reason)).toEqual(['spam']);
    expect(await reasons('events', ({ data }) => data.reason)).toEqual(['spam']);
    expect((await ana.say('!daily')).data).toMatchObject({ own: true, until: null });
    expect((await ana.say('!daily')).data).not.toHaveProperty('reason');
  });

  it("keeps whoever comes back off a season's boards while the block lasts", async () => {
    const { guild, admin } = await table();
    await guild.define({ incomes: [{ key: 'wage', name: 'Wage', role_id: '1', coins: 7 }] });
    await admin.say('!block @ana');
    await erase(game.gateway, guild.id, { user: 'ana' });
    await game.advance((8 * DAY) / SECOND);
    await game.gateway.cleanUps.hourly();
    await admin.get(progress.startSeason, { name: 'Thaw' });
    const again = await guild.player('ana');
    await admin.get(economy.collectFor, { player: again.id, roles: ['1'] });
    await game.settle();
    const board = async () => (await admin.get(progress.standings, { board: 'coins' })).rows;
    expect(await board()).toEqual([]);
    await admin.say('!unblock @ana');
    expect(await board()).toEqual([{ player: again.id, place: 1, score: 7 }]);
  });

  it('is no way to get ahead of a block', async () => {
    const { guild, admin } = await table();
    const user = '310000000000000123';
    const cheat = await guild.player(user);
    await erase(game.gateway, guild.id, { user });
    expect((await admin.say(`!block ${user} 30d`, { lookUp: async () => undefined })).status).toBe('done');
    expect(await game.gateway.people.known(guild.id, user)).toBeUndefined();
    await game.advance((8 * DAY) / SECOND);
    expect((await cheat.say('!daily')).code).toBe('blocked');
  });
});

describe('staff', () => {
  it('may give the reason for lifting a block in the body', async () => {
    const { G, P } = await table();
    await api.post(`${P}/blocks`, {});
    const lift = (json) => api.send('DELETE', `${P}/blocks`, { json });
    expect((await lift({ reason: 'x'.repeat(201) })).body.code).toBe('invalid_input');
    expect((await lift({ seconds: 5, reason: 'appeal' })).body).toEqual({ user: 'ana', lifted: true });
    expect((await api.get(`${G}/staff-log`)).body.rows[0]).toMatchObject({ act: 'player_unblocked', reason: 'appeal' });
  });

  it('block, list and unblock over HTTP, once for each key, and it is in the log', async () => {
    const { guild, ana, G, P } = await table();
    const token = await api.token(guild.id, { scope: 'admin', user: 'admin' });
    const block = () => api.post(`${P}/blocks`, { seconds: 60, reason: 'a\0b' }, { key: 'on', token });
    const unblock = (key) => api.send('DELETE', `${P}/blocks?reason=sorry`, { key, token });
    const at = game.clock.now();
    const made = { user: 'ana', at, until: at + 60 * SECOND, reason: 'a b' };
    expect((await block()).body).toEqual(made);
    await game.advance(1);
    await api.post(`${G}/players/bea/blocks`);
    const first = (await api.get(`${G}/blocks?limit=1`)).body;
    expect(first).toMatchObject({ rows: [{ user: 'bea', until: null, by: null }], total: 2 });
    expect((await api.get(`${G}/blocks?cursor=${first.next}`)).body).toMatchObject({
      rows: [{ ...made, by: 'admin' }],
      next: null,
    });

    for (const [key, lifted] of [
      ['off', true],
      ['off', true],
      ['again', false],
    ])
      expect((await unblock(key)).body).toEqual({ user: 'ana', lifted });
    await list(ana);
    expect((await block()).body).toEqual(made);
    expect([(await ana.say('!daily')).status, (await ana.bag()).tin]).toEqual(['done', 3]);

    const logged = async (sent) =>
      (await api.get(`${G}/events?limit=500`, sent)).body.rows.filter(({ type }) => /blocked/.test(type));
    expect((await logged()).map(({ data }) => data)).toEqual([
      { player: 'ana', by: 'admin', until: made.until, reason: 'a b' },
      { player: 'bea', until: null },
      { player: 'ana', by: 'admin', reason: 'sorry' },
    ]);
    const reader = { token: await api.token(guild.id, { scope: 'read' }) };
    expect([await logged(reader), (await api.get(`${G}/blocks`, reader)).status]).toEqual([[], 403]);
  });

  it('are told what is wrong with a time or a reason, and nobody is blocked', async () => {
    const { admin, P } = await table();
    for (const typed of ['7', '7x spam', '0h', '-1d', '11y', `1d ${'x'.repeat(201)}`])
      expect([typed, (await admin.say(`!block @ana ${typed}`)).code]).toEqual([typed, 'invalid_input']);
    const slash = (args) => admin.chat({ command: 'block', args: { user: '@ana', ...args } });
    expect(textOf(await slash({ time: 'soon' }))).toContain('such as 30min');
    for (const body of [{ seconds: 0 }, { seconds: 1e12 }, { reason: 'x'.repeat(201) }])
      expect((await api.post(`${P}/blocks`, body)).status).toBe(422);
    expect((await admin.say('!blocks')).data.total).toBe(0);
    expect((await admin.say('!block @ana 20 fake accounts')).data).toMatchObject({
      until: null,
      reason: '20 fake accounts',
    });
    expect((await slash({ reason: '2 days of spam' })).data).toMatchObject({ until: null, reason: '2 days of spam' });
  });

  it('can change a block but add none in a full guild', async () => {
    const { guild, admin } = await table();
    await admin.say('!block @ana');
    await sql`
      insert into gateway.blocks (hash, guild, at)
      select 'filler-' || n, ${guild.id}, 0 from generate_series(2, ${MAX_BLOCKS}::int) n`.execute(game.database);
    expect((await admin.say('!block @bea')).code).toBe('too_many_blocks');
    expect((await admin.say('!block @ana 1d')).status).toBe('done');
  });
});
