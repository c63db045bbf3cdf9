import { economy } from '@fragua/contracts';
import { textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const items = [
  { key: 'tonico', name: 'Tónico Verde', type: 'consumable', icon: '🧪', value: { coins: 25 } },
  { key: 'cobre', name: 'Cobre', type: 'material', value: { coins: 10, gems: 2 } },
  { key: 'hacha', name: 'Hacha', type: 'equipment', metadata: { slot: 'weapon' } },
  { key: 'sello', name: 'Sello', type: 'key_item', value: { coins: 10 } },
];
const shopWith = (offer, settings = {}) =>
  game.guild({ settings, items, offers: [{ itemKey: 'tonico', price: { coins: 30 }, ...offer }] });

describe('comprar', () => {
  it('takes the price and gives the item', async () => {
    const guild = await shopWith({});
    const ana = await guild.player('ana', { coins: 100 });
    const reply = await ana.say('!comprar tonico verde 3');
    expect(textOf(reply)).toBe('Has comprado 🧪 Tónico Verde x3 por 90 monedas.');
    expect(await ana.wallet()).toEqual({ coins: 10, gems: 0 });
    expect(await ana.bag()).toEqual({ tonico: 3 });
    expect(await guild.events('purchase_made')).toMatchObject([
      { data: { player: ana.id, offer: 'tonico', quantity: 3 } },
    ]);
  });

  it('takes every part of a price, or none', async () => {
    const guild = await shopWith({ price: { coins: 30, gems: 1, items: { cobre: 2 } } });
    const ana = await guild.player('ana', { coins: 100, gems: 5, items: { cobre: 3 } });
    expect((await ana.say('!comprar tonico')).status).toBe('done');
    const short = await ana.say('!comprar tonico');
    expect(short).toMatchObject({
      code: 'not_enough',
      data: { player: 'ana', missing: [{ asset: 'item:cobre', needed: 2, held: 1 }] },
    });
    expect(textOf(short)).toContain('!inventario');
    expect(await ana.wallet()).toEqual({ coins: 70, gems: 4 });
    expect(await ana.bag()).toEqual({ tonico: 1, cobre: 1 });
  });

  it('gives the coins back when the items were spent while the slip travelled', async () => {
    const guild = await shopWith({ price: { coins: 30, items: { cobre: 2 } } });
    const ana = await guild.player('ana', { coins: 100, items: { cobre: 2 } });
    game.bus.deaf.add('inventory');
    expect((await ana.say('!comprar tonico', { id: 'm1' })).status).toBe('pending');
    expect((await ana.wallet()).coins).toBe(70);
    expect(await game.audit()).toMatchObject({ ok: true, openExchanges: 1 });
    await ana.say('!dar @bea cobre 2');
    await game.heal();
    expect((await ana.say('!comprar tonico', { id: 'm1' })).code).toBe('not_enough');
    expect((await ana.wallet()).coins).toBe(100);
  });

  it('keeps the quoted price when an admin changes it meanwhile', async () => {
    const guild = await shopWith({ price: { coins: 30, items: { cobre: 1 } } });
    const ana = await guild.player('ana', { coins: 100, items: { cobre: 1 } });
    game.bus.deaf.add('inventory');
    await ana.say('!comprar tonico');
    await guild.define({ offers: [{ itemKey: 'tonico', price: { coins: 99 } }] });
    await game.heal();
    expect((await ana.wallet()).coins).toBe(70);
    expect(await ana.bag()).toEqual({ tonico: 1 });
  });

  it('sells the last unit once, and the other buyers keep their money', async () => {
    const guild = await shopWith({ stock: 1 });
    const buyers = await Promise.all(Array.from({ length: 20 }, (_, n) => guild.player(`u${n}`, { coins: 30 })));
    const replies = await Promise.all(buyers.map((buyer) => buyer.say('!comprar tonico')));
    expect(replies.map(({ code }) => code).sort()).toEqual([...Array(19).fill('sold_out'), undefined]);
    const wallets = await Promise.all(buyers.map((buyer) => buyer.wallet()));
    expect(wallets.filter(({ coins }) => coins === 30)).toHaveLength(19);
  });

  it('lets only one of two debits through', async () => {
    const ana = await (await shopWith({ price: { coins: 100 } })).player('ana', { coins: 100 });
    const replies = await Promise.all([ana.say('!comprar tonico'), ana.say('!pagar @bea 100')]);
    expect(replies.map(({ code }) => code).sort()).toEqual(['not_enough', undefined]);
    expect((await ana.wallet()).coins).toBe(0);
  });

  it('counts units against the limit and the stock, also across an edit', async () => {
    const guild = await shopWith({ perUserLimit: 3, stock: 5 });
    const [ana, bea] = [await guild.player('ana', { coins: 999 }), await guild.player('bea', { coins: 999 })];
    await ana.say('!comprar 2 tonico');
    expect(await ana.say('!comprar tonico 2')).toMatchObject({ code: 'limit_reached', data: { limit: 3, left: 1 } });
    await guild.define({ offers: [{ itemKey: 'tonico', price: { coins: 1 }, stock: 4 }] });
    expect(await bea.say('!comprar tonico 3')).toMatchObject({ code: 'sold_out', data: { left: 2 } });
    expect((await bea.say('!comprar tonico todo')).data).toMatchObject({ quantity: 2 });
  });

  it.each(['-1', '0', '1.5', '3abc', '1e3', '9999999999999'])('refuses %s as an amount', async (amount) => {
    const ana = await (await shopWith({})).player('ana', { coins: 100 });
    expect((await ana.say(`!comprar tonico ${amount}`)).code).toBe('invalid_amount');
    expect((await ana.wallet()).coins).toBe(100);
  });

  it('refuses a negative quantity and an overflowing total from a program too', async () => {
    const ana = await (await shopWith({ price: { coins: 1e12 } })).player('ana', { coins: 100 });
    expect(await ana.call(economy.buy, { item: 'tonico', quantity: -1 })).toMatchObject({ code: 'invalid_amount' });
    expect(await ana.call(economy.buy, { item: 'tonico', quantity: 1e12 })).toMatchObject({ code: 'invalid_amount' });
  });

  it.each([
    [10, 70, 3],
    [15, 10, 14],
    [100, 100, 0],
  ])('rounds %i coins less %i percent up to %i', async (coins, discount, paid) => {
    const guild = await shopWith({ price: { coins, items: { cobre: 3 } }, metadata: { discount } });
    const ana = await guild.player('ana', { coins: 100, items: { cobre: 3 } });
    await ana.say('!comprar tonico');
    expect((await ana.wallet()).coins).toBe(100 - paid);
    expect(await ana.bag()).toEqual({ tonico: 1 });
  });

  it.each([
    [['cobre', 'tonico'], { cobre: 2, tonico: 2 }],
    [['cobre'], { cobre: 2, tonico: 2 }],
  ])('gives one of each in the bundle %j, and of its own item', async (bundle, bag) => {
    const ana = await (await shopWith({ metadata: { bundle } })).player('ana', { coins: 100 });
    await ana.say('!comprar tonico 2');
    expect(await ana.bag()).toEqual(bag);
  });

  it("opens and closes by the guild's calendar, and says why it is closed", async () => {
    const guild = await shopWith({ startAt: '2031-07-01', endAt: '2031-07-02' }, { timeZone: 'Europe/Madrid' });
    const ana = await guild.player('ana', { coins: 100 });
    const buyAt = (time) => (game.clock.set(time), ana.say('!comprar tonico'));
    const early = await buyAt('2031-06-30T21:59:59Z');
    expect(early.code).toBe('offer_unavailable');
    expect(textOf(early)).toMatch(/empieza el 1 jul 2031, 00:00.*!tienda/);
    expect((await buyAt('2031-06-30T22:00:00Z')).status).toBe('done');
    expect((await buyAt('2031-07-02T21:59:59Z')).status).toBe('done');
    expect((await buyAt('2031-07-02T22:00:00Z')).data).toMatchObject({ reason: 'ended' });
  });

  it('tells a switched-off offer, an item that is not sold and a misspelt one apart', async () => {
    const ana = await (await shopWith({ enabled: false })).player('ana', { coins: 100 });
    expect((await ana.say('!comprar tonico')).data).toMatchObject({ reason: 'disabled' });
    expect((await ana.say('!comprar cobre')).data).toMatchObject({ reason: 'not_sold' });
    expect(await ana.say('!comprar acha')).toMatchObject({
      code: 'unknown_item',
      data: { suggestions: [{ key: 'hacha' }] },
    });
  });

  it('offers a choice between two offers of one item', async () => {
    const offers = ['barato', 'caro'].map((id, n) => ({ id, itemKey: 'tonico', price: { coins: 10 + n } }));
    const ana = await (await game.guild({ items, offers })).player('ana', { coins: 100 });
    const choice = await ana.say('!comprar tonico 2');
    expect(choice.code).toBe('ambiguous');
    await ana.press(choice, 'caro');
    expect((await ana.wallet()).coins).toBe(78);
  });

  it('refuses what would not fit before anything is paid, counting what the price frees', async () => {
    const guild = await shopWith({ itemKey: 'hacha', price: { coins: 1, items: { cobre: 1 } } }, { bagSlots: 1 });
    const ana = await guild.player('ana', { coins: 10, items: { cobre: 2 } });
    expect(await ana.say('!comprar hacha')).toMatchObject({ code: 'bag_full', data: { needed: 1, free: 0 } });
    expect((await ana.wallet()).coins).toBe(10);
    await ana.say('!vender cobre');
    expect((await ana.say('!comprar hacha')).status).toBe('done');
  });

  it('says "try again" and stores nothing while the inventory is down', async () => {
    const ana = await (await shopWith({})).player('ana', { coins: 100 });
    game.bus.down.add('inventory');
    expect((await ana.say('!comprar tonico', { id: 'm1' })).code).toBe('unavailable');
    await game.heal();
    expect((await ana.say('!comprar tonico', { id: 'm1' })).status).toBe('done');
  });
});

describe('tienda', () => {
  it('lists featured offers first, with both prices, the event and what is left', async () => {
    const offers = [
      { itemKey: 'cobre', price: { coins: 5 } },
      { itemKey: 'hacha', price: { coins: 5 }, enabled: false },
      {
        itemKey: 'tonico',
        price: { coins: 1500 },
        stock: 7,
        perUserLimit: 2,
        metadata: { featured: true, discount: 20, event: 'feria' },
      },
    ];
    const { view } = await (await (await game.guild({ items, offers })).player('ana')).say('!tienda');
    expect(view.fields.map(({ name }) => name)).toEqual(['⭐ 🧪 Tónico Verde', 'Cobre']);
    expect(view.fields[0].value).toMatch(
      /^1\.200 monedas \(antes 1\.500 monedas, −20\s%\)\nEvento: feria\nQuedan 7\nLlevas 0 de 2/,
    );
  });

  it("buys once on a double click, again from the new button, and never from another's", async () => {
    const guild = await shopWith({});
    const ana = await guild.player('ana', { coins: 100 });
    const shop = await ana.say('!tienda');
    expect((await (await guild.player('bea')).press(shop, 'Tónico')).code).toBe('not_yours');
    const clicks = await Promise.all([ana.press(shop, 'Tónico'), ana.press(shop, 'Tónico')]);
    expect(clicks.map(({ code }) => code).sort()).toEqual(['stale', undefined]);
    await ana.press(
      clicks.find(({ status }) => status === 'done'),
      'Tónico',
    );
    expect(await ana.bag()).toEqual({ tonico: 2 });
  });
});

describe('vender', () => {
  it("pays the guild's share of the value, rounded down for each unit", async () => {
    const ana = await (await shopWith({})).player('ana', { items: { tonico: 4, cobre: 1 } });
    await ana.say('!vender mitad tonico');
    await ana.say('!vender cobre');
    expect(await ana.wallet()).toEqual({ coins: 2 * 12 + 5, gems: 1 });
    expect(await ana.bag()).toEqual({ tonico: 2 });
  });

  it('keeps key items and worthless ones', async () => {
    const ana = await (await shopWith({})).player('ana', { items: { sello: 1, hacha: 1 } });
    expect((await ana.say('!vender sello')).code).toBe('key_item');
    expect((await ana.say('!vender hacha')).code).toBe('not_sellable');
    expect(await ana.bag()).toEqual({ sello: 1, hacha: 1 });
  });
});

describe('selling several things', () => {
  const more = [
    ...items,
    { key: 'sal', name: 'Sal, Fina', type: 'material', value: { coins: 4 } },
    { key: 'gema', name: 'Gema', type: 'material', value: { coins: 2 } },
    { key: 'barro', name: 'Barro', type: 'material' },
  ];
  const stocked = async () =>
    (await game.guild({ items: more })).player('ana', { items: { tonico: 3, cobre: 4, sal: 2, gema: 1, barro: 1 } });

  it.each(['tonico 2, cobre 3', '2 tonico y 3 cobre', '🧪 Tónico Verde x2 y Cobre x3'])('sells %j', async (typed) => {
    const ana = await stocked();
    expect(textOf(await ana.say(`!vender ${typed}`))).toContain('Has vendido 🧪 Tónico Verde x2 y Cobre x3 por');
    expect(await ana.bag()).toMatchObject({ tonico: 1, cobre: 1 });
  });

  it('sells nothing if a name is unknown, tells what it kept, and lets a name hold a comma', async () => {
    const ana = await stocked();
    expect((await ana.say('!vender cobre, cobbre')).code).toBe('unknown_item');
    expect(textOf(await ana.say('!vender barro, tonico'))).toMatch(/Has vendido.*Tónico.*\n.*no paga nada por Barro/);
    await ana.say('!vender sal, fina');
    expect(await ana.bag()).toEqual({ tonico: 2, cobre: 4, sal: 1, gema: 1, barro: 1 });
  });

  it('sells a whole type after a preview, and only what the preview showed', async () => {
    const ana = await stocked();
    const preview = await ana.say('!vender materiales');
    expect(textOf(preview)).toContain('Vas a vender Cobre x4, Gema x1 y Sal, Fina x2.');
    await ana.guild.player('ana', { items: { cobre: 1 } });
    await ana.press(preview, 'Vender');
    expect((await ana.press(preview, 'Vender')).code).toBe('not_enough');
    expect(await ana.bag()).toEqual({ tonico: 3, cobre: 1, barro: 1 });
  });
});
