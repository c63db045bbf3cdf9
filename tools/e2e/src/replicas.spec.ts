import { SERVICES, SWEEP_BATCH } from '@fragua/kernel';
import { natsOptions } from '@fragua/runtime';
import { Logins, startLocalCluster } from '@fragua/servers';
import { describeWithLocalServers } from '@fragua/testing/servers';
import { eventually } from '@fragua/testing/store';
import { connect } from 'nats';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { gunzipSync } from 'node:zlib';
import { Client } from 'pg';
import { Api } from './api';
import { Program, temporaryFolder, TOKEN } from './programs';
import { world } from './world';

async function sql(url, text) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

describeWithLocalServers('two replicas of each service, on the Postgres and NATS of infra/', () => {
  let cluster, api;
  const notices = [];
  beforeAll(async () => {
    const env = { FRAGUA_API_TOKEN: TOKEN, FRAGUA_PLAYER_RATE_LIMIT: '0' };
    cluster = await startLocalCluster({ replicas: 2, env, onNotice: (line) => notices.push(line) });
    api = new Api(cluster.url, 'aldea');
    await api.post('/world', world);
  });
  afterAll(() => cluster?.stop());

  /** Whether the broker objects to what this user does. */
  async function isRefused(user, act) {
    const connection = await connect(natsOptions(cluster.natsUrlOf(user), user));
    const objections = [];
    void (async () => {
      for await (const { type, data } of connection.status()) if (type === 'error') objections.push(data);
    })();
    act(connection);
    for (let round = 0; round < 2; round++) await connection.flush();
    await connection.close();
    return objections.includes('PERMISSIONS_VIOLATION');
  }

  it('restarts one replica after another under load, and no command fails', async () => {
    const players = ['ana', 'luis', 'eva', 'pau'];
    let restarting = true;
    const shoppers = players.map(async (user) => {
      await api.post(`/players/${user}/grants`, { coins: 1_000_000 });
      const failed = [];
      let bought = 0;
      for (; restarting; bought++) {
        for (const text of ['!comprar turba', '!perfil', '!mazos', '!trabajos']) {
          const { status, code } = await api.say(user, text).catch((error) => ({ code: error.message }));
          if (status !== 'done') failed.push(`${text}: ${code}`);
        }
      }
      return { user, bought, failed };
    });
    try {
      for (const name of cluster.names) if (name !== 'gateway') await cluster.restart(name);
    } finally {
      restarting = false;
    }

    for (const { user, bought, failed } of await Promise.all(shoppers)) {
      expect(failed).toEqual([]);
      expect(bought).toBeGreaterThan(10);
      expect(await api.get(`/players/${user}/wallet`)).toMatchObject({ coins: 1_000_000 - 2 * bought });
      expect((await api.get(`/players/${user}/inventory`)).items).toMatchObject([{ item: 'turba', quantity: bought }]);
    }
    expect(notices).toEqual([]);
    await eventually(async () => expect(await api.audit()).toMatchObject({ ok: true, openExchanges: 0 }));
  }, 400_000);

  it('counts 200 attacks at once to the last hit point, and pays the pool once though combat is killed', async () => {
    const front = new Api(cluster.url, 'frente');
    const users = Array.from({ length: 200 }, (_, place) => `raider${place}`);
    // Each attack deals 5, so one is cut short and the last three find the boss dead.
    const [hp, coins] = [983, 1_000_003];
    await front.post('/world', {
      mobs: [{ key: 'muro', name: 'Muro', tier: 1, base: { hp: 1, attack: 0, defense: 1000 } }],
      raids: [{ key: 'asedio', name: 'Asedio', mob: 'muro', hp, pool: { coins }, reward: { gems: 1 }, minDamage: 5 }],
    });
    await front.post('/combat/start-raid', { raid: 'asedio' });

    // The commit of the third batch of payments waits here, to be killed.
    const gate = new Client(cluster.postgres.url);
    await gate.connect();
    await gate.query(`
      select pg_advisory_lock(18);
      create function combat.stall() returns trigger language plpgsql as
        $$ begin perform pg_advisory_xact_lock_shared(18); return new; end $$;
      create trigger stall before insert on combat.events for each row
        when (new.stream like 'frente/sweep/%' and new.version = 4) execute function combat.stall()`);
    const count = async (text) => (await gate.query(`select count(*)::int as n from ${text}`)).rows[0].n;
    let replies;
    try {
      replies = await Promise.all(users.map((user) => front.say(user, '!incursion atacar')));
      await eventually(async () => expect(await count(`pg_locks where objid = 18 and not granted`)).toBeGreaterThan(0));
      expect(await count(`combat.events where type = 'RaiderPaid'`)).toBeGreaterThanOrEqual(2 * SWEEP_BATCH - 1);
      await Promise.all(['combat', 'combat-2'].map((name) => cluster.kill(name)));
      expect(await count(`combat.events where type = 'RaiderPaid'`)).toBeLessThanOrEqual(2 * SWEEP_BATCH);
    } finally {
      await gate.query('select pg_advisory_unlock(18); drop function combat.stall cascade').finally(() => gate.end());
    }
    await Promise.all(['combat', 'combat-2'].map((name) => cluster.restart(name)));

    const dealt = replies.map(({ data }) => data.damage ?? 0);
    expect(replies.flatMap(({ code }) => code ?? [])).toEqual(['no_raid', 'no_raid', 'no_raid']);
    expect(dealt.reduce((sum, damage) => sum + damage)).toBe(hp);
    const { damage, ...raid } = await front.get('/raid');
    expect(raid).toMatchObject({ status: 'won', hp: 0, maxHp: hp });
    expect(users.map((name) => damage.find(({ user }) => user === name)?.damage ?? 0)).toEqual(dealt);

    const due = dealt.map((each) => ({ coins: Math.floor((coins * each) / hp), gems: Number(each >= 5) }));
    const top = damage[0].user;
    due[users.indexOf(top)].coins += coins - due.reduce((sum, each) => sum + each.coins, 0);
    await eventually(async () => expect((await front.get(`/players/${top}/wallet`)).coins).toBeGreaterThan(0), 120_000);
    await eventually(async () => expect(await front.audit()).toMatchObject({ ok: true, openExchanges: 0 }), 120_000);
    expect(await Promise.all(users.map((user) => front.get(`/players/${user}/wallet`)))).toMatchObject(due);
  }, 400_000);

  it('serves metrics with no OTEL variable, and shows an exchange that is held up', async () => {
    const read = async (name) => {
      const texts = ['economy', 'economy-2'].map(async (app) => (await fetch(`${cluster.urlOf(app)}/metrics`)).text());
      return (await Promise.all(texts)).map((text) => Number(new RegExp(`^${name}\\S* (.+)`, 'm').exec(text)?.[1]));
    };
    expect(await read('fragua_exchanges_open')).toEqual([0, 0]);
    await Promise.all(['inventory', 'inventory-2'].map((name) => cluster.kill(name, 'SIGTERM')));
    await cluster.restart('inventory');
    const lock = new Client(cluster.postgres.url);
    await lock.connect();
    await lock.query('begin; lock inventory.events in exclusive mode');
    const buying = api.post('/players/ana/purchases', { item: 'cafe' });
    try {
      await eventually(async () => expect((await read('fragua_exchanges_oldest_seconds'))[0]).toBeGreaterThan(1));
      expect(await read('fragua_exchanges_open')).toEqual([1, 1]);
      const inventory = await (await fetch(`${cluster.urlOf('inventory')}/metrics`)).text();
      expect(inventory).toMatch(/^fragua_consumer_lag\{consumer="inventory"\} [1-9]/m);
    } finally {
      await lock.end();
    }
    await buying;
    expect(await read('fragua_exchanges_open')).toEqual([0, 0]);
  });

  it.each([
    ['gateway', 'fragua.slips.economy'],
    ['gateway', 'fragua.events.v1.purchase_made.aldea'],
    ['gateway', '$JS.API.STREAM.CREATE.FRAGUA_EVENTS'],
    ['gateway', '$JS.API.STREAM.UPDATE.FRAGUA_EVENTS'],
    ['gateway', '$JS.API.STREAM.PURGE.FRAGUA_SLIPS'],
    ['gateway', '$JS.API.STREAM.MSG.GET.FRAGUA_SLIPS'],
    ['gateway', '$JS.API.CONSUMER.CREATE.FRAGUA_SLIPS.discord.fragua.slips.economy'],
    ['gateway', '$JS.API.CONSUMER.MSG.NEXT.FRAGUA_SLIPS.economy'],
    ['subscriber', 'fragua.slips.economy'],
    ['subscriber', 'fragua.rpc.economy'],
    ['subscriber', '$JS.API.CONSUMER.MSG.NEXT.FRAGUA_EVENTS.discord'],
    ['subscriber', '$JS.API.CONSUMER.DELETE.FRAGUA_EVENTS.discord'],
    ['subscriber', '$JS.API.CONSUMER.MSG.NEXT.FRAGUA_EVENTS.fragua-progress'],
    ['subscriber', '$JS.API.CONSUMER.DELETE.FRAGUA_EVENTS.fragua-combat'],
    ['progress', '$JS.API.CONSUMER.MSG.NEXT.FRAGUA_EVENTS.fragua-combat'],
    ['progress', '$JS.API.CONSUMER.MSG.NEXT.FRAGUA_SLIPS.economy'],
    ['match', '$JS.API.CONSUMER.MSG.NEXT.FRAGUA_SLIPS.economy'],
  ])('does not let %s publish on %s', async (user, subject) =>
    expect(await isRefused(user, (connection) => connection.publish(subject, '{}'))).toBe(true),
  );

  it.each([
    ['gateway', 'fragua.slips.*', true],
    ['gateway', 'fragua.events.>', false],
    ['subscriber', '_INBOX.gateway.>', true],
    ['subscriber', 'fragua.events.>', false],
    ['economy', 'fragua.rpc.match', true],
  ])('refuses %s a subscription to %s: %s', async (user, subject, refused) =>
    expect(await isRefused(user, (connection) => connection.subscribe(subject, { callback() {} }))).toBe(refused),
  );

  it('lets nobody into NATS without a login, and the example subscriber in with one', async () => {
    await expect(connect({ servers: cluster.nats.url })).rejects.toThrow(/authorization/i);
    const env = { NATS_URL: cluster.natsUrlOf('subscriber') };
    const subscriber = spawn(process.execPath, ['examples/subscriber.mjs'], { env });
    try {
      await api.post('/players/luis/purchases', { item: 'cafe' });
      expect(String(await once(subscriber.stdout, 'data'))).toMatch(/^aldea: \S+ bought/);
    } finally {
      subscriber.kill('SIGKILL');
    }
  });

  it('keeps each role to its own schema', async () => {
    const programs = [...SERVICES, 'gateway'];
    for (const role of programs) {
      for (const schema of programs) {
        const reading = sql(cluster.databaseUrlOf(role), `select count(*) from ${schema}.secrets`);
        if (role === schema) expect(await reading).toHaveLength(1);
        else await expect(reading).rejects.toThrow(`permission denied for schema ${schema}`);
      }
      for (const text of ['create schema mine', 'create table public.mine ()'])
        await expect(sql(cluster.databaseUrlOf(role), text)).rejects.toThrow('permission denied');
    }
  });

  it('lets the read-only role audit and back up, but not write, and tells another role why it cannot', async () => {
    await expect(sql(cluster.databaseUrlOf('audit'), 'delete from economy.outbox')).rejects.toThrow(
      'permission denied',
    );
    const folder = temporaryFolder();
    const run = async (role, ...args) => {
      const program = new Program('cli', args, folder.path, { DATABASE_URL: cluster.databaseUrlOf(role) });
      return [await program.exited, program.stderr];
    };
    expect(await run('audit', 'audit')).toEqual([0, '']);
    expect(await run('audit', 'backup', 'game.backup')).toEqual([0, '']);
    const sent = await fetch(`${cluster.url}/v1/backup`, { headers: { authorization: `Bearer ${TOKEN}` } });
    expect(gunzipSync(await sent.arrayBuffer()).toString()).toMatch(/"schema":"economy","table":"events"[^]*"sha256"/);
    expect(await run('gateway', 'audit')).toEqual([1, expect.stringContaining('may not read the events of economy')]);
    folder.remove();
  });

  it('hands tables that another role made to their service when the roles are set up again', async () => {
    await sql(cluster.postgres.url, 'create table combat.inherited (id serial)');
    await new Logins(cluster.postgres.url).createRoles();
    await sql(cluster.databaseUrlOf('combat'), 'insert into combat.inherited default values');
    expect(await sql(cluster.databaseUrlOf('audit'), 'select * from combat.inherited')).toEqual([{ id: 1 }]);
  });
});
