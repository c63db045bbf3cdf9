import { dump } from '@fragua/testing/game';
import { describeOnEachDatabase } from '@fragua/testing/store';
import { sql } from 'kysely';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate, statements } from '../src/database/migrate';
import { backUp } from '../src/archive/backup';
import { writeBackupFile } from '../src/archive/backup-file';
import { inspectBackup, restore } from '../src/archive/restore';

// Small schemas of their own, so that these tests are about any table and not today's.
const first = {
  '001': statements(
    `create table inn.guests (
      id bigint generated always as identity primary key, host bigint references inn.guests, "Name" text,
      tab double precision, paid boolean, notes json, photo bytea, seen timestamptz)`,
  ),
};
const second = {
  ...first,
  '002': statements(`alter table inn.guests rename "Name" to name`, `update inn.guests set name = upper(name)`),
};
const stable = { '001': statements(`create table stable.horses (name text)`) };

const folder = mkdtempSync(join(tmpdir(), 'fragua-restore-'));
const file = join(folder, 'inn.backup');
afterAll(() => rmSync(folder, { recursive: true }));

describeOnEachDatabase('restoring', (database) => {
  const run = async (text) => (await sql.raw(text).execute(database())).rows;
  const wipe = () => run('drop schema if exists inn, stable cascade');
  const schemas = () => run(`select nspname from pg_namespace where nspname in ('inn', 'stable')`);
  let before;

  beforeEach(async () => {
    await wipe();
    await migrate(database(), 'inn', first);
    await run(`insert into inn.guests ("Name", tab, paid, notes, photo, seen) values
      (E'o''Hara\\n"\\\\ 🐉', 0.1::float8 + 0.2, true, '{"b": "\\u0000\\ud800", "a":1}', '\\x00ff', '2030-01-02T03:04:05.678Z'),
      (null, '-Infinity', null, 'null', '', null)`);
    // Enough for several batches, and the first row refers to the last.
    await run(`insert into inn.guests ("Name") select repeat('x', 2000) from generate_series(1, 1200)`);
    await run(`update inn.guests set host = 1202 where id <> 1202`);
    await run(`update inn.guests set paid = false where id = 1202`);
    before = await dump(database());
    await backUp(database(), file, { schemas: ['inn'], now: 7, overwrite: true });
    await wipe();
  });

  it('brings back every value exactly, with counters and foreign keys', async () => {
    expect(await inspectBackup(file, { inn: first })).toMatchObject({ createdAt: 7, rows: 1202 });
    await restore(database(), file, { inn: first });
    expect(await dump(database())).toEqual(before);
    expect(await run('insert into inn.guests default values returning id::int')).toEqual([{ id: 1203 }]);
    await expect(run('insert into inn.guests (host) values (9999)')).rejects.toThrow('foreign key');
  });

  it('migrates an older backup forward, its rows included', async () => {
    await restore(database(), file, { inn: second, stable });
    expect(await run('select name from inn.guests where id = 1')).toEqual([{ name: `O'HARA\n"\\ 🐉` }]);
    expect(await run('select * from stable.horses')).toEqual([]);
  });

  it('refuses a newer backup', async () => {
    await restore(database(), file, { inn: second, stable });
    await backUp(database(), file, { schemas: ['inn', 'stable'], now: 8, overwrite: true });
    await wipe();
    await expect(restore(database(), file, { inn: first, stable })).rejects.toThrow(/later version.*002 of inn/);
    await expect(restore(database(), file, { inn: second })).rejects.toThrow(/later version.*schema stable/);
    expect(await schemas()).toEqual([]);
  });

  it('leaves nothing behind when the file ends early or a migration fails', async () => {
    const failing = { ...first, '002': statements('select 1 / 0') };
    await expect(restore(database(), file, { inn: failing })).rejects.toThrow('division by zero');
    writeFileSync(file, readFileSync(file).subarray(0, -20));
    await expect(restore(database(), file, { inn: first })).rejects.toThrow('is truncated');
    expect(await schemas()).toEqual([]);
  });

  it('writes to no table that the migrations do not make', async () => {
    const contents = async function* () {
      yield [{ fragua: 'backup', format: 1, createdAt: 1, migrations: { inn: ['001'] } }];
      yield [{ schema: 'pg_catalog', table: 'pg_description', columns: ['description'] }, ['x']];
    };
    await writeBackupFile(file, contents(), true);
    await expect(restore(database(), file, { inn: first })).rejects.toThrow('pg_catalog.pg_description');
  });

  it('refuses a store that has tables in any schema, and leaves it as it is', async () => {
    await migrate(database(), 'stable', stable);
    await run(`insert into stable.horses values ('Rocinante')`);
    await expect(restore(database(), file, { inn: first, stable })).rejects.toThrow('not empty');
    expect(await dump(database())).toEqual({ 'stable.horses': ['Rocinante'] });
  });

  it("gives the tables to the role that owns the schema, and not to the restorer's", async () => {
    await run('create role innkeeper');
    await run('create schema inn authorization innkeeper');
    await restore(database(), file, { inn: second, stable });
    expect(await run(`select distinct tableowner from pg_tables where schemaname = 'inn'`)).toEqual([
      { tableowner: 'innkeeper' },
    ]);
  });

  it('backs up no database that lacks a schema', async () => {
    const options = { schemas: ['inn', 'stable'], now: 1, overwrite: true };
    await expect(backUp(database(), file, options)).rejects.toThrow('holds no Fragua store');
    await migrate(database(), 'inn', first);
    await expect(backUp(database(), file, options)).rejects.toThrow('no tables of stable');
  });
});
