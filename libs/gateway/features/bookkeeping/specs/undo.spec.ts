import { combat, economy, inventory, match } from '@fragua/contracts';
import { erase } from '@fragua/gateway/core';
import { dump, textOf, tourWorld, useGame } from '@fragua/testing/game';
import { sql } from 'kysely';

const game = useGame();

const world = {
  items: [
    { key: 'cobre', name: 'Cobre', type: 'material', value: { coins: 10 } },
    {
      key: 'hacha',
      name: 'Hacha',
      type: 'equipment',
      value: { coins: 40 },
      metadata: { slot: 'weapon', attack: 1, durability: 20 },
    },
  ],
  offers: [{ itemKey: 'cobre', price: { coins: 30 }, stock: 3, perUserLimit: 2 }],
  mobs: [{ key: 'rata', name: 'Rata', tier: 1, base: { hp: 5, attack: 1 } }],
  areas: [{ key: 'cueva', name: 'Cueva', levels: [{ level: 1, mobs: ['rata'] }] }],
};

async function table(goods = { coins: 100, items: { cobre: 4 } }) {
  const guild = await game.guild(world);
  return { guild, admin: await guild.admin(), ana: await guild.player('ana', goods), bea: await guild.player('bea') };
}
const holdings = (...players) => Promise.all(players.map(async (one) => [await one.wallet(), await one.bag()]));
const idOf = async (player, text) => (await player.say(text)).data.exchange;
const undo = async (admin, text) => admin.press(await admin.say(`!deshacer ${text}`), 'Deshacer');
const axesOf = async (player) =>
  (await player.get(inventory.findHeld, { player: player.id, name: 'hacha' })).copies.map(({ wear, quantity }) => [
    wear,
    quantity,
  ]);

async function useAxe(player) {
  await player.say('!equipar hacha');
  await player.say('!explorar cueva');
  await player.get(combat.auto, {});
  await game.settle();
  expect((await player.say('!desequipar hacha')).status).toBe('done');
}

