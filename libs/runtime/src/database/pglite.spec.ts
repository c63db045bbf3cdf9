import { sql } from 'kysely';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPglite } from './pglite';

it('vacuums the embedded database every hour, so that a table that churns stops growing', async () => {
  const intervals = jest.spyOn(globalThis, 'setInterval');
  const database = await openPglite();
  const [onTheHour] = intervals.mock.calls.find(([, every]) => every === 3_600_000);
  const pages = async () =>
    (await sql`select pg_relation_size('churn')::integer / 8192 as n`.execute(database)).rows[0].n;
  await sql`create table churn as select generate_series(1, 10000)`.execute(database);
  await sql`delete from churn`.execute(database);
  expect(await pages()).toBeGreaterThan(10);
  onTheHour();
  expect(await pages()).toBe(0);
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
