import { combat, economy, inventory, progress } from '@fragua/contracts';
import { erase } from '@fragua/gateway/core';
import { choicesOf, TestApi, textOf, useGame } from '@fragua/testing/game';

const game = useGame();
const WEEK = 7 * 86_400;

const world = {
  items: [
    { key: 'madera', name: 'Madera', type: 'material', icon: '🪵', maxStack: 1e6 },
    { key: 'noble', name: 'Madera Noble', type: 'material' },
    {
      key: 'pico',
      name: 'Pico',
      type: 'equipment',
      metadata: { slot: 'weapon', durability: 10, tool: { type: 'pickaxe' } },
    },
    { key: 'sello', name: 'Sello', type: 'key_item' },
  ],
  areas: [{ key: 'mina', name: 'Mina', levels: [{ gather: { tool: 'pickaxe', drops: { noble: 1 } } }] }],
};

async function town(settings = {}, more = {}) {
  const guild = await game.guild({ ...world, settings, ...more });
  return {
    guild,
    ana: await guild.player('ana', { items: { madera: 50 } }),
    bea: await guild.player('bea', { coins: 1000 }),
    ciro: await guild.player('ciro', { coins: 1000, items: { madera: 50 } }),
  };
}
const list = async (seller, quantity, price, item = 'madera') =>
  (await seller.get(inventory.createListing, { item, quantity, price })).id;
const coins = async (player) => (await player.wallet()).coins;
const onSale = async (player, input = {}) => (await player.get(inventory.listings, input)).rows;
const noticesOf = async (guild) => (await game.notices(guild.id)).map((notice) => [notice.user, textOf(notice)]);

