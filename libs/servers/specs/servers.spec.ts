import { describeWithLocalServers } from '@fragua/testing/servers';
import { connect } from 'nats';
import { mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { lockFolder, missingServers, startLocalNats, startLocalPostgres } from '../src';
import { findPostgres } from '../src/binaries';

let home;
beforeEach(() => (home = mkdtempSync(join(tmpdir(), 'fragua-servers-'))));
afterEach(() => rmSync(home, { recursive: true, force: true }));

describe('finding the servers', () => {
  it('says in one line how to install each missing one', () =>
    expect(missingServers({ folders: [home], postgresVersions: home })).toEqual([
      expect.stringMatching(/^Postgres is not installed: .*apt install postgresql.*$/),
      expect.stringMatching(/^NATS is not installed: .*apt install nats-server.*$/),
    ]));

  it('takes the Postgres that made the data, or else the newest', () => {
    for (const version of ['9.6', '15', '17']) {
      mkdirSync(join(home, version, 'bin'), { recursive: true });
      for (const name of ['postgres', 'initdb']) writeFileSync(join(home, version, 'bin', name), '', { mode: 0o755 });
    }
    const places = { folders: [], postgresVersions: home };
    expect(findPostgres('15', places)).toBe(join(home, '15', 'bin'));
    expect(findPostgres(undefined, places)).toBe(join(home, '17', 'bin'));
  });
});

describe('locking a folder', () => {
  it('admits one holder at a time', () => {
    const lock = lockFolder(home);
    expect(() => lockFolder(home)).toThrow('in use by another Fragua');
    lock.release();
    lockFolder(home).release();
  });

  it('says when the folder is a file', () => {
    writeFileSync(join(home, 'notes'), '');
    expect(() => lockFolder(join(home, 'notes'))).toThrow('it is a file');
  });
});

describeWithLocalServers('local servers', () => {
  async function sql(url, text) {
    const client = new Client(url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }

  it('runs a durable, private Postgres under a closed folder, and keeps commits through kill -9', async () => {
    const folder = join(home, 'postgres');
    const postgres = await startLocalPostgres({ folder, settings: { fsync: 'off', work_mem: '5MB' } });
    try {
      const names = ['fsync', 'synchronous_commit', 'listen_addresses', 'server_encoding', 'work_mem'];
      const [settings] = await sql(postgres.url, `select ${names.map((name) => `current_setting('${name}') ${name}`)}`);
      expect(Object.values(settings)).toEqual(['on', 'on', '127.0.0.1', 'UTF8', '5MB']);
      await expect(sql(postgres.url.replace(/:\w+@/, ':guess@'), 'select 1')).rejects.toThrow('authentication failed');
      await expect(startLocalPostgres({ folder })).rejects.toThrow('in use');
      expect(statSync(home).mode & 0o777).toBe(0o700);

      await sql(postgres.url, "create table bag as select 'poción' as item");
      await postgres.kill();
      await expect(sql(postgres.url, 'select 1')).rejects.toThrow('ECONNREFUSED');
      await postgres.restart();
      expect(await sql(postgres.url, 'select * from bag')).toEqual([{ item: 'poción' }]);
    } finally {
      await postgres.stop();
    }
  });

  it('refuses a Postgres folder that lost a file, or all of them, and opens it once they are back', async () => {
    const folder = join(home, 'postgres');
    const first = await startLocalPostgres({ folder });
    await sql(first.url, "create table bag as select 'poción' as item");
    const [{ table }] = await sql(first.url, "select pg_relation_filepath('bag') as table").finally(() => first.stop());
    for (const name of ['PG_VERSION', 'global/pg_control', table, '']) {
      renameSync(join(folder, 'data', name), join(home, 'aside'));
      await expect(startLocalPostgres({ folder })).rejects.toThrow(
        new RegExp(`^.*data is damaged: ${name || 'it'} is missing\\. .*restore a backup.*$`),
      );
      renameSync(join(home, 'aside'), join(folder, 'data', name));
    }
    const again = await startLocalPostgres({ folder });
    expect(await sql(again.url, 'select * from bag').finally(() => again.stop())).toEqual([{ item: 'poción' }]);
  });

  it('keeps NATS streams through kill -9, and loses them in a wipe', async () => {
    const nats = await startLocalNats();
    async function streams(add?) {
      const client = await connect({ servers: nats.url });
      const manager = await client.jetstreamManager();
      if (add) await manager.streams.add({ name: add, subjects: [add] });
      return manager.streams
        .names()
        .next()
        .finally(() => client.close());
    }
    try {
      await streams('slips');
      await nats.kill();
      await nats.restart();
      expect(await streams()).toEqual(['slips']);
      await nats.wipe();
      await nats.restart();
      expect(await streams()).toEqual([]);
      await expect(startLocalNats({ port: nats.port })).rejects.toThrow(/^NATS did not start: .*already in use/);
    } finally {
      await nats.stop();
    }
    expect(() => readFileSync(nats.logFile)).toThrow('ENOENT');
  });
});
