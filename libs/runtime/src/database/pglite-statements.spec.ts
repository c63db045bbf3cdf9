import { sql } from 'kysely';
import { openPglite } from './pglite';
import { MAX_PREPARED, statement } from './statement';

describe('statements on the embedded database', () => {
  let database;
  beforeAll(async () => {
    database = await openPglite();
  });
  afterAll(() => database.destroy());
  const rows = async (query) => (await query.execute(database)).rows;
  const namesOf = (text) =>
    rows(sql`select name from pg_prepared_statements where statement = ${text}`).then((found) =>
      found.map(({ name }) => name),
    );

  it('are prepared once, and answer each call with its own values', async () => {
    const text = 'select $1::integer as n, $2::text[] as words, $3::text as absent';
    for (const n of [1, 2, 3]) {
      const words = [`it's "${n}"`, '{a,b}', '🔥\\'];
      expect(await rows(statement(text, [n, words, null]))).toEqual([{ n, words, absent: null }]);
    }
    expect(await namesOf(text)).toHaveLength(1);
  });

  it('fail with the code that Postgres gives, and leave the next one unharmed', async () => {
    for (let round = 0; round < 3; round++) {
      await expect(rows(sql`selekt ${1}`)).rejects.toMatchObject({ code: '42601' });
      await expect(rows(sql`select 6 / ${'x'}::integer as n`)).rejects.toMatchObject({ code: '22P02' });
      await expect(rows(sql`select 6 / ${0}::integer as n`)).rejects.toMatchObject({ code: '22012' });
      expect(await rows(sql`select 6 / ${2}::integer as n`)).toEqual([{ n: 3 }]);
    }
  });

  it('count the rows that they change, and are undone with their transaction', async () => {
    await rows(sql`create table once (n integer primary key)`);
    const insert = (n, on) => sql`insert into once values (${n})`.execute(on);
    expect((await insert(1, database)).numAffectedRows).toBe(1n);
    const both = database.transaction().execute(async (within) => {
      await insert(2, within);
      await insert(1, within);
    });
    await expect(both).rejects.toMatchObject({ code: '23505' });
    expect(await rows(sql`select n from once`)).toEqual([{ n: 1 }]);
  });

  it('use an index, even if planned while the table was tiny', async () => {
    await rows(sql`create table tiny (n integer primary key)`);
    await rows(sql`insert into tiny values (1)`);
    await rows(sql`vacuum analyze tiny`);
    const text = 'select n from tiny where n = $1';
    for (let call = 0; call < 10; call++) await rows(statement(text, [1]));
    const [name] = await namesOf(text);
    expect(JSON.stringify(await rows(sql.raw(`explain execute ${name}(1)`)))).toContain('tiny_pkey');
  });

  it('still run when too many are prepared', async () => {
    for (let n = 0; n <= MAX_PREPARED; n++)
      expect(await rows(statement(`select $1::integer + ${n} as n`, [1]))).toEqual([{ n: n + 1 }]);
    expect(await rows(sql`select count(*)::integer as n from pg_prepared_statements`)).toEqual([{ n: MAX_PREPARED }]);
  });
});