describe('a listing', () => {
  it('holds its goods, sells in parts, and burns a fee that is rounded up each time', async () => {
    const { guild, ana, bea } = await town();
    const listing = await list(ana, 5, 7);
    expect(await ana.bag()).toEqual({ madera: 45 });
    await bea.get(inventory.buyListing, { listing, quantity: 3 });
    await bea.get(inventory.buyListing, { listing });
    expect([await coins(ana), await coins(bea), await bea.bag()]).toEqual([19 + 6, 972, { madera: 4 }]);
    expect(await bea.call(inventory.buyListing, { listing, quantity: 2 })).toMatchObject({
      code: 'sold_out',
      details: { left: 1 },
    });
    expect(await guild.events('listing_opened')).toMatchObject([{ data: { listing, quantity: 5, price: 7 } }]);
    expect(await guild.events('listing_sold')).toMatchObject([
      { data: { listing, seller: ana.id, buyer: bea.id, item: 'item:madera', quantity: 3, price: 7, fee: 2, left: 2 } },
      { data: { quantity: 1, fee: 1, left: 1 } },
    ]);
    expect((await noticesOf(guild))[0]).toEqual([
      'ana',
      '⚖️ ana, has vendido 🪵 Madera x3 a bea.\nCobras 19 monedas; comisión: 2 monedas.\nUnidades que siguen a la venta: 2.',
    ]);

    const admin = await guild.admin();
    expect(textOf(await ana.say('historial'))).toMatch(
      /puesto en el mercado.*➕ 6 monedas · compraventa en el mercado \(bea\)/s,
    );
    expect(textOf(await admin.say('economia'))).toMatch(/1 uds. en 1 anuncios.*7 monedas\n.*destruidas: 3 monedas/);
    expect(JSON.parse((await ana.say('mis-datos')).view.file.content).game.listings).toMatchObject([
      { id: listing, seller: 'ana' },
    ]);
    const [{ exchange }] = (await bea.get(economy.history, { player: bea.id })).rows;
    const undone = await admin.say(`deshacer ${exchange}`);
    expect([undone.code, textOf(undone)]).toEqual(['not_undoable', expect.stringContaining('en el mercado')]);
  });

  it('refuses key items, an eleventh, and a total past the limit, and takes nothing', async () => {
    const { ana, bea } = await town();
    await ana.grant({ items: { sello: 1, madera: 2000 } });
    const refusal = (input) => ana.call(inventory.createListing, { item: 'madera', price: 1, ...input });
    expect((await refusal({ item: 'sello' })).code).toBe('key_item');
    expect((await refusal({ quantity: 9999 })).code).toBe('not_enough');
    expect(await refusal({ quantity: 1001, price: 1e12 })).toMatchObject({
      code: 'invalid_amount',
      details: { max: 1000 },
    });
    const ids = [];
    for (let n = 0; n < 10; n++) ids.push(await list(ana, 1, 1));
    expect((await refusal({})).code).toBe('too_many_listings');
    expect(await ana.bag()).toEqual({ madera: 2040, sello: 1 });
    await bea.get(inventory.buyListing, { listing: ids[0] });
    expect((await refusal({})).status).toBe('done');
  });

  it('is not for its seller to buy, nor for another player to withdraw, and stays out of other guilds', async () => {
    const { guild, ana, bea } = await town();
    const listing = await list(ana, 2, 5);
    expect((await ana.call(inventory.buyListing, { listing })).code).toBe('invalid_target');
    expect(textOf(await ana.say(`mercado comprar ${listing}`))).toContain('Ese anuncio es tuyo');
    expect((await bea.say(`mercado retirar ${listing}`)).code).toBe('not_seller');
    expect((await (await town()).bea.call(inventory.buyListing, { listing })).code).toBe('unknown_listing');
    expect((await (await guild.admin()).say(`mercado retirar ${listing}`)).status).toBe('done');
    expect(await ana.bag()).toEqual({ madera: 50 });
    expect(await noticesOf(guild)).toEqual([['ana', expect.stringContaining('quien administra ha retirado')]]);
    expect((await ana.say(`mercado retirar ${listing}`)).code).toBe('listing_ended');
  });

  it('keeps the fee that it was listed with, and sells a retired item but not one that became a key item', async () => {
    const { guild, ana, bea } = await town({ marketFee: 10 });
    const listing = await list(ana, 3, 100);
    await guild.define({ settings: { marketFee: 100 } });
    await (await guild.admin()).get(inventory.items.retire, { name: 'madera' });
    await bea.get(inventory.buyCheapest, { item: 'Madera', maxTotal: 100 });
    await bea.get(inventory.buyListing, { listing: await list(ana, 1, 100) });
    expect([await coins(ana), await coins(bea)]).toEqual([90, 800]);
    await guild.define({ items: [{ key: 'madera', name: 'Madera', type: 'key_item' }] });
    expect((await bea.call(inventory.buyListing, { listing })).code).toBe('key_item');
  });

  it('sells nothing into a full bag or on credit, and goes back into a full bag', async () => {
    const { ana, bea, ciro } = await town({ bagSlots: 1 });
    const listing = await list(ana, 50, 100);
    for (const player of [ana, bea]) await player.grant({ items: { noble: 1 } });
    expect((await bea.call(inventory.buyListing, { listing })).code).toBe('bag_full');
    expect((await ciro.call(inventory.buyListing, { listing, quantity: 11 })).code).toBe('not_enough');
    expect(textOf(await ana.say('mercado retirar 🪵 Madera x50'))).toContain('🪵 Madera x50');
    expect([await ana.bag(), await coins(bea), await coins(ciro)]).toEqual([{ madera: 50, noble: 1 }, 1000, 1000]);
  });

  it('is not bought while its seller has no room for the coins, and does not block a purchase by name', async () => {
    const { ana, bea, ciro } = await town();
    for (let n = 0; n < 1000; n += 100)
      await Promise.all(Array.from({ length: 100 }, () => ana.grant({ coins: 1e12 })));
    const listing = await list(ana, 1, 10);
    await list(ciro, 1, 20);
    expect((await bea.call(inventory.buyListing, { listing })).code).toBe('balance_limit');
    expect(await bea.get(inventory.buyCheapest, { item: 'madera', maxTotal: 99 })).toMatchObject({ total: 20 });
  });

  it('stops selling after 7 days even if its timer is late, and goes back once', async () => {
    const { guild, ana, bea } = await town();
    const [listing, cancelled] = [await list(ana, 5, 1), await list(ana, 5, 1)];
    await ana.get(inventory.withdrawListing, { listing: cancelled });
    await game.advance(WEEK - 1);
    await bea.get(inventory.buyListing, { listing });
    await game.settle();
    game.clock.advance(1);
    expect((await bea.call(inventory.buyListing, { listing })).code).toBe('sold_out');
    expect(await onSale(bea)).toEqual([]);
    await game.advance(3600);
    await game.advance(3600);
    expect(await ana.bag()).toEqual({ madera: 49 });
    expect((await guild.events('listing_withdrawn')).map(({ data }) => [data.why, data.quantity])).toEqual([
      ['cancelled', 5],
      ['expired', 4],
    ]);
    expect((await noticesOf(guild)).at(-1)).toEqual(['ana', expect.stringContaining('ha caducado')]);
  });

  it('gives the coins back when it is withdrawn while they are on their way', async () => {
    const { ana, bea } = await town();
    const listing = await list(ana, 5, 10);
    game.bus.deaf.add('economy');
    expect((await bea.call(inventory.buyListing, { listing }, 'slow')).status).toBe('pending');
    await ana.get(inventory.withdrawListing, { listing });
    await game.heal();
    expect((await bea.call(inventory.buyListing, { listing }, 'slow')).code).toBe('sold_out');
    expect([await coins(bea), await bea.bag(), await ana.bag()]).toEqual([1000, {}, { madera: 50 }]);
  });

  it('counts for no quest', async () => {
    const quests = ['buy', 'sell', 'earn'].map((verb) => ({ key: verb, name: verb, goals: [{ do: verb }] }));
    const { ana, bea } = await town({}, { quests });
    await bea.get(inventory.buyListing, { listing: await list(ana, 1, 100) });
    await game.settle();
    for (const player of [ana, bea]) {
      const { rows } = await player.get(progress.questLog, { player: player.id });
      expect(rows.map(({ goals }) => goals[0].progress)).toEqual([0, 0, 0]);
    }
  });

  it('is withdrawn when its seller is erased, also if the inventory is down then', async () => {
    const { guild, ana, bea, ciro } = await town();
    await Promise.all([list(ana, 1, 1), list(ana, 2, 2), list(ciro, 3, 3)]);
    await erase(game.gateway, guild.id, { user: 'ana' });
    expect(await onSale(bea)).toMatchObject([{ seller: ciro.id }]);
    game.bus.down.add('inventory');
    expect(await erase(game.gateway, guild.id, { user: 'ciro' })).toBe(1);
    await game.restart();
    await game.gateway.cleanUps.hourly();
    expect(await onSale(bea)).toEqual([]);
    expect((await guild.events('listing_withdrawn')).map(({ data }) => data.why)).toEqual(Array(3).fill('erased'));
  });
});

