import { combat, inventory, match } from '@fragua/contracts';
import { erase } from '@fragua/gateway/core';
import { DAY, SECOND } from '@fragua/kernel';
import { choicesOf, TestApi, textOf, tourWorld, useGame } from '@fragua/testing/game';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

async function table(settings = {}) {
  const areas = [{ key: 'bog', name: 'Bog', levels: [{ mobs: ['mole'], gather: { drops: { peat: 1 } } }] }];
  const guild = await game.guild({ ...tourWorld, areas, settings: { ...tourWorld.settings, ...settings } });
  const path = `/v1/guilds/${guild.id}/suspicions`;
  const report = async (query = '') => (await api.get(`${path}${query}`)).body;
  return { guild, admin: await guild.admin(), path, report };
}

async function sell(seller, buyer, item, price) {
  await seller.grant({ items: { [item]: 1 } });
  await seller.get(inventory.createListing, { item, quantity: 1, price });
  await buyer.get(inventory.buyCheapest, { item, quantity: 1, maxTotal: price });
}

async function throwDuel(winner, loser, stake) {
  await winner.get(match.challenge, { to: loser.id, stake });
  await loser.get(match.acceptChallenge, {});
  await game.advance(5);
  await loser.get(match.surrender, {});
}

async function feed(guild, collector, users) {
  for (const user of users) {
    const alt = await guild.player(user);
    await alt.say('!daily');
    await alt.say(`!pay @${collector} 110`);
  }
}
const madeAgo = (days) => String(BigInt(game.clock.now() - days * DAY - Date.UTC(2015, 0, 1)) << 22n);

describe('suspicions finds', () => {
  it('a funnel through each way of sending, and leaves out veterans and customers', async () => {
    const { guild, admin, report } = await table();
    const young = madeAgo(1);
    for (const user of ['veteran', young]) await (await guild.player(user)).say('!daily');
    await game.advance((20 * DAY) / SECOND);
    const boss = await guild.player('boss', { coins: 500, items: { tin: 5, pick: 1 } });
    await feed(guild, 'boss', ['payer', 'veteran', young, 'customer']);
    await boss.say('!give @customer pick');
    await (await guild.player('giver', { items: { peat: 50 } })).say('!give @boss peat 50');
    const [trader, staker, buyer] = await Promise.all(
      ['trader', 'staker', 'buyer'].map((user) => guild.player(user, { coins: 100 })),
    );
    await trader.say('!trade @boss 90 coins for 1 tin');
    await boss.get(inventory.acceptTrade, {});
    await throwDuel(boss, staker, 80);
    await sell(boss, buyer, 'peat', 100);

    const { rows, people } = await report();
    expect(rows).toMatchObject([{ kind: 'funnel', suspects: ['boss'], count: 6, worth: 685, onward: null }]);
    expect(Object.fromEntries(rows[0].feeders.map(({ player, ways, worth }) => [player, [...ways, worth]]))).toEqual({
      payer: ['payment', 110],
      [young]: ['payment', 110],
      giver: ['gift', 200],
      trader: ['trade', 89],
      staker: ['stake', 80],
      buyer: ['market', 96],
    });
    expect(rows[0].feeders.filter(({ youngAccount }) => youngAccount)).toMatchObject([
      { player: young, newToGame: false },
    ]);
    expect(people).toHaveLength(7);

    const list = await admin.say('!suspicions');
    expect(textOf(list)).toMatch(/Funnel: boss: 6 new accounts .* 685 coins[^]*… and 3 more/);
    const all = await admin.press(list, 'Funnel');
    expect(textOf(all)).toMatch(
      /staker \(new to the game\): 80 coins, 80% of what it had, in 1 transfer by stake · .*UTC/,
    );
    expect((await admin.press(all, 'Suspicions')).view).toEqual(list.view);
  });

  it('a pair who trade wins, within the days asked for', async () => {
    const { guild, admin, report } = await table({ language: 'es' });
    const [ana, bea] = [await guild.player('ana'), await guild.player('bea')];
    for (let n = 0; n < 3; n++) await throwDuel(ana, bea);
    expect((await report()).rows).toEqual([]);
    await throwDuel(bea, ana);
    const [finding] = (await report()).rows;
    expect(finding).toMatchObject({ kind: 'wins', suspects: ['ana', 'bea'], wins: [3, 1], givenUp: 4 });
    expect(finding.duels[0]).toMatchObject({ winner: 'bea', reason: 'surrender', seconds: 5, at: game.clock.now() });
    expect(textOf(await admin.say('!sospechas'))).toMatch(
      /Son indicios[^]*Victorias pactadas: ana y bea: 4 duelos, 3–1[^]*ganó bea por rendición en la ronda 1, 5 s/,
    );

    await game.advance((8 * DAY) / SECOND);
    expect(await report()).toMatchObject({ days: 7, since: game.clock.now() - 7 * DAY, rows: [] });
    expect((await report('?days=9')).rows).toHaveLength(1);
    expect((await admin.say('!sospechas 9')).data.rows).toHaveLength(1);
  });

  it('a sale far off what others pay, and not a dropped digit', async () => {
    const { guild, admin, report } = await table();
    const [ana, bea, cid, dan] = await Promise.all(
      ['ana', 'bea', 'cid', 'dan'].map((user) => guild.player(user, { coins: user === 'bea' ? 9000 : 200 })),
    );
    for (const price of [38, 40, 45]) await sell(cid, dan, 'tin', price);
    await sell(await guild.player('eva'), ana, 'tin', 4);
    await sell(ana, bea, 'tin', 8000);
    const { rows } = await report();
    expect(rows).toMatchObject([{ kind: 'prices', suspects: ['ana', 'bea'], count: 1, worth: 7960 }]);
    expect(rows[0].sales).toMatchObject([{ item: 'item:tin', price: 8000, usual: 40, basis: 'sales' }]);
    expect(textOf(await admin.say('!suspicions'))).toContain('ana sold Tin x1 at 8,000 coins each (others pay 40)');
  });

  it('machine-regular play, and not a person at the same cooldown', async () => {
    const { guild, admin, report } = await table();
    const [script, person] = [await guild.player('script'), await guild.player('person')];
    for (let n = 0; n < 32; n++) {
      const late = (n * 7) % 5;
      await script.get(combat.gather, { area: 'bog' });
      game.clock.advance(late);
      await person.get(combat.gather, { area: 'bog' });
      game.clock.advance(65 - late);
    }
    expect((await report()).rows).toMatchObject([
      { kind: 'machine', suspects: ['script'], activity: 'gather', count: 32, everySeconds: 65, spreadSeconds: 0 },
    ]);
    expect(textOf(await admin.say('!suspicions'))).toContain('32 gatherings in 33 min 35 s, one every 65 s');
  });
});

