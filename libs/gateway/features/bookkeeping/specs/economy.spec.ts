import { economy, inventory } from '@fragua/contracts';
import { ALL_SERVICES } from '@fragua/embedded';
import { rebuild } from '@fragua/runtime';
import { choicesOf, textOf, useGame } from '@fragua/testing/game';
import { sql } from 'kysely';

const game = useGame();
const DAY = 86_400;

const world = {
  items: [
    { key: 'cobre', name: 'Cobre', type: 'material', value: { coins: 10 } },
    { key: 'cobre.fino', name: 'Cobre fino', type: 'material' },
  ],
  offers: [{ itemKey: 'cobre', price: { coins: 30 } }],
};

async function table() {
  const guild = await game.guild(world);
  return { guild, admin: await guild.admin(), ana: await guild.player('ana'), bea: await guild.player('bea') };
}

describe('historial', () => {
  it('follows one item or currency, page by page', async () => {
    const { admin, ana } = await table();
    for (let n = 1; n <= 12; n++) await ana.grant({ coins: 5, gems: n, items: { cobre: n, 'cobre.fino': 1 } });
    const changes = ({ data }) => data.rows.map(({ asset, change }) => `${asset} ${change}`);
    const first = await admin.say('!historial @ana COBRE');
    expect(changes(first)).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3].map((n) => `item:cobre ${n}`));
    expect(changes(await admin.press(first, 'Siguiente'))).toEqual(['item:cobre 2', 'item:cobre 1']);
    expect(changes(await ana.say('!historial gemas 2'))).toEqual(['gems 2', 'gems 1']);
    expect((await ana.say('!historial cobr')).code).toBe('unknown_item');

    const page = await ana.get(inventory.history, { player: ana.id, limit: 23 });
    const rest = await ana.get(inventory.history, { player: ana.id, cursor: page.next });
    expect(rest).toMatchObject({ rows: [{ asset: 'item:cobre', change: 1 }], next: null });
  });

  it.each([1, 2, 3, 50])('gives every line of money once, %i to a page, while new ones arrive', async (limit) => {
    const { ana } = await table();
    for (const goods of [{ coins: 1 }, { gems: 2 }, { coins: 3, gems: 4 }, { gems: 5 }, { gems: 6 }, { coins: 7 }])
      await ana.grant(goods);
    const read = async (input, meanwhile = () => undefined) => {
      const changes = [];
      for (let { cursor } = input; cursor !== null; await meanwhile()) {
        const page = await ana.get(economy.history, { ...input, player: ana.id, limit, cursor });
        changes.push(...page.rows.map(({ change }) => change));
        cursor = page.next;
      }
      return changes;
    };
    expect(await read({ currency: 'coins' })).toEqual([7, 3, 1]);
    expect(await read({ currency: 'gems' })).toEqual([6, 5, 4, 2]);
    expect(await read({ cursor: '4' })).toEqual([3, 2, 1]);
    expect(await read({ cursor: '1', currency: 'coins' })).toEqual([3, 1]);
    for (const cursor of ['99', '-3:x', '0:0']) expect(await read({ cursor })).toEqual([]);
    expect(await read({}, () => ana.grant({ coins: 100 }))).toEqual([7, 6, 5, 4, 3, 2, 1]);
  });

  it("shows each line's id, and leads an admin from it to the undo", async () => {
    const { admin, ana } = await table();
    await ana.grant({ coins: 9 });
    const { exchange } = (await ana.say('!pagar @bea 4')).data;
    const own = await ana.say('!historial');
    expect(own.view.text).toContain(`➖ 4 monedas · pago (bea) · hace 0 s · ${exchange}`);
    expect(choicesOf(own.view)).toEqual([]);
    expect((await admin.press(await admin.say('!historial @ana'), 'pago')).data).toMatchObject({ undoes: exchange });
  });
});