describe('mercado', () => {
  it('buys the cheapest units of others first, and once however often the button is pressed', async () => {
    const { guild, ana, bea, ciro } = await town();
    await bea.grant({ items: { madera: 1 } });
    await Promise.all([list(bea, 1, 1), list(ana, 9, 30), list(ciro, 2, 10), list(ana, 1, 20)]);
    const shown = await bea.say('!mercado comprar 🪵 Madera x4');
    expect(textOf(shown)).toContain('Vas a comprar 🪵 Madera x4 por 70 monedas.\n• x2 · 10 monedas c/u · ciro');
    expect(await coins(bea)).toBe(1000);
    const replies = await Promise.all([bea.press(shown, 'Comprar'), bea.press(shown, 'Comprar')]);
    expect(replies.map(textOf)).toEqual(Array(2).fill(expect.stringContaining('Has comprado 🪵 Madera x4 por 70')));
    expect([await coins(bea), await coins(ana), await coins(ciro)]).toEqual([930, 19 + 28, 1019]);
    expect(await guild.events('listing_sold')).toHaveLength(3);
    expect(textOf(await bea.say('mercado precios madera'))).toMatch(
      /Precio habitual: 20 monedas\.(\nx\d · \d0 monedas c\/u · hace 0 s){3}$/,
    );
  });

  it('never pays more than it showed, and pays less if it can', async () => {
    const { ana, bea, ciro } = await town();
    const [cheap] = [await list(ana, 2, 10), await list(ana, 9, 30)];
    const shown = await bea.say('mercado comprar madera 2');
    await ciro.get(inventory.buyListing, { listing: cheap });
    const refused = await bea.press(shown, 'Comprar');
    expect(refused).toMatchObject({ code: 'price_rose', data: { total: 40, maxTotal: 20 } });
    const again = await bea.press(refused, 'Volver a mirar');
    await list(ciro, 2, 3);
    await bea.press(again, 'Comprar');
    expect([await coins(bea), await bea.bag()]).toEqual([994, { madera: 2 }]);
  });

  it('fills an order from another listing at the same price if the first goes meanwhile, and from no dearer one', async () => {
    const { ana, bea, ciro } = await town();
    const first = await list(ana, 1, 10);
    await game.advance(1);
    await Promise.all([list(ciro, 1, 10), list(ana, 1, 11)]);
    game.bus.deaf.add('economy');
    const order = (id) => bea.call(inventory.buyCheapest, { item: 'madera', maxTotal: 10 }, id);
    await Promise.all(['one', 'two'].map(order));
    await ana.get(inventory.withdrawListing, { listing: first });
    await game.heal();
    const replies = await Promise.all(['one', 'two'].map(order));
    expect(replies.map(({ code, data }) => code ?? data.fills[0].seller).sort()).toEqual(
      [ciro.id, 'price_rose'].sort(),
    );
    expect([await coins(bea), await coins(ciro), await bea.bag()]).toEqual([990, 1009, { madera: 1 }]);
  });

  it.each(['madera 12 5', 'madera 12 x5', '🪵 Madera x5 12', '5 madera 12', 'x5 madera 12'])(
    'reads "vender %s" as 5 at 12',
    async (typed) => {
      const { ana } = await town();
      const shown = await ana.say(`!mercado vender ${typed}`);
      expect(textOf(shown)).toBe(
        'Vas a poner a la venta 🪵 Madera x5 a 12 monedas la unidad.\nSi se vende todo de una vez, cobras 57 monedas; la comisión es del 5\u00a0%.',
      );
      await Promise.all([ana.press(shown, 'Poner'), ana.press(shown, 'Poner')]);
      expect(await onSale(ana)).toMatchObject([{ quantity: 5, price: 12 }]);
    },
  );

  it('names a missing or unreadable price', async () => {
    const { ana } = await town();
    expect(textOf(await ana.say('mercado vender madera todo'))).toContain('Falta un dato: precio');
    expect(textOf(await ana.say('mercado vender madera 0'))).toContain('«0» no sirve como precio');
  });

  it('shows wear, passes on the very copies, and buys only unworn ones by name', async () => {
    const { ana, bea } = await town({ language: 'en' });
    await ana.grant({ items: { pico: 1 } });
    await ana.get(combat.gather, { tool: 'pickaxe' });
    await ana.grant({ items: { pico: 2 } });
    const worn = await ana.say('market sell pico 50');
    expect(textOf(worn)).toContain('Pico x1 (9/10) at 50 coins');
    await ana.press(await ana.press(worn, 'Those at 10/10'), 'List');
    const mixed = await list(ana, 2, 5, 'pico');
    expect(await onSale(bea, { item: 'pico' })).toMatchObject([{ id: mixed, wear: 1 }, { price: 50 }]);
    expect(textOf(await bea.say('market buy pico'))).toContain('Pico x1 (10/10) for 50 coins');
    expect(textOf(await bea.say('market buy pico 2'))).toContain('unworn copies');

    const page = await bea.say('market pico');
    expect(textOf(page)).toContain(`Pico x2 (9/10, 10/10) · 5 coins each · ana · ${mixed}`);
    await bea.press(await bea.press(page, '9/10'), 'Buy');
    expect((await bea.get(inventory.findHeld, { player: bea.id, name: 'pico' })).copies).toMatchObject([{ wear: 1 }]);
    expect(textOf(await bea.say('market buy pico'))).toContain('Pico x1 (10/10) for 5 coins');
  });

  it('pages, finds part of a name, and asks which of two listings to withdraw', async () => {
    const { ana, bea } = await town();
    expect(textOf(await bea.say('mercado'))).toContain('Nadie vende nada');
    await ana.grant({ items: { noble: 1 } });
    for (let price = 9; price > 0; price--) await list(ana, 1, price);
    await game.advance(1);
    await list(ana, 1, 99, 'noble');
    const prices = ({ data }) => data.rows.map(({ price }) => price);
    expect(prices(await bea.say('mercado'))[0]).toBe(99);
    const first = await bea.say('mercado madera');
    expect([prices(first), prices(await bea.say('mercado ver madera 7'))]).toEqual([[1, 2, 3, 4, 5, 6, 7, 8], [9]]);
    expect(prices(await bea.say('mercado buscar mader'))).toEqual([1, 99]);
    expect((await bea.say('mercado piedra')).code).toBe('unknown_item');
    const which = await ana.say('mercado retirar madera');
    expect(choicesOf(which.view)).toHaveLength(9);
    await ana.press(which, '9 monedas');
    expect((await bea.say('mercado puesto @ana')).data.total).toBe(9);
  });
});

