import { combat, crafting, economy, inventory } from '@fragua/contracts';
import { MAX_AMOUNT, MAX_BALANCE, MAX_HOLDING, Random, unpackGoods } from '@fragua/kernel';
import { textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const most = { min: MAX_AMOUNT, max: MAX_AMOUNT };
const nearly = { min: MAX_AMOUNT - 9, max: MAX_AMOUNT };
const world = {
  settings: { language: 'en', exploreCooldown: 0 },
  items: [
    { key: 'chest', name: 'Chest', type: 'consumable', metadata: { loot: { coins: most } } },
    {
      key: 'hoard',
      name: 'Hoard',
      type: 'consumable',
      metadata: { loot: { coins: nearly, gems: nearly, items: { sand: nearly } } },
    },
    { key: 'sand', name: 'Sand', type: 'material', value: { coins: 999, gems: 3 } },
    { key: 'glass', name: 'Glass', type: 'material', metadata: { recipe: { sand: 999_999 }, crafting_time: 60 } },
  ],
  offers: [{ itemKey: 'hoard', price: { coins: MAX_AMOUNT - 1, items: { sand: 7 } } }],
  mobs: [
    { key: 'imp', name: 'Imp', tier: 1, base: { hp: 1, attack: 0 }, drops: { coins: nearly, items: { sand: nearly } } },
  ],
  areas: [{ key: 'pit', name: 'Pit', levels: [{ mobs: ['imp'] }] }],
};

/** By asset, the sum of a player's stored events, in integers that cannot round. */
async function booksOf({ guild, id }) {
  const sums = { coins: 0n, gems: 0n, 'item:sand': 0n };
  let burns = 0;
  for (const [table, aggregate] of [
    ['economy.events', 'wallet'],
    ['inventory.events', 'bag'],
  ]) {
    const rows = await game.database
      .selectFrom(table)
      .select('data')
      .where('stream', '=', `${guild.id}/${aggregate}/${id}`)
      .execute();
    for (const { gained = [], lost = [], burnt = [] } of rows.map(({ data }) => data)) {
      for (const { asset, quantity } of unpackGoods(gained)) if (asset in sums) sums[asset] += BigInt(quantity);
      for (const { asset, quantity } of [...unpackGoods(lost), ...burnt])
        if (asset in sums) sums[asset] -= BigInt(quantity);
      burns += burnt.length;
    }
  }
  return { sums: Object.values(sums).map(String), burns };
}

async function shownTo(player) {
  const { coins, gems } = await player.wallet();
  return [coins, gems, (await player.bag()).sand ?? 0];
}

it('burns what chests give past the ceiling, says so, and goes on counting every coin', async () => {
  const guild = await game.guild(world);
  const [ana, bea] = [await guild.player('ana', { items: { chest: 10_000 } }), await guild.player('bea')];
  for (let thousand = 0; thousand < 10; thousand++) await ana.get(inventory.open, { item: 'chest', quantity: 1000 });
  expect(textOf(await ana.say('!history coins'))).toContain('over the most that can be held');
  for (let time = 0; time < 5; time++) await ana.get(economy.pay, { to: bea.id, amount: 1 });
  expect([(await ana.wallet()).coins, (await bea.wallet()).coins]).toEqual([MAX_HOLDING - 5, 5]);
  const report = await (await guild.admin()).get(economy.report, { days: 1 });
  expect(report).toMatchObject({ sinks: [{ cause: 'ceiling', amount: 1e15 }] });
});

it('declares the XP that no longer counts', async () => {
  const ana = await (await game.guild()).player('ana');
  await Promise.all(Array.from({ length: MAX_BALANCE / MAX_AMOUNT }, () => ana.grant({ xp: MAX_AMOUNT })));
  await ana.grant({ xp: 3 });
  expect((await ana.get(combat.profile, { player: ana.id })).xp).toBe(MAX_BALANCE);
  const events = await game.database
    .selectFrom('combat.events')
    .select('data')
    .where('stream', 'like', `%/${ana.id}`)
    .execute();
  expect(events.flatMap(({ data }) => data.burnt ?? [])).toEqual([{ asset: 'xp', quantity: '3' }]);
});

it('brings a wallet and a bag that were stored without a ceiling under it, at their next movement', async () => {
  const guild = await game.guild(world);
  const [ana, bea] = [await guild.player('ana'), await guild.player('bea')];
  const store = (table, stream, version, data) =>
    game.database
      .insertInto(table)
      .values({
        stream: `${guild.id}/${stream}`,
        version,
        type: data.type,
        schema: 1,
        at: 0,
        data: JSON.stringify(data),
      })
      .execute();
  for (let version = 1; version <= 21; version++) {
    const memo = { exchange: `old${version}`, cause: 'chest' };
    const [coins, sand] = ['coins', 'item:sand'].map((asset) => [{ asset, quantity: 1e15 - 1 }]);
    const gives = [
      { service: 'economy', player: ana.id, goods: coins },
      { service: 'inventory', player: ana.id, goods: sand },
    ];
    const decided = { type: 'ExchangeAccepted', gives, result: {} };
    const opened = { cause: 'chest', actor: { role: 'admin' }, terms: null, takes: [], gives, decided, closed: true };
    await store('inventory.events', `exchange/${memo.exchange}`, 1, { type: 'ExchangeOpened', ...opened });
    await store('economy.events', `wallet/${ana.id}`, version, { type: 'WalletCredited', gained: coins, ...memo });
    await store('inventory.events', `bag/${ana.id}`, version, { type: 'ItemsAdded', gained: sand, ...memo });
  }
  expect(await shownTo(ana)).toEqual([MAX_HOLDING, 0, MAX_HOLDING]);
  expect((await game.audit()).problems).toMatchObject([{ code: 'over_limit' }, { code: 'over_limit' }]);
  await ana.get(economy.pay, { to: bea.id, amount: 1 });
  await ana.get(inventory.give, { to: bea.id, item: 'sand', quantity: 1 });
  expect(await shownTo(ana)).toEqual([MAX_HOLDING - 1, 0, MAX_HOLDING - 1]);
  expect((await game.audit()).problems).toEqual([]);
});

it.each([1, 2, 3])('keeps every holding exact under the largest commands, with seed %i', async (seed) => {
  const random = new Random(seed);
  const guild = await game.guild(world);
  const admin = await guild.admin();
  const players = [await guild.player('ana'), await guild.player('bea')];
  for (const player of players) await player.grant({ items: { hoard: 1e6 } });
  const amount = () => random.pick([1, 3, random.int(1, MAX_AMOUNT), MAX_AMOUNT, 'all', 'half']);
  const asset = () => random.pick(['coins', 'gems', 'item:sand']);
  const exchanges = [];
  const open = (me) => me.call(inventory.open, { item: 'hoard', quantity: random.int(900, 1000) });
  const commands = [
    ...Array.from({ length: 5 }, () => open),
    (me) => me.call(economy.daily, {}),
    (me, you) => me.call(economy.pay, { to: you.id, amount: amount(), currency: random.pick(['coins', 'gems']) }),
    (me, you) => me.call(inventory.give, { to: you.id, item: 'sand', quantity: amount() }),
    (me) => me.call(economy.sell, { item: 'sand', quantity: amount() }),
    (me) => me.call(economy.buy, { offer: 'hoard', quantity: random.int(1, 1000) }),
    (me) => me.call(crafting.craft, { item: 'glass', quantity: random.int(1, 3) }),
    (me) => me.call(crafting.cancelJob, {}),
    (me) => me.call(combat.explore, { area: 'pit' }).then(() => me.call(combat.auto, {})),
    async (me, you) => {
      const [offered, wanted] = [0, 1].map(() => [{ asset: asset(), quantity: amount() }]);
      const proposed = await me.call(inventory.proposeTrade, { to: you.id, offered, wanted });
      return you.call(inventory.acceptTrade, { trade: proposed.data?.trade });
    },
    (me) => admin.call(economy.grant, { player: me.id, coins: MAX_AMOUNT - 1, gems: 1 }),
    (me) => admin.call(economy.remove, { player: me.id, asset: asset(), amount: amount() }),
    () => admin.call(economy.undo, { exchange: random.pick(exchanges.slice(-5)) ?? 'none' }),
  ];

  for (let step = 0; step < 150; step++) {
    const [me, you] = random.shuffle(players);
    const reply = await random.pick(commands)(me, you);
    expect(reply.code).not.toBe('invalid_input');
    if (reply.data?.exchange) exchanges.push(reply.data.exchange);
    await game.settle();
    for (const player of players) {
      const shown = await shownTo(player);
      expect(Math.max(...shown)).toBeLessThanOrEqual(MAX_HOLDING);
      expect([step, shown.map(String)]).toEqual([step, (await booksOf(player)).sums]);
    }
  }
  for (const player of players) expect((await booksOf(player)).burns).toBeGreaterThan(0);
  expect((await game.audit()).problems).toEqual([]);
});