describe('economia', () => {
  let seats;
  beforeAll(async () => {
    const { guild, ana, bea } = (seats = await table());
    await guild.player('idle', { coins: 7 });
    await ana.grant({ coins: 1000, gems: 3 });
    await game.advance(2 * DAY);
    await ana.say('!comprar cobre 4');
    await bea.say('!daily');
    await game.restart();
    await ana.say('!comprar cobre');
    await game.advance(DAY);
    for (const text of ['!vender cobre 2', '!pagar @bea 200']) await ana.say(text);
    for (const text of ['!pagar @ana 150', '!daily']) await bea.say(text);
  });

  it('gives the supply of each day, and the causes that account for its change', async () => {
    const report = await seats.admin.get(economy.report, { days: 5 });
    expect(report.supply.map(({ amount }) => amount)).toEqual([0, 1007, 1007, 957, 1077]);
    expect(report).toMatchObject({
      opening: 0,
      holders: 3,
      sources: [
        { cause: 'grant', amount: 1007 },
        { cause: 'daily', amount: 210 },
        { cause: 'sale', amount: 10 },
      ],
      sinks: [{ cause: 'purchase', amount: 150 }],
      earners: [
        { player: seats.bea.id, amount: 260, cause: 'daily' },
        { player: seats.ana.id, amount: 10, cause: 'sale' },
      ],
    });
  });

  it("gives each day's causes, which account for that day's change", async () => {
    const { daily, supply } = await seats.admin.get(economy.report, { days: 5 });
    const sum = (flows) => flows.reduce((total, { amount }) => total + amount, 0);
    expect(daily.map(({ day }) => day)).toEqual(supply.map(({ day }) => day));
    expect(daily.map(({ sources, sinks }) => sum(sources) - sum(sinks))).toEqual([0, 1007, 0, -50, 120]);
    expect(daily[3].sinks).toEqual([{ cause: 'purchase', amount: 150 }]);
  });

  it('counts what was held before the period', async () => {
    expect(await seats.admin.get(economy.report, { days: 1 })).toMatchObject({
      opening: 957,
      supply: [{ amount: 1077 }],
      sinks: [],
    });
    expect(await seats.admin.get(economy.report, { days: 2, currency: 'gems' })).toMatchObject({
      opening: 3,
      holders: 1,
      sources: [],
    });
  });

  it('draws each chart, for admins only', async () => {
    const { admin, ana } = seats;
    const shown = await admin.say('!economía 2');
    expect(textOf(shown)).toContain('En circulación: 1.077 monedas\nCambio en el periodo: +70');
    expect(shown.view.image.svg).toContain('<polyline');
    expect((await admin.press(shown, 'Entradas')).view.image.svg).toMatch(/compra.*−150/);
    expect((await admin.press(shown, 'Quién gana')).view.image.svg).toMatch(/bea.*\+260/);
    expect((await admin.say('!economia gemas 1 ganancias')).view.image).toBeUndefined();
    expect((await admin.say('!economia 91')).code).toBe('invalid_input');
    expect((await ana.say('!economia')).code).toBe('forbidden');
    expect(textOf(await (await table()).admin.say('!economia flujos'))).toContain('En circulación: 0 monedas');
  });

  it('rests on views that a replay remakes', async () => {
    const views = async () => (await sql`select * from economy.views order by 1, 2, 3`.execute(game.database)).rows;
    const live = await views();
    await rebuild(game.database, ALL_SERVICES);
    expect(await views()).toEqual(live);
  });

  it('follows a currency that last moved on an earlier day, and a wallet that was emptied', async () => {
    const { admin, ana } = await table();
    await ana.grant({ coins: 30, gems: 2 });
    await game.advance(DAY);
    await ana.say('!comprar cobre');
    const report = (currency) => admin.get(economy.report, { currency, days: 2 });
    expect(await report('gems')).toMatchObject({ opening: 0, holders: 1, sources: [{ cause: 'grant', amount: 2 }] });
    expect(await report('coins')).toMatchObject({
      holders: 0,
      supply: [{ amount: 30 }, { amount: 0 }],
      sinks: [{ cause: 'purchase', amount: 30 }],
    });
    expect((await admin.get(economy.richest, {})).rows).toEqual([]);
  });
});
