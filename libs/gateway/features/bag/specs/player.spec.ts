import { economy, inventory } from '@fragua/contracts';
import { starterDecks } from '@fragua/starter';
import { textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const items = [
  { key: 'cobre', name: 'Cobre', type: 'material', maxStack: 10, metadata: { tier: 2 } },
  { key: 'hacha', name: 'Hacha', type: 'equipment', rarity: 'rare', metadata: { slot: 'weapon', durability: 20 } },
  { key: 'sello', name: 'Sello', type: 'key_item' },
  { key: 'concha', name: 'Concha', type: 'currency', icon: '🐚' },
  { key: 'pan', name: 'Pan por Dos', type: 'consumable', stackable: false },
  {
    key: 'caja',
    name: 'Caja',
    type: 'consumable',
    metadata: {
      loot: [
        { itemKey: 'cobre', qty: 2, weight: 3 },
        { itemKey: 'perdido', qty: 1, weight: 1 },
      ],
    },
  },
];

async function pair(anaHas, beaHas, settings = {}) {
  const guild = await game.guild({ items, settings });
  return [await guild.player('ana', anaHas), await guild.player('bea', beaHas), guild];
}

describe('daily', () => {
  it('pays once for twenty claims at once', async () => {
    const [ana] = await pair();
    const replies = await Promise.all(Array.from({ length: 20 }, () => ana.say('!daily')));
    expect(replies.map(({ code }) => code).sort()).toEqual([...Array(19).fill('cooldown'), undefined]);
    expect(await ana.wallet()).toEqual({ coins: 100, gems: 0 });
  });

  it('answers the same message after a restart with the same reply and no effect', async () => {
    const [ana] = await pair();
    const first = await ana.say('!daily', { id: 'm1' });
    await game.restart();
    expect(await ana.say('!daily', { id: 'm1' })).toEqual(first);
    expect((await ana.wallet()).coins).toBe(100);
  });

  it('has one cooldown under every name and on every surface, and none across guilds', async () => {
    const [ana] = await pair();
    await ana.say('!diario');
    const again = [
      await ana.say('!daily'),
      await ana.chat({ command: 'daily', args: {} }),
      await ana.call(economy.daily, {}),
    ];
    expect(again.map(({ code }) => code)).toEqual(['cooldown', 'cooldown', 'cooldown']);
    expect((await (await pair())[0].say('!daily')).status).toBe('done');
  });
});

describe('coins for chatting', () => {
  it('are off by default, and otherwise paid once per cooldown', async () => {
    const [ana, , guild] = await pair();
    let messages = 0;
    const write = () =>
      game.gateway.call(
        economy.rewardMessage,
        { guild: guild.id, actor: { role: 'service' }, id: `m${messages++}` },
        { player: ana.id },
      );
    await write();
    await guild.define({ settings: { chatCoins: 3, chatCooldown: 30 } });
    await write();
    await game.advance(29);
    await write();
    await game.advance(1);
    await write();
    expect((await ana.wallet()).coins).toBe(6);
    expect(await ana.call(economy.rewardMessage, { player: ana.id })).toMatchObject({ code: 'forbidden' });
  });
});

describe('monedas and pagar', () => {
  it('shows every currency', async () => {
    const [ana] = await pair({ coins: 12_345, gems: 1, items: { concha: 4, cobre: 1 } });
    expect(textOf(await ana.say('!monedas'))).toBe('Cartera de ana\n🪙 12.345 monedas\n💎 1 gema\n🐚 Concha x4');
  });

  it('moves coins or gems', async () => {
    const [ana, bea] = await pair({ coins: 2000, gems: 5 });
    await ana.say('!pagar @bea 1,5k');
    await ana.say('!pay mitad gems <@bea>');
    expect([await ana.wallet(), await bea.wallet()]).toEqual([
      { coins: 500, gems: 3 },
      { coins: 1500, gems: 2 },
    ]);
  });

  it.each([
    ['!pagar @ana 1', 'invalid_target'],
    ['!pagar @robot 1', 'invalid_target'],
    ['!pagar @bea 11', 'not_enough'],
    ['!pagar @bea todo gemas', 'not_enough'],
    ['!pagar @bea mucho', 'invalid_amount'],
    ['!pagar @bea', 'missing_argument'],
    ['!pagar @bea 1 euros', 'invalid_argument'],
    ['!dar @robot cobre', 'invalid_target'],
  ])('refuses %j as %s', async (text, code) => {
    const [ana] = await pair({ coins: 10 });
    const lookUp = async (user) => ({ name: user, bot: user === 'robot' });
    expect((await ana.say(text, { lookUp })).code).toBe(code);
    expect((await ana.wallet()).coins).toBe(10);
  });

  it('refuses a grant, payment or trade that would pass 10^15, and still pays the daily', async () => {
    const [ana, bea, guild] = await pair({ items: { cobre: 1 } }, { coins: 1 });
    await Promise.all(Array.from({ length: 1000 }, () => ana.grant({ coins: 1e12 })));
    expect((await (await guild.admin()).say('!otorgar @ana 1')).code).toBe('balance_limit');
    expect((await bea.say('!pagar @ana 1')).code).toBe('balance_limit');
    await bea.say('!intercambiar @ana 1 moneda por cobre');
    expect((await ana.say('!intercambio-aceptar')).code).toBe('balance_limit');
    await ana.say('!daily');
    expect((await ana.wallet()).coins).toBe(1e15 + 100);
  });
});

describe('the bag', () => {
  it('counts a slot for each stack and each copy, and filters', async () => {
    const [ana] = await pair({ items: { cobre: 11, hacha: 2, pan: 3 } });
    expect(textOf(await ana.say('!inventario'))).toBe(
      '🎒 Bolsa de ana\nCobre x11\nHacha x2 (20/20)\nPan por Dos x3\nHuecos: 7/200',
    );
    const shown = async (filter) => (await ana.say(`!inv ${filter}`)).data.rows.map(({ item }) => item);
    expect([await shown('raro'), await shown('consumibles'), await shown('t2')]).toEqual([
      ['hacha'],
      ['pan'],
      ['cobre'],
    ]);
  });

  it('shows each of 500 items once, page by page', async () => {
    const many = Array.from({ length: 500 }, (_, n) => ({
      key: `k${n}`,
      name: `${n}`.padEnd(100, '_'),
      type: 'material',
    }));
    const ana = await (await game.guild({ items: many })).player('ana');
    for (let from = 0; from < 500; from += 100)
      await ana.grant({ items: Object.fromEntries(many.slice(from, from + 100).map(({ key }) => [key, 1])) });
    const pages = [await ana.say('!inventario')];
    while (pages.at(-1).data.next) pages.push(await ana.press(pages.at(-1), 'Siguiente'));
    expect(pages.flatMap(({ view }) => view.text.split('\n')).sort()).toEqual(
      many.map(({ name }) => `${name} x1`).sort(),
    );
  });

  it('gives items, but no key item, and nothing that would not fit', async () => {
    const [ana, bea] = await pair({ items: { cobre: 15, sello: 1 } }, undefined, { bagSlots: 1 });
    expect((await ana.say('!dar @bea sello')).code).toBe('key_item');
    expect((await ana.say('!dar @bea cobre 11')).code).toBe('bag_full');
    expect((await ana.say('!dar @bea cobre 16')).code).toBe('not_enough');
    expect(textOf(await ana.say('!dar @bea x10 cobre'))).toBe('Has dado Cobre x10 a bea.');
    expect([await ana.bag(), await bea.bag()]).toEqual([{ cobre: 5, sello: 1 }, { cobre: 10 }]);
  });

  it('opens chests by their odds, with a coin for a pick that names no item', async () => {
    const [ana] = await pair({ items: { caja: 1500, cobre: 1 } });
    expect((await ana.say('!abrir cobre')).code).toBe('not_openable');
    expect(await ana.say('!abrir caja 1001')).toMatchObject({ code: 'invalid_amount', data: { max: 1000 } });
    await ana.say('!abrir caja todo');
    const [{ caja, cobre }, { coins }] = [await ana.bag(), await ana.wallet()];
    expect([caja, (cobre - 1) / 2 + coins]).toEqual([500, 1000]);
    // Seven standard deviations around 250, as the seed is the store's secret.
    expect(Math.abs(coins - 250)).toBeLessThan(96);
  });
});

describe('a trade', () => {
  const deal = '!intercambiar @bea 1.500 monedas, 2 cobre por hacha, "pan por dos"';
  const traders = () => pair({ coins: 1500, items: { cobre: 2 } }, { items: { hacha: 1, pan: 1 } });
  const untouched = [{ coins: 1500, gems: 0 }, { cobre: 2 }, { hacha: 1, pan: 1 }];
  const holdings = async (ana, bea) => [await ana.wallet(), await ana.bag(), await bea.bag()];

  it('moves nothing until it is accepted, then everything, once', async () => {
    const [ana, bea, guild] = await traders();
    const proposal = await ana.say(deal);
    expect(proposal.view.addressed).toEqual(['bea']);
    expect(await holdings(ana, bea)).toEqual(untouched);
    const clicks = await Promise.all([bea.press(proposal, 'Aceptar'), bea.press(proposal, 'Aceptar')]);
    expect(clicks.filter(({ status }) => status === 'done')).toHaveLength(1);
    expect(await holdings(ana, bea)).toEqual([{ coins: 0, gems: 0 }, { hacha: 1, pan: 1 }, { cobre: 2 }]);
    expect([(await bea.wallet()).coins, (await guild.events('trade_made')).length]).toEqual([1500, 1]);
  });

  it('moves neither side when one has been spent', async () => {
    const [ana, bea] = await traders();
    await ana.say(deal);
    await ana.say('!pagar @cris 1');
    expect(await bea.say('!intercambio-aceptar')).toMatchObject({ code: 'not_enough', data: { player: 'ana' } });
    expect((await holdings(ana, bea)).slice(1)).toEqual(untouched.slice(1));
  });

  it('cannot be accepted by a third player or by the one who proposed it', async () => {
    const [ana, bea, guild] = await traders();
    const proposal = await ana.say(deal);
    const cris = await guild.player('cris', { items: { hacha: 1, pan: 1 } });
    for (const other of [ana, cris]) {
      expect((await other.press(proposal, 'Aceptar')).code).toBe('not_yours');
      expect(await other.call(inventory.acceptTrade, { trade: proposal.data.trade })).toMatchObject({
        code: 'no_trade',
      });
    }
    expect(await cris.call(inventory.declineTrade, { to: bea.id })).toMatchObject({ code: 'no_trade' });
    expect(await holdings(ana, bea)).toEqual(untouched);
  });

  it.each([
    ['ten minutes', () => game.advance(600)],
    ['being declined', (proposal, _ana, bea) => bea.press(proposal, 'Rechazar')],
    ['being withdrawn', (_proposal, ana) => ana.say('!intercambio-rechazar @bea')],
  ])('is gone after %s', async (_end, end) => {
    const [ana, bea] = await traders();
    const proposal = await ana.say(deal);
    await end(proposal, ana, bea);
    expect((await bea.press(proposal, 'Aceptar')).code).toBe('no_trade');
  });

  it('is refunded if it is withdrawn while the acceptance travels', async () => {
    const [ana, bea] = await traders();
    const proposal = await ana.say(deal);
    game.bus.deaf.add('economy');
    expect((await bea.press(proposal, 'Aceptar')).status).toBe('pending');
    await ana.press(proposal, 'Rechazar');
    await game.heal();
    expect(await holdings(ana, bea)).toEqual(untouched);
  });

  it('is answered by aceptar and rechazar too', async () => {
    const [ana, bea] = await traders();
    await ana.say(deal);
    expect((await bea.say('!aceptar @cris')).code).toBe('no_challenge');
    expect(textOf(await bea.say('!rechazar'))).toContain('ha cancelado el intercambio');
    await ana.say(deal);
    await bea.say('!aceptar');
    expect(await bea.bag()).toEqual({ cobre: 2 });
  });

  it('is not accepted by a yes that was meant for a duel', async () => {
    const [ana, bea, guild] = await traders();
    await guild.define({ decks: starterDecks });
    for (const text of ['!duelo @bea', '!rechazar', '!intercambiar @bea 1 por hacha'])
      expect((await ana.say(text)).status).toBe('done');
    expect((await bea.say('!aceptar')).code).toBe('no_challenge');
  });

  it('cannot be swapped for a worse one just before the yes', async () => {
    const [ana, bea] = await traders();
    const fair = await ana.say(deal);
    await ana.say('!intercambiar @bea 1 por hacha');
    expect((await bea.press(fair, 'Aceptar')).code).toBe('no_trade');
    expect((await bea.say('!intercambio-aceptar')).code).toBe('which_trade');
    expect((await bea.press(await bea.say('!intercambiar'), 'Aceptar')).data.offered).toEqual([
      { asset: 'coins', quantity: 1 },
    ]);
  });

  it.each([
    ['@ana 1 por cobre', 'invalid_target'],
    ['@bea sello por hacha', 'key_item'],
    ['@bea 1 por 2 hacha', 'not_enough'],
    ['@bea -5 monedas por hacha', 'invalid_amount'],
    ['@bea cobre', 'invalid_argument'],
    ['@bea cobre por pan por dos', 'invalid_argument'],
    ['@bea oro por hacha', 'unknown_item'],
    ['@bea 5 xp por hacha', 'invalid_input'],
  ])('refuses %j as %s', async (text, code) =>
    expect((await (await traders())[0].say(`!intercambiar ${text}`)).code).toBe(code),
  );
});
