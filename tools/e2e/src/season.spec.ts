import { startLocalCluster } from '@fragua/servers';
import { describeWithLocalServers } from '@fragua/testing/servers';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';
import { Api } from './api';
import { TOKEN } from './programs';
import { world } from './world';

/** `SEASON_PLAYERS=5000` is the size that docs/developers/testing.md tells of. */
const PLAYERS = Number(process.env['SEASON_PLAYERS'] ?? 500);
const AT_ONCE = 40;
const PARTS = ['money', 'bag', 'level', 'rating', 'quests'];

const welcome = { key: 'welcome', name: 'Welcome', goals: [{ do: 'daily' }], rewards: { xp: 9, items: { junco: 2 } } };
const slowOre = {
  key: 'roca',
  name: 'Roca',
  type: 'material',
  metadata: { smelts_into: 'ladrillo', smelting_time: 9000 },
};
const realm = {
  ...world,
  settings: { ...world.settings, dailyCoins: 100, duelStakes: true, turnSeconds: 3600 },
  items: [...world.items, slowOre],
  quests: [welcome],
};

describeWithLocalServers(`a season of ${PLAYERS} players`, () => {
  let cluster, database;
  const errors = [];
  beforeAll(async () => {
    cluster = await startLocalCluster({
      env: { FRAGUA_API_TOKEN: TOKEN, FRAGUA_PLAYER_RATE_LIMIT: '0', LOG_LEVEL: 'error' },
      onOutput: ({ name, text }) => void (text.includes('"err":') && errors.push(`${name}: ${text}`)),
    });
    database = new Client(cluster.postgres.url);
    await database.connect();
  });
  afterAll(async () => {
    await database?.end();
    await cluster?.stop();
  });

  const rowsOf = async (text) => (await database.query(text)).rows;
  const within = (aggregate) => `stream > 'arena/${aggregate}/' and stream < 'arena/${aggregate}0'`;
  const stored = async (service, aggregate, condition) =>
    (await rowsOf(`select count(*)::int from ${service}.events where ${within(aggregate)} and ${condition}`))[0].count;
  const wiped = (service, aggregate) => () => stored(service, aggregate, `data ->> 'cause' = 'reset'`);
  const prized = () => stored('progress', 'contender', `type = 'PrizesPaid'`);

  /** Kills the service once it has done some of its work, and tells how much that was. */
  async function killDuring(service, done) {
    while ((await done()) === 0) await sleep(PLAYERS / 25);
    await cluster.kill(service);
    const reached = await done();
    await cluster.restart(service);
    return reached;
  }

  /** By `asset quantity`, how many of these streams hold just that. */
  const holdings = async (service, aggregate) =>
    Object.fromEntries(
      (
        await rowsOf(`select asset || ' ' || held as holding, count(*)::int from (
          select stream, lot ->> 'asset' as asset, sum(sign * (lot ->> 'quantity')::bigint) as held
          from ${service}.events, lateral (values (1, data -> 'gained'), (-1, data -> 'lost')) as moves (sign, lots),
            lateral (
              select json_build_object('asset', key, 'quantity', value)
              from json_each(case when json_typeof(lots) = 'object' then lots end)
              union all select json_array_elements(case when json_typeof(lots) = 'array' then lots end)) as listed (lot)
          where ${within(aggregate)} group by 1, 2) sums where held <> 0 group by 1`)
      ).map(({ holding, count }) => [holding, count]),
    );

  it('ends correctly though services are killed midway, while another guild plays on', async () => {
    const [api, neighbour] = [new Api(cluster.url, 'arena'), new Api(cluster.url, 'aldea')];
    await Promise.all([api.post('/world', realm), neighbour.post('/world', world)]);
    const prizes = [
      { board: 'coins', place: 1, rewards: { gems: 1 } },
      { board: 'duels', place: 1, rewards: { coins: 77, items: { horno: 1 }, title: 'As' } },
    ];
    await api.post('/seasons', { name: 'Gran', resets: PARTS, prizes });
    let next = 0;
    const crowd = async () => {
      while (next < PLAYERS) await api.post(`/players/u${next++}/economy/daily`, {});
    };
    await Promise.all(Array.from({ length: AT_ONCE }, crowd));
    await api.post('/players/u0/economy/grant', { items: { porra: 2, roca: 1, turba: 5 } });
    await api.post('/players/u0/listings', { item: 'porra', quantity: 1, price: 9 });
    const script = [
      'u0 equipar porra',
      'u0 fundir roca 1',
      'u0 duelo @u1',
      'u1 aceptar',
      'u1 rendirse',
      'u2 duelo @u3 60',
      'u3 aceptar',
    ];
    for (const line of script)
      expect([line, await api.say(line.slice(0, 2), line.slice(3))]).toMatchObject([line, { status: 'done' }]);

    await neighbour.post('/players/ana/economy/grant', { coins: 1e6 });
    const paid = { times: 0, refusals: new Set(), isOver: false };
    const playing = (async () => {
      for (; !paid.isOver; await sleep(100))
        await neighbour.post('/players/ana/economy/pay', { to: 'bea', amount: 1 }).then(
          () => paid.times++,
          (error) => paid.refusals.add(/"code":"(\w+)"/.exec(error.message)?.[1] ?? error.message),
        );
    })();

    const began = Date.now();
    await api.post('/progress/end-season', {});
    const killedAt = await Promise.all([
      killDuring('match', () => stored('match', 'standstill', 'true')),
      killDuring('economy', wiped('economy', 'wallet')),
      killDuring('inventory', wiped('inventory', 'bag')),
      killDuring('combat', wiped('combat', 'character')),
      killDuring('progress', prized),
    ]);
    while ((await stored('progress', 'season', `type = 'SeasonEnded'`)) === 0) await sleep(250);
    paid.isOver = true;
    await playing;
    if (process.env['SEASON_PLAYERS'])
      process.stdout.write(`Settled in ${Math.round((Date.now() - began) / 1000)} s.\n`);

    expect(Math.max(...killedAt)).toBeLessThan(PLAYERS);
    expect(await holdings('economy', 'wallet')).toEqual({ 'gems 1': PLAYERS, 'coins 77': 1 });
    expect(await holdings('inventory', 'bag')).toEqual({ 'item:horno 1': 1 });
    for (const [service, aggregate] of [
      ['inventory', 'listing'],
      ['combat', 'character'],
      ['crafting', 'workshop'],
      ['match', 'match'],
    ])
      expect(await holdings(service, aggregate)).toEqual({});
    expect(await stored('progress', 'journal', `type = 'StoryRestarted'`)).toBe(PLAYERS);
    expect(await api.get('/match/best-duelists')).toMatchObject({ rows: [] });
    expect(await api.get(`/season/standings?board=coins&cursor=${PLAYERS - 1}`)).toMatchObject({
      rows: [{ place: 1, score: 100 }],
      next: null,
    });

    expect([...paid.refusals].filter((code) => code !== 'unavailable')).toEqual([]);
    expect(paid.times).toBeGreaterThan(0);
    expect(await neighbour.get('/players/bea/economy/wallet')).toMatchObject({ coins: paid.times });
    expect(await api.audit()).toMatchObject({ problems: [], openExchanges: 0 });
    expect(errors).toEqual([]);
  }, 900_000);
});
