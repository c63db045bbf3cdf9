import { combat, crafting, economy, inventory, match, progress } from '@fragua/contracts';
import { erase, Erasures, Withdrawals } from '@fragua/gateway/core';
import { RESET_PARTS } from '@fragua/kernel';
import { TestApi, textOf, tourWorld, useGame } from '@fragua/testing/game';

const game = useGame();
let api;
beforeAll(async () => {
  api = await TestApi.start(game.gateway);
});
afterAll(() => api.stop());

const KIT = { coins: 500, gems: 3, items: { pick: 2, ore: 4, peat: 9 } };
const gnat = { key: 'gnat', name: 'Gnat', tier: 1, base: { hp: 1, attack: 0 }, drops: { coins: { min: 7, max: 7 } } };
const quest = (key, goal, more = {}) => ({ key, name: key, goals: [goal], rewards: { gems: 10 }, ...more });

async function realm(more = {}) {
  const guild = await game.guild({
    ...tourWorld,
    mobs: [...tourWorld.mobs, gnat],
    areas: [
      ...tourWorld.areas,
      { key: 'den', name: 'Den', levels: [{ bossKey: 'gnat', firstWin: { gems: 100, title: 'First' } }] },
    ],
    ...more,
  });
  const [ana, bea, cruz] = await Promise.all(['ana', 'bea', 'cruz'].map((user) => guild.player(user, KIT)));
  return { guild, ana, bea, cruz, admin: await guild.admin(), G: `/v1/guilds/${guild.id}` };
}

async function play(player, ...texts) {
  for (const text of texts) expect([text, (await player.say(text)).code]).toEqual([text, undefined]);
  await game.settle();
}

/** A service that finds something on its way looks again a moment later. */
async function passTime() {
  for (let look = 0; look < 6; look++) await game.advance(1);
}

async function reset(admin, player, parts) {
  const { reset: id } = await admin.get(progress.resetPlayer, { player: player.id, parts });
  await passTime();
  expect(await admin.get(progress.reset, { reset: id })).toMatchObject({ finished: true });
}

async function end(admin) {
  await admin.get(progress.endSeason, {});
  await passTime();
  expect(await admin.get(progress.season, {})).toMatchObject({ status: 'ended' });
}

async function everythingOf(player) {
  const about = { player: player.id };
  const { level, xp, equipment } = await player.get(combat.profile, about);
  const { rating, wins } = await player.get(match.duelist, about);
  return {
    money: await player.wallet(),
    bag: {
      items: await player.bag(),
      worn: Object.keys(equipment),
      jobs: (await player.get(crafting.jobs, about)).rows.length,
      listings: (await player.get(inventory.stall, about)).total,
    },
    level: { level, xp },
    rating: { rating, wins },
  };
}
const FRESH = {
  money: { coins: 0, gems: 0 },
  bag: { items: {}, worn: [], jobs: 0, listings: 0 },
  level: { level: 1, xp: 0 },
  rating: { rating: 1000, wins: 0 },
};

async function prosper(player, rival) {
  await player.grant({ xp: 900 });
  await player.get(inventory.createListing, { item: 'peat', quantity: 2, price: 5 });
  await play(player, 'equip pick', 'smelt ore 2', `duel @${rival.user}`);
  await play(rival, 'accept', 'surrender');
}

const board = async (player, which, number?) =>
  (await player.get(progress.standings, { board: which, number })).rows.map(({ player: id, place, score }) => [
    id,
    place,
    score,
  ]);

