import { describeWithServers, startPostgres } from '@fragua/testing/servers';
import { eventually, silentLog } from '@fragua/testing/store';
import { sql } from 'kysely';
import { openPostgres } from '../src/database/postgres';
import { statement } from '../src/database/statement';

describeWithServers('connections to Postgres', () => {
  let server;
  let database;
  beforeAll(async () => {
    server = await startPostgres();
  });
  afterAll(() => server.stop());
  beforeEach(async () => {
    database = await openPostgres(server.url, silentLog);
  });
  afterEach(() => database.destroy());
  const backend = async () => (await statement('select pg_backend_pid() as pid', []).execute(database)).rows[0].pid;

  it('prepare a statement once', async () => {
    const prepared = await database.connection().execute(async (connection) => {
      for (const n of [1, 2, 3]) await sql`select ${n}::integer`.execute(connection);
      return (await sql`select statement from pg_prepared_statements`.execute(connection)).rows;
    });
    expect(prepared).toEqual([{ statement: 'select $1::integer' }]);
  });

  it('name a statement by its text, whatever was prepared before it', async () => {
    const other = await openPostgres(server.url, silentLog);
    const names = (on, ...queries) =>
      on.connection().execute(async (connection) => {
        for (const query of queries) await query.execute(connection);
        return (await sql`select name from pg_prepared_statements order by statement`.execute(connection)).rows;
      });
    const [a, b] = [sql`select ${1}::integer`, sql`select ${'b'}::text`];
    const [one, another] = await Promise.all([names(database, a, b), names(other, b, a)]).finally(() =>
      other.destroy(),
    );
    expect(one).toHaveLength(2);
    expect(another).toEqual(one);
  });

  it('replace a kept one that the server has ended, however often', async () => {
    for (let round = 0; round < 12; round++) {
      const pid = await backend();
      expect(await backend()).toBe(pid);
      await sql`select pg_terminate_backend(${pid}::integer)`.execute(database);
      await eventually(async () => expect(await backend()).not.toBe(pid));
    }
  });

  it('are not used up by statements that fail or crowd', async () => {
    const results = await Promise.allSettled(
      Array.from({ length: 60 }, (_, n) => statement('select 1 / $1::integer', [n % 2]).execute(database)),
    );
    expect(results.filter(({ status }) => status === 'rejected')).toHaveLength(30);
    expect((await sql`select 1 as one`.execute(database)).rows).toEqual([{ one: 1 }]);
  });

  it("keep a statement inside its caller's transaction", async () => {
    await database.transaction().execute(async (within) => {
      await sql`create temporary table own on commit drop as select 7 as n`.execute(within);
      expect((await statement('select n from own', []).execute(within)).rows).toEqual([{ n: 7 }]);
    });
  });
});
