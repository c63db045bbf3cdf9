import { describeOnEachDatabase, MemoryStore } from '@fragua/testing/store';
import { sql } from 'kysely';
import { migrate, statements } from '../src/database/migrate';
import { orOutage } from '../src/database/outages';
import { Outage } from '../src/failure';
import { storeMigrations } from '../src/store/migrations';
import { SqlStore } from '../src/store/sql-store';

const nothing = { events: [], receipts: [], outbox: [], settled: [], views: [], snapshots: [] };
const clear = { stale: [], seen: [] };
const event = (stream, version, data = {}) => ({
  stream,
  version,
  schema: 1,
  at: 1_900_000_000_000,
  event: { type: 'Noted', ...data },
});
const receipt = (key, expires = 1e13) => ({ key, input: 'hash', answer: { status: 'done', data: key }, expires });
const timer = (id, due) => ({ id, due, trace: {}, message: { kind: 'timer', guild: 'g', name: 'ring', payload: id } });
const row = (key, rank, more = {}) => ({
  guild: 'g',
  view: 'top',
  group: '',
  key,
  rank,
  data: { key },
  removed: false,
  ...more,
});

let store;

function behavesAsAStore() {
  it('gives back what was written, whatever the text and in the same order of keys', async () => {
    const data = { z: "'); drop table events; --", a: 'nul \0 half \ud83d \\u0000 🐺', big: 2 ** 53 - 1 };
    expect(
      await store.commit([{ stream: 'g/a/1', version: 0 }], { ...nothing, events: [event('g/a/1', 1, data)] }),
    ).toEqual(clear);
    expect(JSON.stringify(await store.load('g/a/1', 0, 1))).toBe(JSON.stringify({ events: [event('g/a/1', 1, data)] }));
  });

  it('lists the streams of one kind and guild, each once, a page at a time', async () => {
    const names = ['g/a/z', 'g/a/B', 'g/a/b-1', 'g/a/b', 'g/ab/c', 'g2/a/c', 'g/b/c'];
    await store.commit([], { ...nothing, events: names.flatMap((name) => [event(name, 1), event(name, 2)]) });
    expect(await store.streamIds('g/a/', '', 2)).toEqual(['B', 'b']);
    expect(await store.streamIds('g/a/', 'b', 9)).toEqual(['b-1', 'z']);
    expect(await store.streamIds('g/c/', '', 9)).toEqual([]);
  });

  it("knows whether a guild's own exchange or a named timer is unfinished, however far off it is due", async () => {
    const slip = (guild, untilClosed) => ({
      ...timer(guild, 1e13),
      message: { kind: 'slip', untilClosed, slip: { guild, cause: 'g', note: 'nul \0 half \ud83d' } },
    });
    await store.commit([], { ...nothing, outbox: [timer('t', 1e13), slip('g', false), slip('h', true)] });
    const unfinished = (guild, ...timers) => store.hasUnfinished(guild, timers);
    expect([await unfinished('g'), await unfinished('g', 'other'), await unfinished('t', 'ring')]).toEqual([
      false,
      false,
      false,
    ]);
    expect([await unfinished('g', 'other', 'ring'), await unfinished('h')]).toEqual([true, true]);
  });

  it('keeps names and payloads apart, whatever signs they hold', async () => {
    const names = ['a"b', 'c\\', '","', '{d,e}', 'NULL', '', ' f\ng ', '🐺'];
    const events = names.map((name) => event(name, 1, { name }));
    const views = names.map((name, place) => row(name, -place / 2, { group: '\\"' }));
    await store.commit([], { ...nothing, events, views, receipts: names.map((name) => receipt(name)) });
    for (const stored of events) expect(await store.load(stored.stream, 0, 1)).toEqual({ events: [stored] });
    expect((await store.list('g', 'top', { group: '\\"', limit: 9 })).map(({ data }) => data.key)).toEqual(names);
    const again = { ...nothing, receipts: [receipt('c\\')] };
    expect(await store.commit([{ stream: '","', version: 0 }], again)).toEqual({
      stale: [{ stream: '","', version: 0, actual: 1 }],
      seen: [receipt('c\\')],
    });
  });

  it('says where a stream stands, whether it was expected before that or beyond', async () => {
    await store.commit([], { ...nothing, events: [1, 2, 3].map((version) => event('g/a/1', version)) });
    for (const version of [0, 2, 4])
      expect((await store.commit([{ stream: 'g/a/1', version }], nothing)).stale).toEqual([
        { stream: 'g/a/1', version, actual: 3 },
      ]);
    expect((await store.commit([{ stream: 'g/a/2', version: 1 }], nothing)).stale).toMatchObject([{ actual: 0 }]);
  });

  it('gives each of many loads at once its own history', async () => {
    const events = Array.from({ length: 100 }, (_, n) => [1, 2, 3].map((version) => event(`g/a/${n}`, version)));
    const snapshots = [{ stream: 'g/a/7', version: 2, snapshotVersion: 1, state: 'seven' }];
    await store.commit([], { ...nothing, events: events.flat(), snapshots });
    const loaded = await Promise.all([...events.keys(), 100].map((n) => store.load(`g/a/${n}`, n % 2, 1)));
    expect(loaded).toEqual(
      [...events, []].map((own, n) =>
        n === 7 ? { snapshot: snapshots[0], events: own.slice(2) } : { events: own.slice(n % 2) },
      ),
    );
  });

  it('recalls a stream from a version down', async () => {
    await store.commit([], { ...nothing, events: [...[1, 2, 3, 4].map((n) => event('g/a/1', n)), event('g/a/2', 1)] });
    expect(await store.readBackward('g/a/1', 3, 2)).toEqual([event('g/a/1', 3), event('g/a/1', 2)]);
    expect((await store.readBackward('g/a/1', 2 ** 31 - 1, 9)).map(({ version }) => version)).toEqual([4, 3, 2, 1]);
    expect(await store.readBackward('g/a/3', 5, 9)).toEqual([]);
  });

  it('writes nothing at all when one stream is not at its expected version', async () => {
    await store.commit([], { ...nothing, events: [event('g/a/1', 1)] });
    const expected = [
      { stream: 'g/a/1', version: 0 },
      { stream: 'g/a/2', version: 0 },
      { stream: 'g/a/3', version: 4 },
    ];
    const writes = {
      ...nothing,
      events: [event('g/a/2', 1)],
      receipts: [receipt('r')],
      outbox: [timer('t', 0)],
      views: [row('k', 1)],
    };
    expect((await store.commit(expected, writes)).stale).toEqual([
      { stream: 'g/a/1', version: 0, actual: 1 },
      { stream: 'g/a/3', version: 4, actual: 0 },
    ]);
    expect([
      await store.load('g/a/2', 0, 1),
      await store.receipt('r'),
      await store.claim(1, 9),
      await store.list('g', 'top', { limit: 9 }),
    ]).toEqual([{ events: [] }, undefined, [], []]);
  });

  it('lets exactly one of many racing commits through', async () => {
    const racers = Array.from({ length: 8 }, (_, n) =>
      store.commit([{ stream: 'g/a/1', version: 0 }], { ...nothing, events: [event('g/a/1', 1, { n })] }),
    );
    expect((await Promise.all(racers)).filter(({ stale }) => stale.length === 0)).toHaveLength(1);
  });

  it('answers a repeated receipt with the first, until that has expired', async () => {
    await store.commit([], { ...nothing, receipts: [receipt('r', 500), receipt('later', 501)] });
    expect(await store.commit([], { ...nothing, receipts: [receipt('r')], events: [event('g/a/1', 1)] })).toEqual({
      stale: [],
      seen: [receipt('r', 500)],
    });
    await store.forgetReceipts(500);
    expect([await store.receipt('r'), await store.receipt('later')]).toEqual([undefined, receipt('later', 501)]);
  });

  it('starts from a snapshot only if it has this snapshot version, and newer than the caller', async () => {
    const snapshots = [{ stream: 'g/a/1', version: 2, snapshotVersion: 3, state: new Map([['k', 1]]) }];
    await store.commit([], { ...nothing, events: [1, 2, 3].map((version) => event('g/a/1', version)), snapshots });
    const loaded = async (after, snapshotVersion) => {
      const { snapshot, events } = await store.load('g/a/1', after, snapshotVersion);
      return [snapshot && [...snapshot.state], events.map(({ version }) => version)];
    };
    expect(await loaded(0, 3)).toEqual([[['k', 1]], [3]]);
    expect(await loaded(0, 4)).toEqual([undefined, [1, 2, 3]]);
    expect(await loaded(2, 3)).toEqual([undefined, [3]]);
  });

  it('hands out a due row again, ever later, until it is settled', async () => {
    await store.commit([], { ...nothing, outbox: [timer('t', 1000)] });
    const claimed = [];
    for (const now of [999, 1000, 2999, 3000, 6999, 7000]) claimed.push((await store.claim(now, 9)).length);
    expect(claimed).toEqual([0, 1, 0, 1, 0, 1]);
    await store.commit([], { ...nothing, settled: ['t'] });
    expect(await store.claim(1e9, 9)).toEqual([]);
  });

  it('gives each row to one of several sweepers', async () => {
    await store.commit([], { ...nothing, outbox: Array.from({ length: 40 }, (_, n) => timer(`t${n}`, n)) });
    const claims = await Promise.all([1, 2, 3, 4].map(() => store.claim(100, 15)));
    const ids = [...claims.flat(), ...(await store.claim(100, 40))].map(({ id }) => id);
    expect([ids.length, new Set(ids).size]).toEqual([40, 40]);
  });

  it('lists a view by rank within its guild and group, with the last write of a row winning', async () => {
    const views = [
      row('a', 9),
      row('b', 5),
      row('c', 5),
      row('d', 7),
      row('a', 1),
      row('e', 8, { group: 'x' }),
      row('f', 8, { guild: 'h' }),
    ];
    await store.commit([], { ...nothing, views });
    await store.commit([], { ...nothing, views: [row('d', 0, { removed: true })] });
    const keys = async (listing) => (await store.list('g', 'top', { limit: 9, ...listing })).map(({ key }) => key);
    expect(await keys({})).toEqual(['c', 'b', 'a']);
    expect(await keys({ after: { rank: 5, key: 'c' } })).toEqual(['b', 'a']);
    expect(await keys({ offset: 1, limit: 1 })).toEqual(['b']);
    expect(await keys({ group: 'x' })).toEqual(['e']);
    expect(await keys({ prefix: '' })).toEqual(['e', 'c', 'b', 'a']);
    expect(await keys({ prefix: '', after: { rank: 0, key: 'c' }, offset: 1 })).toEqual(['a']);
    expect(await keys({ prefix: 'b', after: { rank: 0, key: 'z' } })).toEqual(['b']);
  });

  it('writes nothing of a statement that holds one key twice', async () => {
    const twice = { ...nothing, events: [event('g/a/1', 1)], receipts: [receipt('r'), receipt('r')] };
    await expect(store.commit([], twice)).rejects.toThrow();
    expect(await store.load('g/a/1', 0, 1)).toEqual({ events: [] });
  });
}

