import { startCluster } from '@fragua/servers';
import { describeWithServers, startNats, startPostgres } from '@fragua/testing/servers';
import { eventually } from '@fragua/testing/store';
import { Api } from './api';
import { Program, temporaryFolder, TOKEN } from './programs';
import { world } from './world';

/** @param start gives the URL, a way to kill every process with -9 and start again, and a way to stop */
function playsEndToEnd(start) {
  let game;
  beforeAll(async () => (game = await start()));
  afterAll(() => game?.stop());

  const table = async (guild) => {
    const api = new Api(game.url, guild);
    await api.post('/world', world);
    const play = async (user, text, key) => {
      const reply = await api.say(user, text, key);
      expect({ text, ...reply }).toMatchObject({ status: 'done' });
      return reply;
    };
    const bag = async (user) =>
      Object.fromEntries(
        (await api.get(`/players/${user}/inventory`)).items.map(({ item, quantity }) => [item, quantity]),
      );
    const audited = () =>
      eventually(async () => expect(await api.audit()).toMatchObject({ ok: true, openExchanges: 0, problems: [] }));
    return { api, play, bag, audited };
  };

  it('plays the main path through every service, and the audit is clean', async () => {
    const { api, play, bag, audited } = await table('aldea');
    await play('ana', '!daily');
    await play('ana', '!comprar porra');
    await api.post('/players/ana/purchases', { item: 'turba', quantity: 4 });
    await play('ana', '!comprar 2 arcilla');
    await play('ana', '!comprar café');
    expect(await api.get('/players/ana/wallet')).toEqual({ coins: 100 - 40 - 8 - 10 - 1, gems: 0 });
    expect(await bag('ana')).toEqual({ porra: 1, turba: 2, arcilla: 2, cafe: 1 });

    await play('ana', '!equipar porra');
    await play('ana', '!usar cafe');
    await play('ana', '!explorar marisma');
    expect(await api.get('/players/ana/profile')).toMatchObject({ attack: 18, speed: 15, fight: expect.anything() });
    await play('ana', '!atacar');
    await play('ana', '!atacar');
    expect(await api.get('/players/ana/profile')).toMatchObject({
      xp: 12,
      fight: null,
      equipment: { weapon: { item: 'porra', durability: 48 } },
    });
    expect((await api.get('/players/ana/wallet')).coins).toBe(41 + 7);

    await play('ana', '!fundir arcilla 2');
    await eventually(async () => expect(await bag('ana')).toEqual({ junco: 2, ladrillo: 2 }));
    await play('ana', '!craftear horno de pan');
    await play('ana', '!dar <@bea> horno 1');
    expect([await bag('ana'), await bag('bea')]).toEqual([{ junco: 1 }, { horno: 1 }]);

    await play('ana', '!duelo @bea');
    await play('bea', '!aceptar');
    const { active: first } = await api.get('/players/ana/duel');
    const second = first === 'ana' ? 'bea' : 'ana';
    for (const text of ['!jugar recluta B6', '!mover C7 C6', '!golpear C6 C1', '!pasar']) await play(first, text);
    for (const text of ['!golpear C1 B6', '!pasar']) await play(second, text);
    await play(first, '!golpear C6 C1');
    expect(await api.get(`/players/${second}/duel`)).toMatchObject({
      status: 'finished',
      winner: first,
      units: [{ cell: 'C6', owner: first, name: 'Capitana', health: 8 }],
    });

    await audited();
  });

  it('keeps every acknowledged command through kill -9, and a running smelt still delivers', async () => {
    const { api, play, bag, audited } = await table('ceniza');
    await api.post('/players/ana/grants', { coins: 1000, items: { arena: 1, turba: 1 } });
    const daily = await play('ana', '!daily', 'the-daily');
    const keys = Array.from({ length: 30 }, (_, n) => `buy-${n}`);
    await play('ana', '!fundir arena 1');
    expect(await bag('ana')).toEqual({});

    // The kill comes with the tenth answer, while the other purchases are on their way.
    let acknowledged = 0;
    let revived;
    const buy = (key) =>
      api.say('ana', '!comprar cafe', key).then(({ status }) => {
        if (status === 'done' && ++acknowledged === 10) revived = game.killAndRestart();
      });
    await Promise.allSettled(keys.map(buy));
    api.url = await revived;
    expect((await bag('ana')).cafe).toBeGreaterThanOrEqual(10);

    expect((await play('ana', '!daily', 'the-daily')).data).toEqual(daily.data);
    for (const key of keys) await eventually(() => play('ana', '!comprar cafe', key));
    await eventually(async () => expect(await bag('ana')).toEqual({ cafe: 30, ladrillo: 1 }));
    expect((await api.get('/players/ana/wallet')).coins).toBe(1000 + 100 - 30);
    await audited();
  });
}

describe('the game in one process', () =>
  playsEndToEnd(async () => {
    const folder = temporaryFolder();
    const start = () => new Program('cli', ['start', '--port', '0'], folder.path);
    let program = start();
    return {
      url: await program.url(),
      async killAndRestart() {
        await program.end('SIGKILL');
        program = start();
        return (this.url = await program.url());
      },
      async stop() {
        const stopped = await program.end();
        const audit = new Program('cli', ['audit'], folder.path);
        const audited = await audit.exited;
        folder.remove();
        expect([stopped, audited, audit.stdout]).toEqual([0, 0, expect.stringContaining('The audit is clean')]);
      },
    };
  }));

describeWithServers('the game on the cluster', () =>
  playsEndToEnd(async () => {
    const [postgres, nats] = await Promise.all([startPostgres(), startNats()]);
    const cluster = await startCluster({
      databaseUrl: postgres.url,
      natsUrl: nats.url,
      env: { FRAGUA_API_TOKEN: TOKEN },
    });
    return {
      url: cluster.url,
      async killAndRestart() {
        await Promise.all(cluster.names.map((name) => cluster.kill(name)));
        await Promise.all(cluster.names.map((name) => cluster.restart(name)));
        return cluster.url;
      },
      async stop() {
        await cluster.stop();
        await Promise.all([postgres.stop(), nats.stop()]);
      },
    };
  }),
);
