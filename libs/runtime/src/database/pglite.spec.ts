import { sql } from 'kysely';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPglite } from './pglite';
import { WATCH_EVERY } from './pglite-upkeep';

it('vacuums the embedded database every hour, giving way between tables, so that a table that churns stops growing', async () => {
  const intervals = jest.spyOn(globalThis, 'setInterval');
  const database = await openPglite();
  const [onTheHour] = intervals.mock.calls.find(([, every]) => every === 3_600_000);
  const pages = async () =>
    (await sql`select pg_relation_size('churn')::integer / 8192 as n`.execute(database)).rows[0].n;
  await sql`create table churn as select generate_series(1, 10000)`.execute(database);
  await sql`delete from churn`.execute(database);
  expect(await pages()).toBeGreaterThan(10);
  onTheHour();
  let turns = 0;
  while ((await pages()) > 0 && turns < 1000) turns++;
  expect(await pages()).toBe(0);
  expect(turns).toBeGreaterThan(0);
  await database.destroy();
});

it('analyses a table that has outgrown its plans, and leaves a small one alone', async () => {
  const intervals = jest.spyOn(globalThis, 'setInterval');
  const database = await openPglite();
  const [watch] = intervals.mock.calls.findLast(([, every]) => every === WATCH_EVERY);
  const believed = async (table) =>
    (await sql`select reltuples from pg_class where relname = ${table}`.execute(database)).rows[0].reltuples;
  await sql`create table small as select generate_series(1, 10)`.execute(database);
  await sql`create table grown as select generate_series(1, 10000)`.execute(database);
  watch();
  for (let turns = 0; turns < 10; turns++) await believed('grown');
  expect([await believed('small'), await believed('grown')]).toEqual([-1, 10000]);
  await database.destroy();
});

it('starts afresh after first starts that were killed, and clears away their drafts', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fragua-draft '));
  try {
    for (const draft of ['pglite.new', 'pglite.newAb12Cd']) {
      mkdirSync(join(folder, draft));
      writeFileSync(join(folder, draft, 'PG_VERSION'), '');
    }
    const database = await openPglite(folder);
    expect((await sql`select 1 as one`.execute(database)).rows).toEqual([{ one: 1 }]);
    await database.destroy();
    expect(readdirSync(folder).filter((name) => name.startsWith('pglite'))).toEqual(['pglite']);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