describe('deshacer', () => {
  it.each([
    ['a grant', 'admin', '!otorgar @bea 50 monedas, 2 gemas, 3 cobre'],
    ['a removal', 'admin', '!quitar @ana 3 cobre'],
    ['a purchase', 'ana', '!comprar cobre 2'],
    ['a sale', 'ana', '!vender cobre 3'],
    ['a gift', 'ana', '!dar @bea cobre 2'],
    ['a payment', 'ana', '!pagar @bea 70'],
  ])('previews %s, and puts everything back once confirmed', async (_what, who, text) => {
    const seats = await table();
    const { admin, ana, bea } = seats;
    const before = await holdings(ana, bea);
    const id = await idOf(seats[who], text);
    const after = await holdings(ana, bea);
    expect(after).not.toEqual(before);
    const preview = await admin.say(`!deshacer ${id.toUpperCase()}`);
    expect(await holdings(ana, bea)).toEqual(after);
    expect((await admin.press(preview, 'Deshacer')).status).toBe('done');
    expect(await holdings(ana, bea)).toEqual(before);
  });

  it('reverses both sides of a trade', async () => {
    const { admin, ana, bea } = await table();
    await bea.grant({ gems: 3, items: { hacha: 1 } });
    const before = await holdings(ana, bea);
    await ana.say('!intercambiar @bea 60 monedas, 2 cobre por hacha, 1 gemas');
    const { exchange } = await bea.get(inventory.acceptTrade, {});
    expect((await undo(admin, exchange)).status).toBe('done');
    expect(await holdings(ana, bea)).toEqual(before);
  });

  it('restores the stock and the limit, and records who and why', async () => {
    const { guild, admin, ana } = await table({ coins: 100 });
    const id = await idOf(ana, '!comprar cobre 2');
    expect((await ana.say('!comprar cobre')).status).toBe('refused');
    const preview = await admin.say(`!deshacer ${id} se equivocó <@123456789012345678>`);
    expect(textOf(preview)).toContain('➖ ana: Cobre x2\n➕ ana: 60 monedas\nUnidades que vuelven al stock de «cobre»');
    await admin.press(preview, 'Deshacer');
    expect((await ana.get(economy.shop, {})).rows).toMatchObject([{ stockLeft: 3, bought: 0 }]);
    expect((await ana.say('!comprar cobre 2')).status).toBe('done');

    await game.advance(8 * 86_400);
    await game.restart();
    expect(await admin.press(preview, 'Deshacer')).toMatchObject({
      code: 'already_undone',
      data: { by: 'admin', reason: 'se equivocó @…' },
    });
    expect(await guild.events('exchange_undone')).toMatchObject([{ data: { undoes: id, by: admin.id } }]);
  });

  it('names all that has been spent, and changes nothing', async () => {
    const { admin, ana, bea } = await table();
    const id = await idOf(admin, '!otorgar @bea 50 monedas, 3 cobre, 1 gemas');
    const preview = await admin.say(`!deshacer ${id}`);
    await bea.say('!pagar @ana 20');
    await bea.say('!dar @ana cobre');
    const before = await holdings(ana, bea);
    const refused = await admin.press(preview, 'Deshacer');
    expect(refused.code).toBe('already_spent');
    expect(textOf(refused)).toContain('• bea: 20 monedas (conserva 30 de 50)\n• bea: Cobre x1 (conserva 2 de 3)');
    expect(await holdings(ana, bea)).toEqual(before);
  });

  it('is made once when many ask at once, though there are goods for more', async () => {
    const { admin, ana } = await table({ coins: 100, items: { cobre: 50 } });
    const exchange = await idOf(ana, '!comprar cobre');
    const replies = await Promise.all(Array.from({ length: 6 }, () => admin.call(economy.undo, { exchange })));
    expect(replies.map(({ status, code }) => code ?? status).sort()).toEqual([
      ...Array(5).fill('already_undone'),
      'done',
    ]);
    expect(await holdings(ana)).toEqual([[{ coins: 100, gems: 0 }, { cobre: 50 }]]);
  });

  it('moves the very copies of gear', async () => {
    const { admin, ana, bea } = await table({ items: { hacha: 2 } });
    await bea.grant({ items: { hacha: 1 } });
    await useAxe(ana);
    const mixed = [
      [0, 1],
      [1, 1],
    ];
    expect(await axesOf(ana)).toEqual(mixed);
    for (const text of ['!vender hacha', '!dar @bea hacha']) {
      expect((await undo(admin, await idOf(ana, text))).status).toBe('done');
      expect([await axesOf(ana), await axesOf(bea)]).toEqual([mixed, [[0, 1]]]);
    }
  });

  it('does not take a used copy for the new one that was given', async () => {
    const { admin, bea } = await table();
    const id = await idOf(admin, '!otorgar @bea hacha');
    await useAxe(bea);
    expect(await admin.say(`!deshacer ${id}`)).toMatchObject({
      code: 'already_spent',
      data: { spent: [{ player: 'bea', asset: 'item:hacha', needed: 1, held: 0, others: 1 }] },
    });
  });

  it('leaves the XP of a grant, and says so', async () => {
    const { admin, bea } = await table();
    expect(textOf(await undo(admin, await idOf(admin, '!otorgar @bea 5 monedas, 30 xp')))).toContain('30 XP se quedan');
    expect(await bea.wallet()).toEqual({ coins: 0, gems: 0 });
    const onlyXp = await idOf(admin, '!otorgar @bea 30 xp');
    expect((await admin.say(`!deshacer ${onlyXp}`)).data).toMatchObject({ reason: 'only_xp' });
  });

  it('says why anything else cannot be undone', async () => {
    const { admin, ana } = await table({ coins: 100, items: { hacha: 1 } });
    const payment = await idOf(ana, '!pagar @bea 1');
    expect((await ana.say(`!deshacer ${payment}`)).code).toBe('forbidden');
    expect((await ana.call(economy.undo, { exchange: payment })).code).toBe('forbidden');
    expect((await (await table()).admin.say(`!deshacer ${payment}`)).code).toBe('unknown_exchange');
    expect((await admin.say('!deshacer a/b')).code).toBe('unknown_exchange');
    expect((await admin.say(`!deshacer ${payment} ${'x'.repeat(201)}`)).code).toBe('invalid_input');

    const why = async (exchange) => (await admin.say(`!deshacer ${exchange}`)).data;
    expect(await why((await undo(admin, payment)).data.exchange)).toEqual({ cause: 'undo', reason: 'kind' });
    await ana.say('!equipar hacha');
    const [equipped] = (await ana.get(inventory.history, { player: ana.id })).rows;
    expect(await why(equipped.exchange)).toEqual({ cause: 'equip', reason: 'kind' });
    game.bus.deaf.add('inventory');
    expect(await why(await idOf(ana, '!comprar cobre'))).toEqual({ cause: 'purchase', reason: 'open' });
  });
});

