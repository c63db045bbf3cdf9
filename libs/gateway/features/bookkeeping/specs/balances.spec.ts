import { economy, progress } from '@fragua/contracts';
import { choicesOf, dump, TestApi, textOf, useGame } from '@fragua/testing/game';
import { eventually } from '@fragua/testing/store';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

const [ANA, BEA] = ['310000000000000123', '1190000000000000457'];
const csv = `user_id,cash,bank\n${ANA},1200,300\n${BEA},20,0\n`;

async function table(id) {
  const guild = await game.guild({}, id);
  const [admin, ana, bea] = [await guild.admin(), await guild.player(ANA), await guild.player(BEA)];
  return {
    admin,
    ana,
    coins: async () => [(await ana.wallet()).coins, (await bea.wallet()).coins],
    preview: (text) =>
      admin.say('!saldos-importar', { attachment: { name: 'a.csv', size: 9, read: async () => Buffer.from(text) } }),
    post: (path, body, sent) => api.send('POST', `/v1/guilds/${guild.id}/${path}`, { body, ...sent }),
  };
}

describe('saldos-importar', () => {
  it('previews, and adds to what players have once confirmed', async () => {
    const { admin, ana, coins, preview } = await table();
    await ana.grant({ coins: 1 });
    const shown = await preview(csv);
    expect(textOf(shown)).toContain('Jugadores: 2. En total: 1.520 monedas.\nColumnas leídas: user_id, cash, bank.');
    expect(await coins()).toEqual([1, 0]);
    expect((await ana.say(`!saldos-importar ${csv}`)).code).toBe('forbidden');
    await Promise.all([admin.press(shown, 'Importar'), admin.press(shown, 'Importar')]);
    expect(await coins()).toEqual([1501, 20]);
  });

  it('pays nobody twice, whatever the file and however late', async () => {
    const { admin, coins, preview, post } = await table();
    await admin.press(await admin.say(`!saldos-importar ${ANA},1500`), 'Importar');
    await game.advance(8 * 86_400);
    await game.database.deleteFrom('economy.receipts').execute();
    const again = await preview(csv.replace('300', '400'));
    expect(textOf(again)).toContain(`<@${ANA}>: ya importó 1.500 monedas; este archivo dice 1.600 monedas`);
    await admin.press(again, 'Importar');
    expect(choicesOf((await preview(csv)).view)).toEqual([]);
    expect((await post('balances', csv)).body).toMatchObject({ paid: [], skipped: [{ user: ANA }, { user: BEA }] });
    expect(await coins()).toEqual([1500, 20]);
  });

  it('pays nothing from a file with a mangled id, and names its row', async () => {
    const { coins, preview, post } = await table('410000000000000001');
    expect(textOf(await preview(`${csv}1.2E+17,5,5`))).toContain('Fila 4: el id "1.2E+17"');
    expect(await post('balances', `${csv}carla,5,5`)).toMatchObject({
      status: 422,
      body: { code: 'invalid_balances' },
    });
    expect(await coins()).toEqual([0, 0]);
  });

  it('says when it was cut short, and completes on a second run', async () => {
    const { coins, post } = await table();
    const paid = [{ user: ANA, coins: 1500 }, { user: BEA }];
    expect((await post('balances/preview', csv)).body).toMatchObject({ paid });
    game.bus.down.add('economy');
    expect((await post('balances', csv)).body.code).toBe('import_incomplete');
    await game.heal();
    for (let run = 0; run < 2; run++) expect((await post('balances', csv, { key: 'k' })).body).toMatchObject({ paid });
    expect(await coins()).toEqual([1500, 20]);
  });

  it.each(['up', 'down'])('pays once across an erasure, with the economy %s meanwhile', async (economyIs) => {
    const { admin, ana, preview, post } = await table();
    await post('balances', `${ANA},1500`);
    await ana.say(`!pagar @${BEA} todo`);
    const { guild } = ana;
    const bea = await guild.player(BEA);
    if (economyIs === 'down') game.bus.down.add('economy');
    for (const each of [ana, bea]) await each.press(await each.say('!borrarme'), 'Sí');
    await game.heal();
    await game.advance(8 * 86_400);
    await game.gateway.cleanUps.hourly();
    const kept = (await dump(game.database))['gateway.past_imports'].filter((row) => row.includes(`${guild.id} `));
    expect(kept).toEqual([`${game.gateway.people.markOf(guild.id, ANA)} | ${guild.id} | NULL`]);

    expect(textOf(await preview(csv))).toContain(`<@${ANA}>: ya importó su saldo antes de borrar sus datos`);
    const code = 'imported_before_erasure';
    expect((await post('balances', csv)).body).toMatchObject({ paid: [{ user: BEA }], skipped: [{ user: ANA, code }] });
    const back = await guild.player(ANA);
    expect((await admin.call(economy.importBalance, { player: back.id, coins: 5 })).code).toBe(code);
    expect((await back.wallet()).coins).toBe(0);
  });

  it('imports a player again once their import is undone', async () => {
    const { admin, ana, coins, post } = await table();
    await post('balances', csv);
    const [{ exchange }] = (await ana.get(economy.history, { player: ana.id })).rows;
    await admin.get(economy.undo, { exchange });
    await post('balances', csv.replace('1200', '12'));
    expect(await coins()).toEqual([312, 20]);
  });
});

it('says that a season is ending, and pays once that is over', async () => {
  const { admin, coins, post } = await table();
  await admin.get(progress.startSeason, { name: 'Uno' });
  await game.halt('crafting');
  await admin.get(progress.endSeason, {});
  await game.advance(1);
  expect((await post('balances', csv)).body.code).toBe('season_ending');
  await api.stop();
  await game.restart();
  api = await TestApi.start(game.gateway);
  await eventually(async () => {
    await game.advance(10);
    expect((await admin.get(progress.season, {})).status).toBe('ended');
  });
  await post('balances', csv);
  expect(await coins()).toEqual([1500, 20]);
});