describe("a player's reset", () => {
  it.each(Object.keys(FRESH))('of %s takes all of that part, and nothing else of anyone', async (part) => {
    const { ana, bea, admin } = await realm();
    await prosper(ana, bea);
    const [before, rivals] = [await everythingOf(ana), await everythingOf(bea)];
    expect(before[part]).not.toEqual(FRESH[part]);
    await reset(admin, ana, [part]);
    expect(await everythingOf(ana)).toEqual({ ...before, [part]: FRESH[part] });
    expect(await everythingOf(bea)).toEqual(rivals);
  });

  it('is done when its route answers, leaves the boards and the market, and acts once for a key', async () => {
    const { guild, ana, bea, G } = await realm();
    await prosper(ana, bea);
    const send = () => api.post(`${G}/players/ana/resets`, { parts: RESET_PARTS, reason: 'alts' }, { key: 'once' });
    const first = await send();
    expect(first).toMatchObject({ status: 200, body: { player: 'ana', parts: RESET_PARTS, finished: true } });
    expect(await everythingOf(ana)).toEqual(FRESH);
    for (const query of [economy.richest, combat.strongest, match.bestDuelists, inventory.listings])
      expect(JSON.stringify(await bea.get(query, {}))).not.toContain(ana.id);
    expect(textOf(await ana.say('history'))).toMatch(/reset/);

    await game.advance(3600);
    await ana.grant({ coins: 5 });
    expect((await send()).body).toEqual(first.body);
    expect(await everythingOf(ana)).toEqual({ ...FRESH, money: { coins: 5, gems: 0 } });
    expect(await guild.events('player_reset')).toHaveLength(1);
  });

  it('refuses wrong parts, and anyone without the money right', async () => {
    const { guild, ana, G } = await realm();
    for (const body of [{}, { parts: [] }, { parts: ['titles'] }, { parts: ['money'], reason: 'x'.repeat(201) }])
      expect((await api.post(`${G}/players/ana/resets`, body)).status).toBe(422);
    const token = await api.token(guild.id, { scope: 'player', user: 'ana' });
    expect((await api.post(`${G}/players/ana/resets`, { parts: ['money'] }, { token })).status).toBe(403);
    for (const text of ['reset @ana money', 'season start X', 'season end'])
      expect(await ana.say(text, { admin: true, rights: ['content'] })).toMatchObject({ code: 'forbidden' });
    expect(await ana.wallet()).toMatchObject({ coins: 500 });
  });

  it('gives back the stakes of a duel first, which then goes on for none', async () => {
    const { ana, bea, admin, guild } = await realm();
    await play(ana, 'duel @bea 200');
    await play(bea, 'accept');
    await reset(admin, ana, ['money']);
    expect(await bea.get(match.duel, {})).toMatchObject({ status: 'playing', stake: 0 });
    await play(bea, 'surrender');
    expect([(await ana.wallet()).coins, (await bea.wallet()).coins]).toEqual([0, 500]);
    expect((await game.notices(guild.id)).filter(({ type }) => type === 'pot_returned')).toHaveLength(2);
  });

  it('of the level ends a fight and clears the areas, but pays no first win again', async () => {
    const quests = [quest('veteran', { do: 'daily' }, { minLevel: 3 })];
    const { ana, admin } = await realm({ quests });
    await ana.grant({ xp: 5000 });
    await play(ana, 'boss den', 'auto', 'explore quarry');
    const cleared = async () =>
      (await game.gateway.ask(combat.attainments, ana.guild.id, { player: ana.id })).data.clears;
    const open = async () => (await ana.get(progress.questLog, { player: ana.id })).rows.map(({ key }) => key);
    expect([await cleared(), await open()]).toMatchObject([[{ area: 'den' }], ['veteran']]);

    await reset(admin, ana, ['level']);
    expect(await ana.say('attack')).toMatchObject({ code: 'no_fight' });
    expect([await cleared(), await open()]).toEqual([[], []]);
    await play(ana, 'daily', 'boss den', 'auto');
    expect(await cleared()).toHaveLength(1);
    expect((await ana.wallet()).gems).toBe(103);
    await ana.grant({ xp: 5000 });
    await game.settle();
    expect(await open()).toEqual(['veteran']);
  });

  it('of the quests lets the story pay again, by new deeds only, and nothing else', async () => {
    const buy = { do: 'buy', count: 2 };
    const { ana, admin } = await realm({
      quests: [
        quest('one', buy),
        quest('two', buy, { after: 'one' }),
        quest('today', buy, { type: 'daily', rewards: { xp: 1 } }),
      ],
      achievements: [{ ...quest('shopper', buy), rewards: { xp: 2, title: 'Shopper' } }],
    });
    await play(ana, 'buy tea 2', 'buy tea');
    await reset(admin, ana, ['quests']);
    const earned = async () => [(await ana.wallet()).gems, (await everythingOf(ana)).level.xp];
    await play(ana, 'buy tea');
    expect(await earned()).toEqual([13, 3]);
    await play(ana, 'buy tea', 'buy tea');
    expect(await earned()).toEqual([23, 3]);
    await play(ana, 'buy tea');
    expect(await earned()).toEqual([33, 3]);
    expect((await ana.get(progress.titles, { player: ana.id })).total).toBe(1);
  });

  it('waits for a service that is down, and takes what its job delivers meanwhile', async () => {
    const { ana, admin } = await realm();
    await play(ana, 'smelt ore 2');
    await game.halt('crafting');
    await admin.get(progress.resetPlayer, { player: ana.id, parts: ['bag'] });
    await game.advance(3600);
    expect(await ana.bag()).not.toEqual({});
    await api.stop();
    await game.restart();
    api = await TestApi.start(game.gateway);
    await passTime();
    expect((await everythingOf(ana)).bag).toEqual(FRESH.bag);
  });

  it('in chat shows what goes, lets parts be switched, and acts once however often it is confirmed', async () => {
    const { ana, admin } = await realm();
    const shown = await admin.say('!reiniciar @ana dinero, nivel y bolsa por usar otras cuentas');
    expect(shown.data).toMatchObject({ parts: ['money', 'bag', 'level'] });
    expect(textOf(shown)).toMatch(/500 coins and 3 gems[^]*Kinds of item: 3[^]*Reason: por usar otras cuentas/);
    const fewer = await admin.press(shown, '☑ Bag');
    expect(await ana.wallet()).toMatchObject({ coins: 500 });
    expect(textOf(await admin.press(fewer, 'Yes, reset'))).toMatch(
      /ana has been reset: money and level.\nReason: por usar/,
    );
    await ana.grant({ coins: 9 });
    expect(await admin.press(fewer, 'Yes, reset')).toMatchObject({ status: 'done' });
    expect([await ana.wallet(), await ana.bag()]).toEqual([{ coins: 9, gems: 0 }, KIT.items]);
    const logged = textOf(await admin.say('!registro'));
    expect(logged.match(/Reset ana: money and level/g)).toHaveLength(1);
    expect(logged).toMatch(/admin[^]*por usar otras cuentas/);
    await game.advance(601);
    expect(await admin.press(shown, 'Yes, reset')).toMatchObject({ code: 'stale' });
    expect(await admin.say('!reset @ana mony')).toMatchObject({ code: 'invalid_argument' });
    expect((await admin.say('!reset @ana')).data).toMatchObject({ parts: RESET_PARTS });
    const slash = await admin.chat({
      command: 'reset',
      args: { player: '@ana', parts: 'bag', reason: 'money glitch' },
    });
    expect([slash.data.parts, textOf(slash)]).toEqual([['bag'], expect.stringContaining('Reason: money glitch')]);
  });
});

