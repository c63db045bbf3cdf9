import { economy, inventory, match, progress, RECOMMENDED_PROTECTIONS } from '@fragua/contracts';
import { DAY } from '@fragua/kernel';
import { embers, frost, seated, TestApi, textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const items = [
  { key: 'ore', name: 'Mena', type: 'material', value: { coins: 10 } },
  { key: 'ruby', name: 'Rubí', type: 'material', value: { coins: 5, gems: 1 } },
  { key: 'dust', name: 'Polvo', type: 'material' },
];
const achievements = [{ key: 'wins', name: 'Victorias', goals: [{ do: 'duel_win', count: 100 }] }];
const KIT = { coins: 1000, gems: 10, items: { ore: 50, ruby: 2, dust: 5 } };
const VETERAN = { xp: 5000 };

async function guildWith(settings) {
  const guild = await game.guild({
    items,
    achievements,
    decks: [embers, frost],
    settings: { duelStakes: true, ...settings },
  });
  return { guild, ana: await guild.player('ana', KIT), beto: await guild.player('beto', KIT) };
}

let accounts = 0n;
const accountAged = (days) =>
  String((BigInt(game.clock.now() - days * DAY - Date.UTC(2015, 0, 1)) << 22n) + accounts++);
const codeOf = ({ status, code }) => code ?? status;
const lot = (asset, quantity) => ({ asset, quantity });
const propose = (from, to, offered, wanted) => from.call(inventory.proposeTrade, { to: to.id, offered, wanted });
const ratingOf = async (player) => (await player.get(match.duelist, { player: player.id })).rating;

async function left(player) {
  const { today } = await player.get(economy.allowance, { player: player.id });
  return [today.coins, today.items];
}

async function questWins(player) {
  await game.settle();
  return (await player.get(progress.achievementLog, { player: player.id })).rows[0].goals[0].progress;
}

async function passTurns(player, rival, turns) {
  for (let turn = 0; turn < turns; turn++) {
    const { active } = await player.get(match.duel, {});
    await (active === player.id ? player : rival).get(match.passTurn, {});
  }
}

async function giveUp(loser, winner, round = 1) {
  await seated(loser, winner);
  await passTurns(loser, winner, 2 * (round - 1));
  return loser.say('!rendirse');
}

/** Every way for `from` to send something, given that `to` has a listing. */
async function attempts(from, to, listing) {
  const replies = [
    await from.call(economy.pay, { to: to.id, amount: 10 }),
    await from.call(inventory.give, { to: to.id, item: 'ore' }),
    await propose(from, to, [lot('coins', 10)], [lot('item:ore', 1)]),
    await from.call(match.challenge, { to: to.id, stake: 10 }),
    await from.call(inventory.previewListing, { item: 'ore', price: 5 }),
    await from.call(inventory.createListing, { item: 'ore', price: 5 }),
    await from.call(inventory.previewMarketPurchase, { item: 'ore' }),
    await from.call(inventory.buyListing, { listing }),
    await from.call(inventory.buyCheapest, { item: 'ore', maxTotal: 10 }),
  ];
  await propose(to, from, [lot('item:ore', 1)], [lot('coins', 10)]);
  await to.call(match.challenge, { to: from.id, stake: 10 });
  const { trades } = await from.get(inventory.trades, {});
  replies.push(await from.call(inventory.acceptTrade, { trade: trades[0].trade }));
  replies.push(await from.call(match.acceptChallenge, {}));
  return replies;
}

describe('with the recommended protections', () => {
  it('twenty new accounts cannot funnel their dailies to one player', async () => {
    const { guild, ana } = await guildWith(RECOMMENDED_PROTECTIONS);
    await ana.grant(VETERAN);
    const { id: listing } = await ana.get(inventory.createListing, { item: 'dust', quantity: 5, price: 100 });
    const codes = await Promise.all(
      Array.from({ length: 20 }, async (_, place) => {
        // Half have levelled up, and half bought old accounts: either gate holds alone.
        const mule = await (place % 2 ? guild.player(accountAged(0), VETERAN) : guild.player(accountAged(400)));
        await mule.get(economy.daily, {});
        return [await mule.say('!pagar @ana todo'), await mule.call(inventory.buyListing, { listing })].map(codeOf);
      }),
    );
    expect(codes.flat()).toEqual(Array(40).fill('transfer_locked'));
    expect((await ana.wallet()).coins).toBe(KIT.coins);
  });

  it('twenty-five first-round surrenders raise no rating and no quest', async () => {
    const { ana, beto } = await guildWith(RECOMMENDED_PROTECTIONS);
    for (const player of [ana, beto]) await player.grant(VETERAN);
    for (let duel = 0; duel < 25; duel++) {
      const before = await ratingOf(beto);
      expect(textOf(await giveUp(beto, ana))).toContain('se abandonó antes de la ronda 4');
      expect(await ratingOf(beto)).toBeLessThan(before);
    }
    expect(await ana.get(match.duelist, { player: ana.id })).toMatchObject({ rating: 1000, wins: 0 });
    expect(await questWins(ana)).toBe(0);
  });
});

describe('a locked player', () => {
  it('can send by no way, is told what is missing, and still receives', async () => {
    const { guild, ana } = await guildWith({ transferMinLevel: 2, transferMinAccountDays: 7 });
    await ana.grant(VETERAN);
    const newbie = await guild.player(accountAged(5), KIT);
    const { id } = await ana.get(inventory.createListing, { item: 'ore', quantity: 5, price: 10 });
    const account = { days: 7, until: game.clock.now() + 2 * DAY, seconds: 2 * 86_400 };
    const details = { player: newbie.id, level: { needed: 2, level: 1 }, account };
    expect(await attempts(newbie, ana, id)).toEqual(
      Array(11).fill({ status: 'refused', code: 'transfer_locked', details }),
    );
    expect(textOf(await newbie.say('!pagar @ana 1'))).toMatch(/^Aún no puedes.*nivel 2.*7 días: los cumple en 2 d/s);
    expect(textOf(await newbie.say('!monedas'))).toContain('🔒');
    expect(codeOf(await ana.call(economy.pay, { to: newbie.id, amount: 1 }))).toBe('done');

    await newbie.grant(VETERAN);
    await game.advance(2 * 86_400 - 1);
    expect((await newbie.call(economy.pay, { to: ana.id, amount: 1 })).details).toEqual({
      player: newbie.id,
      account: { ...account, seconds: 1 },
    });
    await game.advance(1);
    expect((await attempts(newbie, ana, id)).map(codeOf)).toEqual(Array(11).fill('done'));
  });

  it('sends nothing through a proposal or a challenge made before the gate', async () => {
    const { guild, ana } = await guildWith({ language: 'en' });
    const newbie = await guild.player(accountAged(1), KIT);
    await propose(newbie, ana, [lot('coins', 900)], [lot('item:dust', 1)]);
    await newbie.get(match.challenge, { to: ana.id, stake: 900 });
    await guild.define({ settings: { transferMinAccountDays: 7 } });
    expect(await ana.call(inventory.acceptTrade, {})).toMatchObject({ details: { player: newbie.id } });
    expect(textOf(await ana.say('!accept'))).toMatch(new RegExp(`^${newbie.user} cannot pay.*7 days old`, 's'));
  });

  it('cannot vouch for themselves with their token, or read the allowance of another', async () => {
    const { guild, ana } = await guildWith({ transferMinAccountDays: 7, transferDailyLimit: 100 });
    const newbie = await guild.player(accountAged(1), KIT);
    const api = await TestApi.start(game.gateway);
    try {
      const token = await api.token(guild.id, { scope: 'player', user: newbie.user });
      const [own, hers] = [newbie, ana].map(({ user }) => `/v1/guilds/${guild.id}/players/${user}`);
      const transferRules = { minLevel: 1, minAccountDays: 0, dailyLimit: null, accounts: [] };
      const pay = (more) => api.post(`${own}/economy/pay`, { to: 'ana', amount: 5, ...more }, { token });
      expect((await pay()).body).toMatchObject({ code: 'transfer_locked', details: { player: newbie.user } });
      expect((await pay({ transferRules })).body.code).toMatch(/transfer_locked|invalid_input/);
      expect((await api.get(`${own}/allowance`, { token })).body).toMatchObject({
        lock: { account: { days: 7 } },
        today: { limit: 100, coins: 100, items: 100 },
      });
      expect((await api.get(`${hers}/allowance`, { token })).status).toBe(403);
    } finally {
      await api.stop();
    }
    expect((await newbie.wallet()).coins).toBe(KIT.coins);
  });
});

describe('the daily limit', () => {
  it('counts a gem as 100 coins, and apart from them each item at its value and at least 1', async () => {
    const { ana, beto } = await guildWith({ transferDailyLimit: 200 });
    for (const text of ['!pagar @beto 1 gemas', '!pagar @beto 70', '!dar @beto rubí', '!dar @beto polvo 5'])
      expect(codeOf(await ana.say(text))).toBe('done');
    expect(await left(ana)).toEqual([30, 90]);
    expect(textOf(await ana.say('!monedas'))).toContain('enviar 30 monedas, y objetos por valor de 90 monedas');
    const refused = await ana.say('!pagar @beto 31');
    expect(refused.code).toBe('transfer_limit');
    expect(textOf(refused)).toMatch(/31 monedas, y el cupo está en 30 de 200.\nSe renueva en/);
    expect((await ana.call(inventory.give, { to: beto.id, item: 'ore', quantity: 10 })).details).toMatchObject({
      of: 'items',
      left: 90,
      needed: 100,
    });
    for (const text of ['!pagar @beto 30', '!dar @beto mena 9']) expect(codeOf(await ana.say(text))).toBe('done');
  });

  it('bars every way of sending once it is spent', async () => {
    const { ana, beto } = await guildWith({ transferDailyLimit: 100 });
    await ana.say('!pagar @beto 100');
    await ana.say('!dar @beto mena 10');
    const { id } = await beto.get(inventory.createListing, { item: 'ore', quantity: 5, price: 10 });
    expect((await attempts(ana, beto, id)).map(({ code, details }) => [code, details.player])).toEqual(
      Array(11).fill(['transfer_limit', ana.id]),
    );
    // The trade and the stake had been taken from beto, and came back.
    expect(await left(beto)).toEqual([100, 50]);
    expect((await beto.wallet()).coins).toBe(1100);
  });

  it('counts both sides of a trade, and nothing of one that is declined', async () => {
    const { ana, beto } = await guildWith({ transferDailyLimit: 500 });
    const offer = () =>
      propose(ana, beto, [lot('coins', 40), lot('item:ore', 2)], [lot('gems', 1), lot('item:ruby', 1)]);
    await offer();
    await beto.get(inventory.declineTrade, {});
    expect(await left(ana)).toEqual([500, 500]);
    await beto.get(inventory.acceptTrade, { trade: (await offer()).data.trade });
    expect([await left(ana), await left(beto)]).toEqual([
      [460, 480],
      [400, 395],
    ]);
  });

  it('gives back what a listing did not sell, at the value that was charged', async () => {
    const { guild, ana, beto } = await guildWith({ transferDailyLimit: 100 });
    const { id: listing } = await ana.get(inventory.createListing, { item: 'ore', quantity: 10, price: 7 });
    await beto.get(inventory.buyListing, { listing, quantity: 3 });
    await guild.define({ items: [{ ...items[0], value: { coins: 90 } }] });
    await ana.get(inventory.withdrawListing, { listing });
    expect([await left(ana), await left(beto)]).toEqual([
      [100, 70],
      [79, 100],
    ]);
  });

  it("starts again at the guild's midnight, and a refund from yesterday adds nothing", async () => {
    const { ana, beto } = await guildWith({ transferDailyLimit: 100, timeZone: 'Asia/Tokyo' });
    const { id: listing } = await ana.get(inventory.createListing, { item: 'ore', quantity: 10, price: 7 });
    const { until, seconds } = (await ana.call(inventory.give, { to: beto.id, item: 'ore' })).details;
    expect(new Date(until).toISOString()).toMatch(/T15:00:00.000Z/);
    await game.advance(seconds - 1);
    expect(await left(ana)).toEqual([100, 0]);
    await game.advance(1);
    await ana.say('!dar @beto mena 6');
    await ana.get(inventory.withdrawListing, { listing });
    expect(await left(ana)).toEqual([100, 40]);
  });

  it('counts both stakes, and gives them back after a draw alone', async () => {
    const { ana, beto } = await guildWith({ transferDailyLimit: 100 });
    for (const player of [ana, beto]) await player.say('!mazo Brasas');
    await seated(ana, beto, '30');
    await beto.say('!rendirse');
    await seated(ana, beto, '50');
    expect([await left(ana), await left(beto)]).toEqual([
      [20, 100],
      [20, 100],
    ]);
    const { active } = await ana.get(match.duel, {});
    expect(
      (await (active === ana.id ? ana : beto).get(match.playCard, { card: 'Cataclismo' })).result.winner,
    ).toBeNull();
    await game.settle();
    expect([await left(ana), await left(beto)]).toEqual([
      [70, 100],
      [70, 100],
    ]);
  });

  it('cannot be passed by simultaneous commands', async () => {
    const { guild, ana, beto } = await guildWith({ transferDailyLimit: 100 });
    const { id: listing } = await beto.get(inventory.createListing, { item: 'dust', quantity: 5, price: 30 });
    const carla = await guild.player('carla', KIT);
    await carla.get(match.challenge, { to: ana.id, stake: 30 });
    const times = (send) => Array.from({ length: 5 }, send);
    const [money, goods] = await Promise.all(
      [
        [
          ana.call(match.acceptChallenge, {}),
          ...times(() => ana.call(inventory.buyListing, { listing })),
          ...times(() => ana.call(economy.pay, { to: beto.id, amount: 30 })),
        ],
        [
          ...times(() => ana.call(inventory.give, { to: beto.id, item: 'ore', quantity: 3 })),
          ...times(() => ana.call(inventory.createListing, { item: 'ore', quantity: 3, price: 1 })),
        ],
      ].map(async (replies) => (await Promise.all(replies)).map(codeOf).filter((code) => code !== 'transfer_limit')),
    );
    expect([money, goods]).toEqual(Array(2).fill(['done', 'done', 'done']));
    expect([(await ana.wallet()).coins, (await ana.bag()).ore]).toEqual([910, 41]);
  });

  it('outlasts a restart, counts a repeated command once, and leaves staff and the shop alone', async () => {
    const { guild, ana, beto } = await guildWith({ transferDailyLimit: 100 });
    for (let time = 0; time < 2; time++) await ana.call(economy.pay, { to: beto.id, amount: 60 }, 'once');
    await ana.get(economy.sell, { item: 'ore', quantity: 20 });
    await (await guild.admin()).get(economy.remove, { player: ana.id, asset: 'coins', amount: 500 });
    await game.restart();
    expect(await left(ana)).toEqual([40, 100]);
  });

  it('is set and lifted in chat', async () => {
    const { guild, ana } = await guildWith({});
    const admin = await guild.admin();
    expect(textOf(await admin.say('!config limite_envios 1,5k'))).toContain('1.500');
    expect(await left(ana)).toEqual([1500, 1500]);
    expect(codeOf(await admin.say('!config limite_envios -1'))).toBe('invalid_setting');
    await admin.say('!config limite_envios ninguno');
    expect(await ana.get(economy.allowance, { player: ana.id })).toEqual({ lock: null, today: null });
  });
});

it('asks no other service while the protections are off', async () => {
  const { ana, beto } = await guildWith({});
  await game.settle();
  const request = jest.spyOn(game.bus, 'request');
  await ana.get(economy.pay, { to: beto.id, amount: 1 });
  await ana.get(inventory.give, { to: beto.id, item: 'ore' });
  await ana.get(inventory.createListing, { item: 'ore', price: 1 });
  await ana.get(match.challenge, { to: beto.id });
  await beto.get(match.acceptChallenge, {});
  const asked = request.mock.calls.map(([, { name }]) => name);
  request.mockRestore();
  expect(asked).toEqual(['pay', 'give', 'createListing', 'challenge', 'acceptChallenge']);
});

describe('a duel', () => {
  it('counts from ratedMinRound on', async () => {
    const { ana, beto } = await guildWith({ ratedMinRound: 3 });
    expect((await giveUp(beto, ana, 2)).data.uncounted).toEqual({ why: 'given_up_early', minRound: 3 });
    expect(textOf(await ana.say('!duelos'))).toContain('no contó');
    expect((await giveUp(beto, ana, 3)).data.uncounted).toBeUndefined();
    expect(await ratingOf(ana)).toBeGreaterThan(1000);
    expect(await questWins(ana)).toBe(1);
  });

  it('is given up by letting the clock run out too', async () => {
    const { guild, ana, beto } = await guildWith({ ratedMinRound: 4, turnSeconds: 10 });
    const [loser, winner] = await seated(ana, beto);
    for (let turn = 0; turn < 3; turn++) await game.advance(10);
    const [{ data }] = await guild.events('match_ended');
    expect(data).toMatchObject({ reason: 'timeouts', winner: winner.id, uncounted: { why: 'given_up_early' } });
    expect(await ratingOf(winner)).toBe(1000);
    expect(await ratingOf(loser)).toBeLessThan(1000);
  });

  it('counts when it is won early on the board', async () => {
    const { ana, beto } = await guildWith({ ratedMinRound: 4 });
    await ana.say('!mazo Brasas');
    await beto.say('!mazo Escarcha');
    await seated(ana, beto);
    if ((await ana.get(match.duel, {})).active !== ana.id) await beto.get(match.passTurn, {});
    const ended = await ana.get(match.playCard, { card: 'Cataclismo' });
    expect(ended.result.reason).toBe('leader_fell');
    expect(ended.uncounted).toBeUndefined();
  });

  it.each(['challenges', 'accepts'])('gives nothing for beating a locked player who %s', async (role) => {
    const { guild, ana } = await guildWith({ transferMinAccountDays: 7 });
    const newbie = await guild.player(accountAged(1));
    await (role === 'challenges' ? seated(newbie, ana) : seated(ana, newbie));
    expect(textOf(await newbie.say('!rendirse'))).toContain('quien perdió aún no tiene');
    expect([await ratingOf(ana), await questWins(ana)]).toEqual([1000, 0]);
    expect(await ratingOf(newbie)).toBeLessThan(1000);
    await giveUp(ana, newbie);
    expect(await questWins(newbie)).toBe(1);
  });

  it('counts only ratedPerPairWeek times between two players in any 7 days', async () => {
    const { guild, ana, beto } = await guildWith({ ratedPerPairWeek: 2 });
    const until = game.clock.now() + 7 * DAY;
    await giveUp(beto, ana);
    await game.advance(86_400);
    await giveUp(ana, beto);
    const ratings = [await ratingOf(ana), await ratingOf(beto)];
    const third = await giveUp(beto, ana);
    expect(third.data.uncounted).toEqual({ why: 'pair_limit', limit: 2, until });
    expect(textOf(third)).toMatch(/cuentan 2 cada 7 días.\nVolverán a contar en 6 d/);
    expect([await ratingOf(ana), await ratingOf(beto)]).toEqual(ratings);
    await giveUp(await guild.player('carla'), ana);
    expect(await questWins(ana)).toBe(2);
    await game.advance(6 * 86_400);
    expect((await giveUp(beto, ana)).data.uncounted).toBeUndefined();
    expect((await giveUp(beto, ana)).data.uncounted).toMatchObject({ why: 'pair_limit' });
  });

  it('that began before any protection finishes under them', async () => {
    const { guild, ana, beto } = await guildWith({});
    await seated(ana, beto, '100');
    await guild.define({ settings: RECOMMENDED_PROTECTIONS });
    await game.restart();
    expect((await beto.say('!rendirse')).data).toMatchObject({ status: 'finished', uncounted: { minRound: 4 } });
    await game.settle();
    expect((await ana.wallet()).coins).toBe(1100);
  });
});

describe('esperas', () => {
  it('lists a lock with what it takes', async () => {
    const { guild, ana } = await guildWith({ language: 'en', transferMinLevel: 3, transferMinAccountDays: 30 });
    expect(textOf(await ana.say('!waits'))).toContain('Sending to others: reaching level 3');
    const young = await guild.player(accountAged(28), VETERAN);
    const { seconds, minLevel } = (await young.say('!waits')).data.rows.find(({ kind }) => kind === 'transfers');
    expect([Math.floor((seconds * 1000) / DAY), minLevel]).toEqual([2, null]);
  });

  it('lists a spent allowance, to nobody but the player and staff, and their data holds it', async () => {
    const { guild, ana, beto } = await guildWith({ transferDailyLimit: 100 });
    await ana.get(economy.pay, { to: beto.id, amount: 99 });
    expect(textOf(await ana.say('!esperas'))).not.toContain('Enviar');
    await ana.get(economy.pay, { to: beto.id, amount: 1 });
    const shown = await ana.say('!esperas');
    expect(textOf(shown)).toMatch(/Enviar más dinero: \d/);
    expect(shown.data.rows).toMatchObject([{ kind: 'daily' }, { kind: 'allowance', of: 'coins' }]);
    const { game: data } = JSON.parse((await ana.say('!mis-datos')).view.file.content);
    expect(data.allowance.today).toMatchObject({ coins: 0, items: 100 });

    const api = await TestApi.start(game.gateway);
    const token = await api.token(guild.id, { scope: 'player', user: 'beto' });
    const seen = await api.get(`/v1/guilds/${guild.id}/players/ana/waits`, { token }).finally(() => api.stop());
    expect(seen.body).toEqual({ rows: [{ kind: 'daily', seconds: 0 }], missing: [] });
  });
});
