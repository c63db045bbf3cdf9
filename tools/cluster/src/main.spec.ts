import { SERVICES } from '@fragua/kernel';
import { freePort, startCluster, startLocalCluster } from '@fragua/servers';
import { describeWithLocalServers } from '@fragua/testing/servers';
import { buildSync } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';

/** Stands in for each of the programs, so that supervising them can be tested apart from the game. */
const PROGRAM = `
const name = require('path').basename(__filename, '.js');
if (process.env.BROKEN === name) { console.error('fragua: the token is wrong.'); process.exit(1); }
require('http')
  .createServer((_, response) => response.end(JSON.stringify({ pid: process.pid, env: process.env })))
  .listen(process.env.PORT, process.env.HOST, () => console.log(name, process.pid, 'at', process.env.PORT));`;

let home;
let programs;
beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'fragua-cluster-'));
  programs = join(home, 'dist');
  mkdirSync(programs);
  symlinkSync(resolve('infra'), join(home, 'infra'));
  for (const name of [...SERVICES, 'gateway']) writeFileSync(join(programs, `${name}.js`), PROGRAM);
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

const ask = (url) => fetch(url).then((response) => response.json());
const answers = (url) =>
  ask(url).then(
    () => true,
    () => false,
  );

async function until(check) {
  for (const deadline = Date.now() + 60_000; !(await check()); await sleep(25)) {
    if (Date.now() > deadline) throw new Error(`Never came true: ${check}`);
  }
}

async function sql(url, text) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

describe('a cluster', () => {
  const start = (options) => startCluster({ databaseUrl: 'db', natsUrl: 'bus', programs, ...options });

  it('runs replicas, keeps secrets for the gateway, and kills and restarts by name', async () => {
    const env = { DISCORD_TOKEN: 'd', FRAGUA_API_TOKEN: 't', FRAGUA_METRICS_TOKEN: 'm', LOG_LEVEL: 'warn' };
    const cluster = await start({ replicas: 2, env, envOf: { match: { DATABASE_URL: 'own' } } });
    try {
      expect(cluster.names).toHaveLength(2 * SERVICES.length + 1);
      expect((await ask(cluster.url)).env).toMatchObject({ ...env, DATABASE_URL: 'db', NATS_URL: 'bus' });
      const before = await ask(cluster.urlOf('match-2'));
      expect(before.env).toMatchObject({ LOG_LEVEL: 'warn', DATABASE_URL: 'own', HOST: '127.0.0.1' });
      expect(Object.keys(before.env).filter((key) => key.endsWith('TOKEN'))).toEqual([]);

      await cluster.kill('match-2');
      expect([cluster.pid('match-2'), await answers(cluster.urlOf('match-2'))]).toEqual([undefined, false]);
      await cluster.restart('match-2');
      expect((await ask(cluster.urlOf('match-2'))).pid).toBe(cluster.pid('match-2'));
      await expect(cluster.kill('bank')).rejects.toThrow('no process "bank"');
    } finally {
      await cluster.stop();
    }
    expect(cluster.names.filter((name) => cluster.pid(name))).toEqual([]);
  });

  it('restarts a crashed process, later each time', async () => {
    const notices = [];
    const cluster = await start({ restartCrashed: true, onNotice: (line) => notices.push(line) });
    try {
      for (const crashes of [1, 2]) {
        process.kill(cluster.pid('combat'), 'SIGKILL');
        await until(async () => notices.length === crashes && (await answers(cluster.urlOf('combat'))));
      }
      expect(notices).toEqual([
        'combat ended (SIGKILL); starting it again in 0.25 s.',
        expect.stringMatching(/^combat .*SIGKILL.* again in 0.5 s.$/),
      ]);
    } finally {
      await cluster.stop();
    }
  });
});