it('lists, pages, buys and withdraws over HTTP', async () => {
  const { guild, ana } = await town();
  const api = await TestApi.start(game.gateway);
  try {
    const G = `/v1/guilds/${guild.id}`;
    const post = async (price) =>
      (await api.post(`${G}/players/ana/listings`, { item: 'madera', quantity: 3, price })).body.id;
    const [dear, cheap] = [await post(20), await post(10)];
    const { body: page } = await api.get(`${G}/listings?item=madera&limit=1`);
    expect(page.rows).toMatchObject([{ id: cheap, seller: 'ana', item: 'madera', quantity: 3, price: 10 }]);
    expect((await api.get(`${G}/listings?cursor=${page.next}`)).body).toMatchObject({
      rows: [{ id: dear }],
      next: null,
    });

    const buy = () => api.post(`${G}/players/bea/listings/${cheap}/purchases`, { quantity: 2 }, { key: 'once' });
    expect([await buy(), await buy()]).toMatchObject(Array(2).fill({ status: 200, body: { total: 20 } }));
    expect(await coins(ana)).toBe(19);
    const remove = async (user, id, key?) =>
      (await api.send('DELETE', `${G}/players/${user}/listings/${id}`, { key })).status;
    expect([
      await remove('bea', cheap),
      await remove('ana', 'nothing'),
      await remove('ana', cheap, 'gone'),
      await remove('ana', cheap, 'gone'),
      await remove('ana', cheap),
      await remove('ana', dear),
    ]).toEqual([403, 404, 200, 200, 409, 200]);
    expect(await ana.bag()).toEqual({ madera: 48 });
  } finally {
    await api.stop();
  }
});
