import { migrate, openPostgres, statements } from '@fragua/runtime';
import {
  findPgBouncer,
  freshDatabase,
  Lifetime,
  Logins,
  startLocalPgBouncer,
  startLocalPostgres,
} from '@fragua/servers';
import { describeWithLocalServersAnd } from '@fragua/testing/servers';
import { eventually, silentLog } from '@fragua/testing/store';
import { execFileSync } from 'node:child_process';
import { chownSync, copyFileSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { Api } from './api';
import { firstWorking } from './infra-tools';
import { Program, temporaryFolder, TOKEN } from './programs';
import { world } from './world';

const PLAYERS = ['ana', 'luis', 'eva', 'pau'];

let lifetime, folder, postgres;
function usePostgres() {
  beforeAll(async () => {
    lifetime = new Lifetime();
    folder = temporaryFolder();
    lifetime.onEnd(folder.remove);
    postgres = await startLocalPostgres();
    lifetime.onEnd(() => postgres.stop());
  });
  afterAll(() => lifetime.end());
}

async function sql(url, text) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

async function open(url) {
  const database = await openPostgres(url, silentLog);
  lifetime.onEnd(() => database.destroy());
  return database;
}

async function startGame(DATABASE_URL) {
  const program = new Program('cli', ['start', '--port', '0'], folder.path, { DATABASE_URL });
  lifetime.onEnd(async () => void (await program.end()));
  const api = new Api(await program.url(), 'aldea');
  await api.post('/world', world);
  return { program, api };
}

async function fragua(DATABASE_URL, ...args) {
  const program = new Program('cli', args, folder.path, { DATABASE_URL, LOG_LEVEL: 'warn' });
  return [await program.exited, program.stderr];
}

/** Several players at once, so that they need several connections. */
async function playAndAudit(api) {
  const shop = async (user) => {
    await api.post(`/players/${user}/grants`, { coins: 100 });
    for (const text of ['!comprar turba', '!perfil', '!comprar turba', '!top', '!mazos', '!trabajos'])
      expect([text, (await api.say(user, text)).status]).toEqual([text, 'done']);
    expect(await api.get(`/players/${user}/wallet`)).toMatchObject({ coins: 96 });
  };
  await Promise.all(PLAYERS.map(shop));
  await eventually(async () => expect(await api.audit()).toMatchObject({ ok: true, openExchanges: 0 }));
}

describeWithLocalServersAnd('PgBouncer', findPgBouncer() !== undefined, 'behind PgBouncer in transaction mode', () => {
  usePostgres();
  let pooler;
  beforeAll(async () => {
    pooler = await startLocalPgBouncer(postgres.url);
    lifetime.onEnd(() => pooler.stop());
  });

  it('the game sets itself up, plays and is backed up', async () => {
    const url = await freshDatabase(pooler.url);
    await playAndAudit((await startGame(url)).api);
    expect(await fragua(url, 'backup', 'game.backup')).toEqual([0, '']);
  });

  it('replicas migrate once, and leave no lock behind even when a migration fails', async () => {
    const url = await freshDatabase(pooler.url);
    const replicas = await Promise.all([url, url, url].map(open));
    const first = { '001': statements('create table shop.runs as select 1 as run', 'select pg_sleep(0.2)') };
    await Promise.all(replicas.map((database) => migrate(database, 'shop', first)));
    const faulty = { ...first, '002': statements('insert into shop.runs values (2)', 'select 1 / 0') };
    await expect(migrate(replicas[0], 'shop', faulty)).rejects.toThrow('division by zero');
    expect(await sql(url, 'select run from shop.runs')).toEqual([{ run: 1 }]);
    const here = 'select oid from pg_database where datname = current_database()';
    expect(await sql(url, `select pid from pg_locks where locktype = 'advisory' and database = (${here})`)).toEqual([]);
  });
});

const hasOpenSsl = firstWorking(['openssl', 'version']) !== undefined;

describeWithLocalServersAnd('OpenSSL', hasOpenSsl, 'on a Postgres that asks for TLS and gives no superuser', () => {
  usePostgres();
  let certificate;
  const urlOf = (database, query = `sslmode=verify-full&sslrootcert=${certificate}`) =>
    `postgres://owner:secret@localhost:${postgres.port}/${database}?${query}`;

  beforeAll(async () => {
    const data = join(postgres.folder, 'data');
    const [key, served] = [join(data, 'server.key'), join(data, 'server.crt')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', served], { stdio: 'ignore' });
    const { uid, gid } = statSync(data);
    for (const file of [key, served]) chownSync(file, uid, gid);
    copyFileSync(served, (certificate = join(folder.path, 'authority.crt')));
    for (const text of [
      "create role owner login createrole password 'secret'",
      'create database game owner owner',
      'create database restored owner owner',
      'alter system set ssl = on',
    ])
      await sql(postgres.url, text);
    writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 scram-sha-256\n');
    await postgres.restart();
  });

  it('a certificate of an unknown signer is refused with two remedies, and both work', async () => {
    await expect(open(urlOf('game', ''))).rejects.toThrow('no encryption');
    await expect(open(urlOf('game', 'sslmode=require'))).rejects.toThrow(
      /self.signed.*sslrootcert=FILE.*sslmode=no-verify/,
    );
    for (const url of [urlOf('game'), urlOf('game', 'sslmode=no-verify')])
      await expect(open(url).then((database) => database.destroy())).resolves.toBeUndefined();
  });

  it('the owner runs the game, hands it to the roles, and restores its backup', async () => {
    const { program, api } = await startGame(urlOf('game'));
    await playAndAudit(api);
    await program.end();

    const logins = new Logins(urlOf('game'));
    for (let run = 0; run < 2; run++) await logins.createRoles();
    await sql(logins.databaseUrl('economy'), 'alter table economy.outbox set (fillfactor = 90)');
    await expect(sql(logins.databaseUrl('economy'), 'table inventory.events')).rejects.toThrow('permission denied');
    expect(await fragua(logins.databaseUrl('audit'), 'backup', 'game.backup')).toEqual([0, '']);

    const restored = new Logins(urlOf('restored'));
    await restored.createRoles();
    expect(await fragua(urlOf('restored'), 'restore', 'game.backup')).toEqual([0, '']);
    const count = (of) => sql(of.databaseUrl('economy'), 'select count(*) from economy.events');
    expect(await count(restored)).toEqual(await count(logins));
  });
});

describeWithLocalServersAnd("Linux's /proc", process.platform === 'linux', 'on a Postgres that freezes', () => {
  usePostgres();

  /** Stops this suite's own server, then the processes that it has started. Returns what wakes them. */
  function freeze() {
    const server = postgres.pid();
    process.kill(server, 'SIGSTOP');
    const children = readFileSync(`/proc/${server}/task/${server}/children`, 'utf8').match(/\d+/g).map(Number);
    for (const pid of children) process.kill(pid, 'SIGSTOP');
    return () => [...children, server].forEach((pid) => process.kill(pid, 'SIGCONT'));
  }

  it('every request is answered while it is frozen, and a pending one acts once afterwards', async () => {
    const { api } = await startGame(postgres.url);
    await api.post('/players/ana/grants', { coins: 100 });
    await api.post('/players/ana/purchases', { item: 'turba' });
    const authorization = `Bearer ${TOKEN}`;
    const get = (path) => fetch(api.url + path, { headers: { authorization } });
    const buy = (user) =>
      fetch(`${api.url}/v1/guilds/aldea/players/${user}/purchases`, {
        method: 'POST',
        headers: { authorization, 'content-type': 'application/json' },
        body: JSON.stringify({ item: 'turba' }),
      });

    const wake = freeze();
    const answers = await Promise.all([
      buy('ana'),
      buy('newcomer'),
      get('/v1/guilds/aldea/players/ana/wallet'),
      get('/health/ready'),
    ]).finally(wake);
    expect(answers.map(({ status }) => status)).toEqual([202, 503, 503, 503]);

    await eventually(async () => expect((await get(answers[0].headers.get('location'))).status).toBe(200));
    expect(await api.get('/players/ana/wallet')).toMatchObject({ coins: 96 });
    await eventually(async () => expect(await api.audit()).toMatchObject({ ok: true, openExchanges: 0 }));
  });
});