describe('the store, in memory', () => {
  beforeEach(() => {
    store = new MemoryStore('secret');
  });
  behavesAsAStore();
});

describeOnEachDatabase('the store', (database) => {
  let schema;
  let schemas = 0;
  beforeEach(async () => {
    schema = `s${++schemas}`;
    store = await SqlStore.open(database(), schema);
  });

  behavesAsAStore();

  it.each(['update %s set version = 9', 'delete from %s', 'truncate %s'])(
    'refuses "%s" on events',
    async (statement) => {
      await store.commit([], { ...nothing, events: [event('g/a/1', 1)] });
      await expect(sql.raw(statement.replace('%s', `${schema}.events`)).execute(database())).rejects.toThrow(
        'append-only',
      );
    },
  );

  it("stores an event's type once", async () => {
    await store.commit([], { ...nothing, events: [event('g/a/1', 1, { inner: { type: 'Kept' } }), event('g/a/1', 2)] });
    const { rows } = await sql
      .raw(`select type, data::text from ${schema}.events order by version`)
      .execute(database());
    expect(rows).toEqual([
      { type: 'Noted', data: '{"inner":{"type":"Kept"}}' },
      { type: 'Noted', data: '{}' },
    ]);
  });

  it('goes on from what the first release wrote, whose replicas then meet an outage', async () => {
    const old = `${schema}_released`;
    await migrate(database(), old, Object.fromEntries(Object.entries(storeMigrations(old)).slice(0, 2)));
    const events = [event('g/a/1', 1, { n: 1 }), event('g/a/1', 2, { n: 2 })];
    const asReleased = ({ version, at, event: data }) =>
      sql
        .raw(
          `select ${old}.commit_batch(null, null, '{g/a/1}', '{${version}}', '{Noted}', '{1}', '{${at}}',
            '${JSON.stringify(data)}'${', null'.repeat(20)})`,
        )
        .execute(database());
    await asReleased(events[0]);

    const upgraded = await SqlStore.open(database(), old);
    await expect(orOutage(asReleased(events[1]))).rejects.toMatchObject({
      constructor: Outage,
      message: expect.stringContaining('upgrade the program'),
    });
    await upgraded.commit([{ stream: 'g/a/1', version: 1 }], { ...nothing, events: events.slice(1) });
    expect(await upgraded.load('g/a/1', 0, 1)).toEqual({ events });
    expect(await upgraded.readBackward('g/a/1', 2, 2)).toEqual(events.toReversed());
  });

  it('fails only the load that Postgres rejects, not those that share its statement', async () => {
    const loads = await Promise.allSettled(['g/a/1', 'nul\0', 'g/a/2'].map((stream) => store.load(stream, 0, 1)));
    expect(loads.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  });

  it('keeps what was set aside for a week', async () => {
    await store.setAside('old', 'why', 0);
    await store.setAside('new', 'why', 1);
    await store.forgetReceipts(7 * 86_400_000);
    const { rows } = await sql.raw(`select message from ${schema}.unreadable`).execute(database());
    expect(rows).toEqual([{ message: 'new' }]);
  });

  it('passes over a snapshot that it cannot read', async () => {
    const snapshots = [{ stream: 'g/a/1', version: 1, snapshotVersion: 1, state: 0 }];
    await store.commit([], { ...nothing, events: [event('g/a/1', 1)], snapshots });
    await sql.raw(`update ${schema}.snapshots set state = '\\xffff'`).execute(database());
    expect(await store.load('g/a/1', 0, 1)).toEqual({ events: [event('g/a/1', 1)] });
  });

  it('keeps its secret, and refuses a schema that a later version has migrated', async () => {
    expect((await SqlStore.open(database(), schema)).secret).toBe(store.secret);
    await migrate(database(), schema, { ...storeMigrations(schema), '999-later': statements('select 1') });
    await expect(SqlStore.open(database(), schema)).rejects.toThrow(/later version of Fragua \(migration 999-later\)/);
  });
});
