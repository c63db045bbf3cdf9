import { openPglite } from '@fragua/runtime';
import { sql } from 'kysely';
import { freePort } from '@fragua/servers';
import { startDiscord } from '@fragua/testing/discord';
import { describeWithServers, startPostgres } from '@fragua/testing/servers';
import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Api } from './api';
import { Program, temporaryFolder, TOKEN } from './programs';

const folder = temporaryFolder();
afterAll(() => folder.remove());

const fragua = (args, env) => new Program('cli', args, folder.path, env);

async function failsInOneLine(program, line) {
  expect(await program.exited).toBe(1);
  expect(program.stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(line)]);
}

describe('fragua start', () => {
  let running;
  let url;
  beforeAll(async () => {
    running = fragua(['start', '--data', 'first', '--port', '0']);
    url = await running.url();
  });
  afterAll(() => running.end());

  it('says how to play, in a demo guild that has a shop', async () => {
    expect(running.stdout).toContain('/v1/guilds/demo/chat');
    expect((await new Api(url, 'demo').say('ana', '!tienda')).data.rows).not.toEqual([]);
    expect((await fetch(`${url}/health/ready`)).status).toBe(200);
  });

  it.each(['start', 'audit'])('keeps a second process (%s) out of its folder', (command) =>
    failsInOneLine(fragua([command, '--data', 'first']), /^fragua: .*first is in use by another Fragua/),
  );

  it('names a port that is taken', () =>
    failsInOneLine(
      fragua(['start', '--data', 'second', '--port', new URL(url).port]),
      /^fragua: port \d+ on 127\.0\.0\.1 is taken/,
    ));

  it('names a Discord token that is refused', async () => {
    const discord = await startDiscord();
    const env = { ...discord.env, DISCORD_TOKEN: 'not.the.token' };
    await failsInOneLine(fragua(['start', '--data', 'second', '--port', '0'], env), /^fragua: .*DISCORD_TOKEN/).finally(
      () => discord.stop(),
    );
  });

  it('names a port that is no port', () =>
    failsInOneLine(fragua(['start', '--port', 'ochenta']), /^fragua: PORT must be a whole number/));

  it('names a data folder that is a file', () => {
    writeFileSync(join(folder.path, 'file'), '');
    return failsInOneLine(fragua(['start', '--data', 'file']), /^fragua: .*file cannot be used as a data folder/);
  });

  it('names a DATABASE_URL that is wrong, without its password', async () => {
    const closed = fragua(['start'], { DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/game` });
    await failsInOneLine(closed, /^fragua: cannot use the Postgres that DATABASE_URL names: .*ECONNREFUSED/);
    expect(closed.stderr).not.toContain('hunter2');
    await failsInOneLine(fragua(['start'], { DATABASE_URL: 'localhost' }), /^fragua: DATABASE_URL must be a URL/);
  });

  it('does not audit a mistyped folder into being', async () => {
    await failsInOneLine(fragua(['audit', '--data', 'frist']), /^fragua: .*frist holds no Fragua database/);
    expect(existsSync(join(folder.path, 'frist'))).toBe(false);
  });
});

it('backs up before it migrates, refuses a damaged folder, and plays again after the remedy that it names', async () => {
  const data = join(folder.path, 'kept');
  const play = async (text) => {
    const program = fragua(['start', '--data', data, '--port', '0']);
    const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };
    const request = { method: 'POST', headers, body: JSON.stringify({ user: 'ana', text }) };
    const reply = await fetch(`${await program.url()}/v1/guilds/demo/chat`, request);
    return reply.json().finally(() => program.end());
  };
  expect(await play('!daily')).toMatchObject({ status: 'done' });
  const database = await openPglite(data);
  await sql`drop schema match cascade`.execute(database).finally(() => database.destroy());
  await play('!saldo');
  const [name] = readdirSync(join(data, 'backups'));
  expect(name).toContain('before-upgrade');

  rmSync(join(data, 'pglite', 'PG_VERSION'));
  await failsInOneLine(
    fragua(['start', '--data', data]),
    new RegExp(`^fragua: .*PG_VERSION is missing.*restore .*${name}`),
  );
  renameSync(join(data, 'pglite'), join(folder.path, 'damaged'));
  await failsInOneLine(
    fragua(['start', '--data', data]),
    new RegExp(`^fragua: .*pglite is missing.*restore .*${name}`),
  );
  expect(await fragua(['restore', join(data, 'backups', name), '--data', data]).exited).toBe(0);
  expect(await play('!daily')).toMatchObject({ status: 'refused', code: 'cooldown' });
});

describe('a service', () => {
  it('names the setting that it lacks', () =>
    failsInOneLine(new Program('economy', [], folder.path), /^fragua: NATS_URL is not set/));
});

describeWithServers('fragua start with DATABASE_URL in .env', () => {
  it('keeps the game in that Postgres', async () => {
    const [postgres, own] = [await startPostgres(), temporaryFolder()];
    writeFileSync(join(own.path, '.env'), `DATABASE_URL=${postgres.url}\nPORT=0\n`);
    const program = new Program('cli', ['start'], own.path);
    try {
      expect(await new Api(await program.url(), 'g').say('ana', '!daily')).toMatchObject({ status: 'done' });
      const audit = new Program('cli', ['audit', '--json'], own.path);
      expect([await audit.exited, JSON.parse(audit.stdout)]).toMatchObject([0, { ok: true, guilds: 2 }]);
      expect(existsSync(join(own.path, 'data'))).toBe(false);
    } finally {
      await program.end();
      await postgres.stop();
      own.remove();
    }
  });
});