describeWithLocalServers('the cluster command', () => {
  const runs = [];
  beforeAll(() => {
    const outfile = join(programs, 'cluster.js');
    buildSync({
      entryPoints: [join(__dirname, 'main.ts')],
      outfile,
      bundle: true,
      platform: 'node',
      packages: 'external',
      tsconfig: 'tsconfig.base.json',
    });
    symlinkSync(resolve('node_modules'), join(programs, 'node_modules'));
  });
  afterEach(() => Promise.all(runs.splice(0).map((run) => (run.child.kill(), run.exit))));

  function command(args, { env = {}, cwd = programs } = {}) {
    const child = spawn(process.execPath, [join(programs, 'cluster.js'), ...args.map(String)], {
      cwd,
      env: { PATH: process.env.PATH, ...env },
    });
    const run = { child, out: '', err: '', exit: once(child, 'close').then(([code]) => code) };
    child.stdout.on('data', (text) => (run.out += text));
    child.stderr.on('data', (text) => (run.err += text));
    runs.push(run);
    return run;
  }

  async function ready(run) {
    await until(() => run.out.includes('Ctrl-C') || run.child.exitCode !== null);
    expect(run.err).toBe('');
    return /DATABASE_URL=(\S+)/.exec(run.out)[1];
  }

  const stillAnswering = async (run) =>
    (
      await Promise.all([...run.out.matchAll(/ at (\d+)$/gm)].map(([, port]) => answers(`http://127.0.0.1:${port}`)))
    ).filter(Boolean).length;

  it('keeps its data through kill -9, refuses a second cluster, and stops everything on Ctrl-C', async () => {
    const port = await freePort();
    const cwd = join(programs, 'año nuevo');
    mkdirSync(cwd);
    writeFileSync(join(cwd, '.env'), `PORT=${port}\n`);
    const first = command([], { cwd });
    const url = await ready(first);
    expect(first.out).toMatch(new RegExp(`^gateway \\d+ at ${port}$`, 'm'));
    const { DATABASE_URL: gatewayUrl } = (await ask(`http://127.0.0.1:${port}`)).env;
    await sql(gatewayUrl, 'create table gateway.coins as select 7 as amount');

    const rival = command(['--port', await freePort()], { cwd });
    expect(await rival.exit).toBe(1);
    expect(rival.err).toMatch(/^fragua: .*data-cluster is in use by another Fragua.*\n$/);

    first.child.kill('SIGKILL');
    const second = command([], { cwd });
    const secondUrl = await ready(second);
    expect(secondUrl).toBe(url);
    expect(await sql(secondUrl, 'select * from gateway.coins')).toEqual([{ amount: 7 }]);
    expect(await stillAnswering(second)).toBe(SERVICES.length + 1);

    second.child.kill('SIGINT');
    expect(await second.exit).toBe(0);
    expect([await stillAnswering(first), await stillAnswering(second)]).toEqual([0, 0]);
    await expect(sql(secondUrl, 'select 1')).rejects.toThrow('ECONNREFUSED');
  });

  it('runs its database alone for a restore, and the programs then own what was loaded', async () => {
    const flags = ['--data', join(home, 'restored'), '--port', await freePort()];
    const alone = command([...flags, '--database-only']);
    const superuser = await ready(alone);
    await sql(superuser, 'create table economy.coins as select 7 as amount');
    expect(alone.out).not.toMatch(/ at \d+$/m);
    expect(await command(flags).exit).toBe(1);
    alone.child.kill('SIGINT');
    expect(await alone.exit).toBe(0);

    await ready(command(flags));
    expect(await sql(superuser, "select tableowner from pg_tables where tablename = 'coins'")).toEqual([
      { tableowner: 'fragua_economy' },
    ]);
  });

  it('stops everything and gives one line when a program cannot start', async () => {
    const run = command(['--port', await freePort()], { env: { BROKEN: 'gateway' } });
    expect(await run.exit).toBe(1);
    expect(run.err).toBe('fragua: gateway did not start: the token is wrong.\n');
    expect(run.out.match(/ at \d+$/gm)).toHaveLength(SERVICES.length);
    expect(await stillAnswering(run)).toBe(0);
  });

  it('gives one line for a taken port', async () => {
    const taken = createServer().listen(0, '127.0.0.1');
    await once(taken, 'listening');
    const { port } = taken.address();
    const run = command(['--port', port]);
    expect(await run.exit.finally(() => taken.close())).toBe(1);
    expect(run.err).toBe(`fragua: port ${port} is already in use on 127.0.0.1. Choose another.\n`);
  });

  it('brings back a crashed Postgres', async () => {
    const cluster = await startLocalCluster({ programs, restartCrashed: true });
    try {
      const crashed = cluster.postgres.pid();
      process.kill(crashed, 'SIGKILL');
      await until(() => ![undefined, crashed].includes(cluster.postgres.pid()));
      expect(await sql(cluster.postgres.url, 'select 1 as up')).toEqual([{ up: 1 }]);
    } finally {
      await cluster.stop();
    }
  });
});