describe('a season', () => {
  const prize = (which, place, rewards) => ({ board: which, place, rewards });
  async function passRespite() {
    for (const seconds of [15, 10]) await game.advance(seconds);
    await passTime();
  }

  it('counts what is earned in it, and no transfer, grant or sale', async () => {
    const { ana, bea, cruz, admin } = await realm({
      quests: [quest('q', { do: 'defeat' }, { rewards: { coins: 1, xp: 1000 } })],
    });
    await play(cruz, 'daily');
    await game.advance(1);
    await admin.get(progress.startSeason, { name: 'One' });
    await play(ana, 'daily', 'pay @cruz 50', 'duel @bea 30');
    await play(bea, 'accept', 'surrender', 'boss den', 'auto', 'sell peat 2', 'duel bot', 'surrender');
    await cruz.grant({ coins: 9999, xp: 9999 });
    await game.settle();
    expect(await board(ana, 'coins')).toEqual([
      [ana.id, 1, 120],
      [bea.id, 2, 8],
    ]);
    expect(await board(ana, 'xp')).toEqual([[bea.id, 1, (await everythingOf(bea)).level.xp]]);
    expect(await board(ana, 'duels')).toEqual([[ana.id, 1, 1]]);
    expect(textOf(await bea.say('!temporada monedas'))).toMatch(
      /Season 1: One[^]*You: 8 coins · 🥈[^]*🥇 ana — 120 coins/,
    );

    await reset(admin, ana, ['money']);
    expect([await board(ana, 'coins'), await board(ana, 'duels')]).toEqual([[[bea.id, 1, 8]], [[ana.id, 1, 1]]]);
  });

  it('counts nothing out of a chest, which can be bought or handed over', async () => {
    const purse = {
      key: 'purse',
      name: 'Purse',
      type: 'material',
      metadata: { loot: { coins: { min: 90, max: 90 } } },
    };
    const { ana, bea, admin } = await realm({ items: [...tourWorld.items, purse] });
    await admin.get(progress.startSeason, { name: 'One' });
    await bea.grant({ items: { purse: 1 } });
    await play(bea, 'give @ana purse');
    await play(ana, 'open purse');
    expect([(await ana.wallet()).coins, await board(ana, 'coins')]).toEqual([590, []]);
  });

  it.each(['its timer', 'staff'])('ended by %s pays nobody who was blocked while progress was down', async (by) => {
    const { ana, bea, admin } = await realm();
    const endAt = by === 'staff' ? null : game.clock.now() + 60_000;
    await admin.get(progress.startSeason, { name: 'One', endAt, prizes: [prize('coins', 1, { gems: 1 })] });
    await play(ana, 'daily', 'boss den', 'auto');
    await play(bea, 'daily');
    // No retry comes by itself, so progress is back well before the gateway notices.
    await game.gateway.get(Withdrawals).onModuleDestroy();
    await game.gateway.get(Erasures).onModuleDestroy();
    game.bus.down.add('progress');
    await play(admin, 'block @ana');
    game.bus.down.delete('progress');
    if (by === 'staff') await admin.get(progress.endSeason, {});
    await game.advance(60);
    await passTime();
    await game.gateway.cleanUps.hourly();
    await passRespite();
    expect(await admin.get(progress.season, {})).toMatchObject({ status: 'ended' });
    expect([(await ana.wallet()).gems, (await bea.wallet()).gems]).toEqual([103, 4]);
  });

  it('resets everyone, then pays each of those tied, and keeps its standings', async () => {
    const { guild, ana, bea, cruz, admin, G } = await realm();
    const prizes = [
      prize('coins', 1, { gems: 5, items: { tin: 1 }, title: 'Rich', role_id: '300000000000000009' }),
      prize('coins', 2, { gems: 50 }),
      prize('duels', 1, { coins: 11, xp: 2 }),
      prize('xp', 1, { gems: 500 }),
    ];
    const started = await api.post(`${G}/seasons`, { name: 'Thaw', resets: RESET_PARTS, prizes });
    expect(started).toMatchObject({ status: 200, body: { number: 1, status: 'running', endAt: null } });
    await prosper(ana, cruz);
    for (const player of [ana, bea]) await play(player, 'daily');
    await play(bea, 'duel @cruz 100');
    await play(cruz, 'accept');
    await end(admin);
    await play(cruz, 'surrender');

    const bag = { ...FRESH.bag, items: { tin: 1 } };
    expect(await everythingOf(ana)).toEqual({
      ...FRESH,
      bag,
      money: { coins: 11, gems: 5 },
      level: { level: 1, xp: 2 },
    });
    expect(await everythingOf(bea)).toEqual({ ...FRESH, bag, money: { coins: 0, gems: 5 } });
    expect(await everythingOf(cruz)).toEqual(FRESH);
    expect((await bea.get(progress.titles, { player: bea.id })).rows).toMatchObject([{ title: 'Rich' }]);
    expect((await bea.get(combat.profile, { player: bea.id })).owedRoles).toEqual(['300000000000000009']);
    const told = (await game.notices(guild.id)).filter(({ everyone }) => everyone);
    expect(told.map(({ type }) => type)).toEqual(['season_started', 'season_closed', 'season_ended']);
    expect(textOf(told[2])).toMatch(/Duels won: 🥇 ana — 1 win/);

    await game.advance(86_400);
    await api.post(`${G}/seasons`, { name: 'Frost' });
    await play(cruz, 'daily');
    const { body } = await api.get(`${G}/season/standings?number=1&board=coins`);
    expect(body.rows.map(({ player, place }) => `${player} ${place}`).sort()).toEqual(['ana 1', 'bea 1']);
    expect(await board(ana, 'coins')).toEqual([[cruz.id, 1, 120]]);
    expect((await api.get(`${G}/seasons`)).body.rows).toMatchObject([
      { status: 'running' },
      { name: 'Thaw', status: 'ended' },
    ]);
    expect(textOf(await ana.press(await ana.say('seasons'), 'Thaw'))).toMatch(/Season 1: Thaw\nEnded/);
    expect(JSON.parse((await ana.say('my-data')).view.file.content).game.seasons).toEqual([
      { number: 1, board: 'coins', score: 120, place: 1 },
      { number: 1, board: 'duels', score: 1, place: 1 },
    ]);
    expect(await api.post(`${G}/seasons/end`)).toMatchObject({ status: 200, body: { number: 2, status: 'ended' } });
    expect((await cruz.wallet()).coins).toBe(120);
  });

  it('refuses what moves value until an open exchange has landed, and resets that too', async () => {
    const quests = [
      quest('buyer', { do: 'buy' }, { rewards: { xp: 5000 } }),
      quest('grown', { do: 'level', count: 3 }),
    ];
    const { ana, bea, cruz, admin } = await realm({ quests });
    const elsewhere = await realm();
    await admin.get(progress.startSeason, { name: 'One', resets: ['money', 'bag', 'level'] });
    await play(bea, 'duel @cruz');
    await play(cruz, 'accept');
    game.bus.deaf.add('inventory');
    expect((await ana.say('buy tea')).status).toBe('pending');
    await admin.get(progress.endSeason, {});
    await passTime();

    for (const text of ['daily', 'pay @bea 1', 'give @bea ore', 'explore quarry', 'smelt ore 1', 'mine', 'duel @admin'])
      expect([text, (await ana.say(text)).code]).toEqual([text, 'season_ending']);
    for (const text of ['grant @ana 5', 'season end', 'season start Two'])
      expect([text, (await admin.say(text)).code]).toEqual([text, 'season_ending']);
    await play(bea, 'balance', 'season', 'surrender');
    await play(elsewhere.ana, 'daily', 'pay @bea 1');
    expect(await ana.wallet()).toMatchObject({ coins: 490 });

    await game.heal();
    for (let look = 0; look < 3; look++) await game.advance(10);
    await passTime();
    expect(await ana.guild.events('reward_earned')).toHaveLength(2);
    expect(await everythingOf(ana)).toEqual(FRESH);
    await play(ana, 'daily');
  });

  it('ends at its time, and counts by when things happened, however late progress hears of them', async () => {
    const { ana, bea, admin } = await realm();
    const endAt = new Date(game.clock.now() + 60_000).toISOString();
    await admin.get(progress.startSeason, { name: 'One', endAt, prizes: [prize('coins', 1, { gems: 1 })] });
    await game.halt('progress');
    await play(ana, 'daily');
    await game.advance(61);
    await play(bea, 'daily');
    await api.stop();
    await game.restart();
    api = await TestApi.start(game.gateway);
    await passTime();
    await passRespite();
    expect(await admin.get(progress.season, {})).toMatchObject({ status: 'ended', endedAt: Date.parse(endAt) });
    expect(await board(ana, 'coins')).toEqual([[ana.id, 1, 120]]);
    expect([(await ana.wallet()).gems, (await bea.wallet()).gems]).toEqual([4, 3]);
  });

  it('gives no place to one who is blocked or erased at its end', async () => {
    const { guild, ana, bea, cruz, admin } = await realm();
    const [dani, eva] = [await guild.player('dani'), await guild.player('eva')];
    await admin.get(progress.startSeason, { name: 'One', prizes: [prize('coins', 1, { gems: 100 })] });
    for (const player of [ana, bea, cruz, dani, eva]) await play(player, 'daily');
    await play(ana, 'boss den', 'auto');
    await play(admin, 'block @ana', 'block @bea 1h', 'block @dani', 'unblock @dani');
    await erase(game.gateway, guild.id, { user: 'cruz' });
    const leaders = async () => (await board(admin, 'coins')).map(([id, place]) => `${id} ${place}`).sort();
    const firsts = (...players) => players.map(({ id }) => `${id} 1`).sort();
    expect(await leaders()).toEqual(firsts(dani, eva));
    await game.advance(3600);
    await end(admin);
    await play(admin, 'unblock @ana');
    expect(await leaders()).toEqual(firsts(bea, dani, eva));
    const prized = (await guild.events('reward_earned')).filter(({ data }) => data.for === 'season');
    expect(prized.map(({ data }) => `${data.player} 1`).sort()).toEqual(firsts(bea, dani, eva));
    expect(textOf(await ana.say('season coins'))).toContain('You: 127 coins · no place');
  });

  it('shares places across pages, and pays a tie that is larger than a batch once each', async () => {
    const { guild, ana, admin } = await realm();
    await admin.get(progress.startSeason, {
      name: 'One',
      prizes: [prize('coins', 2, { gems: 1 }), prize('coins', 3, { gems: 9 })],
    });
    const crowd = await Promise.all(Array.from({ length: 55 }, (_, n) => guild.player(`p${n}`)));
    await Promise.all([ana, ...crowd].map((player) => player.get(economy.daily, {})));
    await play(ana, 'boss den', 'auto');
    const page = await ana.get(progress.standings, { board: 'coins', cursor: '50' });
    expect([page.rows.map(({ place }) => place), page.next]).toEqual([Array(6).fill(2), null]);
    await end(admin);
    expect(await Promise.all(crowd.map(async (player) => (await player.wallet()).gems))).toEqual(Array(55).fill(1));
  });

  it('refuses terms that make no sense, and a second one at a time', async () => {
    const { G } = await realm();
    const verdict = async (path, body?) => (await api.post(G + path, body)).body.code;
    expect([await verdict('/seasons/end'), (await api.get(`${G}/season`)).status]).toEqual(['no_season', 404]);
    const gem = prize('xp', 1, { gems: 1 });
    const wrong = [
      { name: ' ' },
      { endAt: '2020-01-01' },
      { endAt: '2999-01-01' },
      { endAt: 'soon' },
      { reset: ['money'] },
      { prizes: [gem, gem] },
      { prizes: [{ ...gem, place: 0 }] },
      { prizes: [{ ...gem, rewards: {} }] },
    ];
    for (const terms of wrong)
      expect([terms, await verdict('/seasons', { name: 'X', ...terms })]).toEqual([terms, 'invalid_input']);
    expect(await verdict('/seasons', { name: 'X', prizes: [prize('xp', 1, { items: { nope: 1 } })] })).toBe(
      'unknown_item',
    );
    const both = await Promise.all([verdict('/seasons', { name: 'X' }), verdict('/seasons', { name: 'Y' })]);
    expect(both.sort()).toEqual(['season_running', undefined]);
  });

  it('is planned, started and ended in chat, each time only on confirmation', async () => {
    const { ana, admin } = await realm({ settings: { ...tourWorld.settings, language: 'es' } });
    let plan = await admin.press(await admin.say('!temporada iniciar 4 semanas Gran verano'), '☐ Dinero');
    const form = await admin.press(plan, 'Añadir un premio');
    const typed = {
      board: 'monedas',
      place: '1',
      goods: '2 gemas, 3 tin',
      title: 'Sol',
      role: '<@&300000000000000009>',
    };
    for (const wrong of [{ board: 'oro' }, { place: '0' }, { role: 'VIP' }, { goods: '', title: '', role: '' }])
      expect(await admin.submit(form, { ...typed, ...wrong })).toMatchObject({ code: 'invalid_input' });
    plan = await admin.submit(form, typed);
    const naming = await admin.press(plan, 'Nombre y fin');
    expect(textOf(await admin.submit(naming, { end: '2001-01-01' }))).toMatch(
      /Fin.*próximos 1000 días, como AAAA-MM-DD/,
    );
    plan = await admin.submit(naming, { name: 'Verano' });
    expect(textOf(plan)).toMatch(
      /Verano\n.*Termina[^]*para todos: dinero[^]*🥇 2 gemas, .*Tin x3, el título «Sol» y un rol/,
    );
    expect(await ana.say('!temporada')).toMatchObject({ code: 'no_season' });
    expect((await admin.press(plan, 'Empezar')).data).toMatchObject({ name: 'Verano', resets: ['money'] });

    await play(ana, 'daily');
    const ending = await admin.say('!temporada terminar se acabó');
    expect(textOf(ending)).toMatch(/sin vuelta atrás: dinero[^]*Motivo: se acabó[^]*🥇 ana — 120 monedas/);
    expect((await ana.wallet()).coins).toBe(620);
    const confirmed = admin.press(ending, 'Sí, terminarla');
    await passTime();
    expect(textOf(await confirmed)).toMatch(/ha terminado/);
    await passTime();
    expect(await ana.wallet()).toEqual({ coins: 0, gems: 2 });
    expect(textOf(await admin.say('!registro'))).toMatch(/«Verano»[^]*se acabó[^]*«Verano»/);
    await admin.get(progress.startSeason, { name: 'Otoño' });
    expect(await admin.press(ending, 'Sí, terminarla')).toMatchObject({ code: 'no_season' });
  });
});
