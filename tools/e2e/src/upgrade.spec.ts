import { createLog, openPglite, openPostgres } from '@fragua/runtime';
import { Logins, startLocalCluster, startLocalNats, startLocalPostgres } from '@fragua/servers';
import { describeWithLocalServers } from '@fragua/testing/servers';
import { eventually } from '@fragua/testing/store';
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from 'pg';
import { Api } from './api';
import { describeWith, firstWorking } from './infra-tools';
import { Program, temporaryFolder, TOKEN } from './programs';
import { loadReleasedStore, RELEASED_INFRA, RELEASED_SECRETS } from './released';

const folder = temporaryFolder();
afterAll(() => folder.remove());

async function run(name, args, env) {
  const program = new Program(name, args, folder.path, env);
  return [await program.exited, program.stderr];
}

async function fill(opening) {
  const database = await opening;
  await loadReleasedStore(database).finally(() => database.destroy());
}

const dailies = [{ do: 'daily' }];
const PURSUITS = {
  quests: [{ key: 'first', name: 'First', goals: dailies, rewards: { gems: 700 } }],
  achievements: [{ key: 'once', name: 'Once', goals: dailies, rewards: { gems: 30 } }],
};
const gemsOf = async (api, user) => (await api.get(`/players/${user}/wallet`)).gems;
const isPaid = (api, user) => eventually(async () => expect(await gemsOf(api, user)).toBe(730), 60_000);

async function earn(api, user) {
  expect(await api.say(user, '!daily', `daily-${user}`)).toMatchObject({ status: 'done' });
  await isPaid(api, user);
}

/** Ana had her daily before the upgrade, so it counts for nothing. */
async function playsOn(api) {
  const before = await gemsOf(api, 'ana');
  await api.post('/world', PURSUITS, 'pursuits');
  await earn(api, 'eva');
  expect(await gemsOf(api, 'ana')).toBe(before);
}

/** The backup's own purchase stays open until its date, in 2030. */
const isClean = async (api) => expect(await api.audit()).toMatchObject({ problems: [] });

describe('a released data folder', () => {
  const released = join(folder.path, 'released');
  beforeAll(() => fill(openPglite(released)));

  function copy(name) {
    cpSync(released, join(folder.path, name), { recursive: true });
    return ['--data', name];
  }

  async function started(data, play) {
    const program = new Program('cli', ['start', ...data, '--port', '0'], folder.path);
    await play(new Api(await program.url(), 'quarry')).finally(() => program.end());
  }

  it('is audited and backed up before its first start, and is whole after a rebuild', async () => {
    const data = copy('rebuilt');
    for (const command of [['audit'], ['backup', 'released.backup'], ['rebuild'], ['backup', 'rebuilt.backup']])
      expect([command, (await run('cli', [...command, ...data]))[0]]).toEqual([command, 0]);
    expect(await run('cli', ['restore', 'released.backup', '--data', 'from-released'])).toEqual([0, '']);
  });

  it('pays for what is done after the upgrade, and not again after a restore', async () => {
    const data = copy('played');
    await started(data, playsOn);
    expect(readdirSync(join(folder.path, 'played', 'backups'))).toEqual([expect.stringContaining('before-upgrade')]);
    expect(await run('cli', ['backup', 'played.backup', ...data])).toEqual([0, '']);
    expect(await run('cli', ['restore', 'played.backup', '--data', 'restored'])).toEqual([0, '']);
    await started(['--data', 'restored'], async (api) => {
      // The log is read in order, so by now Eva's daily would have been counted again.
      await earn(api, 'luis');
      await isClean(api);
      expect(await gemsOf(api, 'eva')).toBe(730);
    });
  });
});