describe('a report', () => {
  const ALTS = ['a1', 'a2', 'a3', 'a4', 'a5'];

  it('is private, for either right, and leads to a block only through a form', async () => {
    const { guild, admin, path, report } = await table();
    await feed(guild, 'boss', ALTS);
    const boss = await guild.player('boss');
    expect((await boss.say('!suspicions')).code).toBe('forbidden');
    const statusFor = async (terms) => (await api.get(path, { token: await api.token(guild.id, terms) })).status;
    expect(await statusFor({ scope: 'read' })).toBe(403);
    expect(await statusFor({ scope: 'player', user: 'boss' })).toBe(403);
    for (const right of ['content', 'money']) expect(await statusFor({ scope: 'admin', rights: [right] })).toBe(200);

    const editor = await guild.admin('editor', ['content']);
    const read = await editor.say('!suspicions');
    expect([read.view.private, choicesOf(read.view).map(({ label }) => label)]).toEqual([true, ['🕳️ Funnel: boss']]);
    expect(textOf(read)).toContain('These are hints, not proof');
    expect((await editor.chat({ action: 'suspect-block?user=%40boss' })).code).toBe('forbidden');

    const form = await admin.press(await admin.say('!suspicions'), 'boss');
    expect([form.view.form.title, (await admin.say('!blocks')).data.total]).toEqual(['Block boss', 0]);
    expect((await boss.wallet()).coins).toBe(550);
    const blocked = await admin.submit(form, { time: '2 days', reason: 'fake accounts' });
    expect(blocked.data).toMatchObject({ user: 'boss', until: game.clock.now() + 2 * DAY, reason: 'fake accounts' });
    expect((await report()).people[0]).toEqual({ user: 'boss', name: null, blocked: true });
    expect(choicesOf((await admin.say('!suspicions')).view).map(({ label }) => label)).toEqual(['🕳️ Funnel: boss ⛔']);
  });

  it('forgets whoever is erased, also behind a button from before', async () => {
    const { guild, admin, report } = await table();
    await feed(guild, 'boss', ALTS);
    const list = await admin.say('!suspicions');
    await erase(game.gateway, guild.id, { user: 'a1' });
    const { feeders } = (await admin.press(list, 'Funnel')).data.rows[0];
    expect(feeders.map(({ player }) => player).sort()).toEqual(ALTS.slice(1));
    await erase(game.gateway, guild.id, { user: 'boss' });
    expect(await report()).toMatchObject({ rows: [], people: [] });
  });

  it('keeps its findings in place from page to page, until it is asked for again', async () => {
    const { guild, admin } = await table();
    const buyer = await guild.player('buyer', { coins: 100_000 });
    for (let n = 1; n <= 5; n++) await sell(await guild.player(`s${n}`), buyer, 'peat', 5000 + n);
    const first = await admin.say('!suspicions');
    await sell(await guild.player('late'), buyer, 'peat', 9000);
    const sellersOn = ({ view }) => view.fields.map(({ name }) => /: (\w+) and buyer/.exec(name)[1]);
    expect(sellersOn(first)).toEqual(['s5', 's4', 's3', 's2']);
    expect(sellersOn(await admin.press(first, 'Next'))).toEqual(['s1']);
    expect(sellersOn(await admin.say('!suspicions 7 40'))).toEqual(['s2', 's1']);
  });

  it('refuses days that it cannot cover, and says which service is away', async () => {
    const { admin, report } = await table();
    for (const days of [0, 61]) {
      expect(textOf(await admin.say(`!suspicions ${days}`))).toContain('from 1 to 60');
      expect((await report(`?days=${days}`)).code).toBe('invalid_input');
    }
    game.bus.down.add('match');
    expect(await admin.say('!suspicions')).toMatchObject({ code: 'unavailable', data: { service: 'match' } });
    await game.heal();
    expect(textOf(await admin.say('!suspicions'))).toContain('Nothing stands out');
  });
});
