import { sql } from 'kysely';
import { hash } from 'node:crypto';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPglite } from './pglite';
import { copyPglite } from './pglite-copy';
import { Disk } from './pglite-disk';

const home = fs.mkdtempSync(join(tmpdir(), 'fragua-folder-'));
const sound = join(home, 'sound');
const BACKUPS = ['2030-01-16T120000Z.backup', '2030-01-15T120000Z.backup'];
let [table, copies] = ['', 0];

const rows = async (database, text) => (await sql.raw(text).execute(database)).rows;
function freshCopy() {
  const folder = join(home, `copy-${++copies}`);
  fs.cpSync(sound, folder, { recursive: true });
  return folder;
}

beforeAll(async () => {
  const database = await openPglite(sound);
  await rows(database, 'create table purses as select id, 100 as coins from generate_series(1, 1000) id');
  await rows(database, 'alter table purses add primary key (id)');
  [{ table }] = await rows(database, "select pg_relation_filepath('purses') as table");
  await database.destroy();
  fs.mkdirSync(join(sound, 'backups'));
  for (const name of BACKUPS) fs.writeFileSync(join(sound, 'backups', name), '');
});
afterAll(() => fs.rmSync(home, { recursive: true }));

const remove = (path) => fs.rmSync(path, { recursive: true });
const zero = (path) => fs.writeFileSync(path, Buffer.alloc(fs.statSync(path).size));
const eachIn = (change) => (folder) => {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true }))
    if (entry.isFile()) change(join(folder, entry.name));
};
const contentsOf = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .map((name) => [
      name,
      fs.statSync(join(folder, name)).isFile() && hash('md5', fs.readFileSync(join(folder, name))),
    ]);

it.each([
  ['PG_VERSION', 'is missing', remove],
  ['PG_VERSION', 'is empty', (path) => fs.truncateSync(path)],
  ['PG_VERSION', 'holds no version', zero],
  ['global/pg_control', 'is missing', remove],
  [
    'global/pg_control',
    'fails its checksum',
    (path) => fs.writeFileSync(path, fs.readFileSync(path).with(3, 0).with(20, 9)),
  ],
  ['pg_wal', 'lacks the last checkpoint', eachIn(remove)],
  ['pg_wal', 'lacks the last checkpoint', eachIn(zero)],
  ['pg_xact', 'is empty', eachIn(remove)],
  ['pg_twophase', 'is missing', remove],
  ['a table', 'is missing', remove],
  ['a table', 'is cut short', (path) => fs.truncateSync(path, 8192)],
])('refuses a folder untouched when %s %s', async (what, fault, harm) => {
  const [folder, name] = [freshCopy(), what === 'a table' ? table : what];
  harm(join(folder, 'pglite', name));
  const before = contentsOf(folder);
  const error = await openPglite(folder).catch((error) => error);
  expect(error).toMatchObject({ name: 'StartError', message: expect.stringContaining(`damaged: ${name} ${fault}.`) });
  expect(error.message).toContain(`restore "${join(folder, 'backups', BACKUPS[0])}"`);
  expect(error.message).toContain(BACKUPS.join(', '));
  expect(error.message).not.toContain('\n');
  expect(contentsOf(folder)).toEqual(before);
  remove(folder);
});

it('copies a database as of one moment while it is written to', async () => {
  const [folder, target] = [freshCopy(), join(home, 'target')];
  const database = await openPglite(folder);
  await rows(database, 'create table payments (id integer primary key, note text)');
  let [paid, copying] = [0, true];
  const pay = async () => {
    const id = paid + 1;
    await database.transaction().execute(async (within) => {
      await rows(within, 'update purses set coins = coins - 1 where id = 1');
      await rows(within, `update purses set coins = coins + 1 where id = ${2 + ((id * 37) % 999)}`);
      await rows(within, `insert into payments values (${id}, repeat('x', 1500))`);
    });
    paid = id;
  };
  await pay();
  const paying = (async () => {
    while (copying) await pay();
  })();
  await copyPglite(database, folder, target).finally(() => (copying = false));
  await paying;
  await database.destroy();

  const copy = await openPglite(target);
  const [found] = await rows(
    copy,
    `select sum(coins) as coins, 100 - min(coins) as spent, (select count(*) from payments) as payments from purses`,
  ).finally(() => copy.destroy());
  expect(found).toEqual({ coins: 100_000, spent: found.payments, payments: found.spent });
  // Payments made after its checkpoint show that the game did not wait for it.
  expect(found.payments).toBeGreaterThan(5);
});

it('stops a long transaction when the disk runs short, and does not open on a full one', async () => {
  let free = 10e6;
  const disk = new Disk(freshCopy(), undefined, () => free);
  await expect(openPglite(disk)).rejects.toThrow('has 9 MB free, and 20 MB are needed');
  free = 1e9;
  const database = await openPglite(disk);
  const long = database.transaction().execute(async (within) => {
    await rows(within, 'delete from purses where id = 1');
    free = 50e6;
    await rows(within, 'delete from purses');
  });
  await expect(long).rejects.toMatchObject({ name: 'Outage', mayHaveActed: false });
  expect(await rows(database, 'select count(*) from purses')).toEqual([{ count: 1000 }]);
  await database.destroy();
});