describeWithLocalServers('a released cluster folder', () => {
  const home = join(folder.path, 'cluster');
  let postgres, logins;
  beforeAll(async () => {
    postgres = await startLocalPostgres({ folder: join(home, 'postgres') });
    logins = new Logins(postgres.url, RELEASED_INFRA);
    await logins.createRoles();
    await fill(openPostgres(postgres.url, createLog('test', 'silent')));
  });
  afterAll(() => postgres?.stop());

  it('is audited and backed up by the read-only role before the upgrade', async () => {
    for (const args of [['audit'], ['backup', 'cluster.backup']])
      expect(await run('cli', args, { DATABASE_URL: logins.databaseUrl('audit') })).toEqual([0, '']);
  });

  it('says what is lacking to whoever starts progress on the released roles and users', async () => {
    const nats = await startLocalNats({ folder: join(home, 'nats'), ...logins.natsSettings() });
    const admin = new Client(postgres.url);
    await admin.connect();
    await admin.query('create database apart').finally(() => admin.end());
    const startOn = (url) => run('progress', [], { DATABASE_URL: url, NATS_URL: logins.natsUrl(nats.url, 'progress') });
    try {
      for (const [url, line] of [
        [logins.databaseUrl('progress'), /fragua_progress.*infra\/postgres\/roles\.sql makes it/],
        [logins.databaseUrl('match'), /must own a schema named progress/],
        [Object.assign(new URL(postgres.url), { pathname: '/apart' }).href, /nats\.conf lists/],
      ])
        expect(await startOn(url)).toEqual([1, expect.stringMatching(line)]);
    } finally {
      await nats.stop();
    }
  });

  it('gains progress when it starts, and plays on while that is away', async () => {
    await postgres.stop();
    postgres = undefined;
    const cluster = await startLocalCluster({ folder: home, env: { FRAGUA_API_TOKEN: TOKEN } });
    try {
      const api = new Api(cluster.url, 'quarry');
      await playsOn(api);
      await cluster.kill('progress');
      expect((await fetch(`${cluster.url}/health/ready`)).status).toBe(200);
      await eventually(async () => expect(cluster.output('gateway')).toMatch(/progress does not answer.*progress\.js/));
      expect(await api.say('luis', '!daily')).toMatchObject({ status: 'done' });
      await cluster.restart('progress');
      await isPaid(api, 'luis');
      await isClean(api);
    } finally {
      await cluster.stop();
    }
  }, 400_000);
});

const compose = firstWorking(['docker', 'compose', 'version'], ['docker-compose', 'version'])?.slice(0, -1);

describeWith('Docker Compose', compose !== undefined, 'a released Compose volume', () =>
  describeWithLocalServers('on a local Postgres', () => {
    const file = join(folder.path, 'env');
    const settings = RELEASED_SECRETS.map((name, place) => `${name}=secret${place}\n`).join('');
    const shell = (program, ...args) =>
      spawnSync(program, args, { encoding: 'utf8', env: { PATH: process.env.PATH, HOME: process.env.HOME } });
    const config = () => shell(...compose, '--env-file', file, 'config', '--format', 'json');

    async function query(connection, text) {
      const client = new Client(connection);
      await client.connect();
      return (await client.query(text).finally(() => client.end())).rows;
    }

    it('asks for infra/secrets.sh, which adds one password, and then gains the role and its schema', async () => {
      writeFileSync(file, settings);
      expect(config().stderr).toMatch(/PROGRESS_PASSWORD.*run sh infra\/secrets\.sh again/);
      expect(shell('sh', 'infra/secrets.sh', file).status).toBe(0);
      expect(readFileSync(file, 'utf8').replace(settings, '')).toMatch(/^PROGRESS_PASSWORD=\w{48}\n$/);

      const { roles, progress } = JSON.parse(config().stdout).services;
      expect(progress.depends_on.roles.condition).toBe('service_completed_successfully');
      const options = roles.environment.PGOPTIONS;
      const postgres = await startLocalPostgres();
      const setUp = (script, given) =>
        query({ connectionString: postgres.url, options: given }, readFileSync(script, 'utf8'));
      try {
        const releasedOptions = options.replace(/-c fragua\.progress\S+/, '');
        await setUp(join(RELEASED_INFRA, 'postgres', 'roles.sql'), releasedOptions);
        await expect(setUp(roles.volumes[0].source, releasedOptions)).rejects.toMatchObject({
          message: expect.stringContaining('progress_password is missing'),
          hint: expect.stringContaining('infra/secrets.sh'),
        });
        await setUp(roles.volumes[0].source, options);
        const { username, password } = new URL(progress.environment.DATABASE_URL);
        const own = Object.assign(new URL(postgres.url), { username, password }).href;
        await query(own, 'create table progress.mine as select 7 as amount');
        expect(await query(own, 'select * from progress.mine')).toEqual([{ amount: 7 }]);
        await expect(query(own, 'create table economy.mine ()')).rejects.toThrow('permission denied');
      } finally {
        await postgres.stop();
      }
    });
  }),
);