describe("deshacer of a duel's pot", () => {
  async function duel(end) {
    const guild = await game.guild({ decks: tourWorld.decks, settings: { duelStakes: true } });
    const [ana, bea] = [await guild.player('ana', { coins: 100 }), await guild.player('bea', { coins: 100 })];
    await ana.get(match.challenge, { to: bea.id, stake: 30 });
    await bea.get(match.acceptChallenge, {});
    await end(ana, bea);
    await game.settle();
    const { rows } = await ana.get(economy.history, { player: ana.id });
    const [pot, stake] = ['payout', 'stake'].map((cause) => rows.find((row) => row.cause === cause).exchange);
    const coins = () => Promise.all([ana, bea].map(async (player) => (await player.wallet()).coins));
    return { admin: await guild.admin(), ana, bea, pot, stake, coins };
  }
  const won = () => duel((_ana, bea) => bea.get(match.surrender, {}));

  it("passes the loser's stake back, once, from the menu of the winner's history", async () => {
    const { admin, ana, pot, coins } = await won();
    const record = await ana.get(match.duelist, { player: ana.id });
    const preview = await admin.press(await admin.say('!historial @ana'), 'bote');
    expect(textOf(preview)).toContain('➖ ana: 30 monedas\n➕ bea: 30 monedas');
    expect(await coins()).toEqual([130, 70]);
    const replies = await Promise.all([1, 2].map(() => admin.call(economy.undo, { exchange: pot })));
    expect(replies.map(({ code }) => code ?? 'done').sort()).toEqual(['already_undone', 'done']);
    expect([await coins(), await ana.get(match.duelist, { player: ana.id })]).toEqual([[100, 100], record]);
  });

  it('changes nothing if the winnings are spent, and points from a stake to its pot', async () => {
    const { admin, ana, pot, stake, coins } = await won();
    await ana.say('!pagar @cid 101');
    expect(await admin.say(`!deshacer ${pot}`)).toMatchObject({
      code: 'already_spent',
      data: { spent: [{ needed: 30, held: 29 }] },
    });
    expect(textOf(await admin.say(`!deshacer ${stake}`))).toContain('al deshacer el bote');
    expect(await coins()).toEqual([29, 70]);
  });

  it('has nothing to do after a draw', async () => {
    const { admin, pot, coins } = await duel(async (ana, bea) => {
      for (let seen = await ana.get(match.duel, {}); seen.active !== null;)
        seen = await (seen.active === ana.id ? ana : bea).get(match.passTurn, {});
    });
    expect((await admin.say(`!deshacer ${pot}`)).data).toEqual({ cause: 'payout', reason: 'no_winner' });
    expect(await coins()).toEqual([100, 100]);
  });
});

describe("an undo's reason", () => {
  const again = async (admin, exchange) =>
    [await admin.call(economy.previewUndo, { exchange }), await admin.call(economy.undo, { exchange })].map(
      ({ details }) => details.reason,
    );

  it('is in no table once the player is erased', async () => {
    const { guild, admin, ana } = await table();
    const exchange = await idOf(ana, '!comprar cobre');
    await admin.get(economy.undo, { exchange, reason: 'Zanzibar' });
    expect(await again(admin, exchange)).toEqual(['Zanzibar', 'Zanzibar']);
    await erase(game.gateway, guild.id, { user: 'ana' });
    expect(await again(admin, exchange)).toEqual([undefined, undefined]);
    expect(JSON.stringify(await dump(game.database))).not.toContain('Zanzibar');
  });

  it('that an earlier version kept in the event is shown until the player is erased', async () => {
    const { guild, admin, ana } = await table();
    const exchange = await idOf(ana, '!comprar cobre');
    await admin.get(economy.undo, { exchange });
    await game.settle();
    await game.database.transaction().execute(async (within) => {
      await sql`set local session_replication_role = replica`.execute(within);
      await sql`
        update economy.events set data = (data::jsonb || '{"reason": "de antes"}')::json
        where stream = ${`${guild.id}/reversal/${exchange}`}`.execute(within);
    });
    await game.restart();
    await erase(game.gateway, guild.id, { user: 'bea' });
    expect(await again(admin, exchange)).toEqual(['de antes', 'de antes']);
    await erase(game.gateway, guild.id, { user: 'ana' });
    expect(await again(admin, exchange)).toEqual([undefined, undefined]);
  });
});
