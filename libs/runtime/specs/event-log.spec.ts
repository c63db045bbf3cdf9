import { describeOnEachDatabase, MemoryStore } from '@fragua/testing/store';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { backUp } from '../src/archive/backup';
import { restore } from '../src/archive/restore';
import { openPglite } from '../src/database/pglite';
import { storeMigrations } from '../src/store/migrations';
import { SqlStore } from '../src/store/sql-store';
import { isClear, outboxIdOf, OVERDUE } from '../src/store/store';

const nothing = { events: [], receipts: [], outbox: [], settled: [], views: [], snapshots: [] };
const ALL = { after: 0, limit: 100 };
let guilds = 0;

function behavesAsALog(open) {
  let store;
  let guild;
  const event = (id, more = {}) => ({ id, type: 'tick', version: 1, guild, at: 1000, data: {}, ...more });
  const announce = (...announced) => store.commit([], { ...nothing, announced });
  const idsOf = ({ entries }) => entries.map(({ id }) => id);
  beforeEach(async () => ([store, guild] = [await open(), `g${++guilds}`]));

  it('reads backward from a position, the newest first, past events of other types', async () => {
    await announce(event('a'), event('b', { type: 'tock' }), event('c'), event('d'), event('e'));
    const back = (before, limit) => store.log.read(guild, { after: 0, before, limit, types: ['tick'] });
    const latest = await back(Number.MAX_SAFE_INTEGER, 2);
    expect([idsOf(latest), latest.through]).toEqual([['e', 'd'], 4]);
    const rest = await back(latest.through, 5);
    expect([idsOf(rest), rest.through]).toEqual([['c', 'a'], 1]);
    expect(await back(1, 5)).toMatchObject({ entries: [], through: 0 });
  });

  it("numbers each guild's events on their own, and leaves one outbox row for each guild of a commit", async () => {
    const other = `a-${guild}`;
    await announce(event('a'));
    const data = { text: 'nul \0 "quote" \n 🐺' };
    const { logged } = await announce(event('b', { data }), event('x', { guild: other }), event('c'));
    expect(logged).toEqual([
      { guild: other, after: 0, through: 1 },
      { guild, after: 1, through: 3 },
    ]);
    expect(await store.log.read(guild, { after: 1, limit: 1 })).toEqual({
      entries: [event('b', { data, position: 2 })],
      through: 2,
      head: 3,
      pruned: 0,
    });
    const rows = await store.claim(1000 + OVERDUE, 1000);
    for (const range of logged)
      expect(rows).toContainEqual(
        expect.objectContaining({ id: outboxIdOf(range), message: { kind: 'log', ...range } }),
      );
    expect(await store.log.heads({ after: '', since: 1000 })).toContainEqual({ guild, position: 3 });
    expect(await store.log.heads({ after: '', since: 1001 })).not.toContainEqual({ guild, position: 3 });
  });

  it('says behind which position no wanted entry lies, looking back only so far', async () => {
    const through = async (types, from) => {
      const heads = await store.log.heads({ after: '', since: 0, wanted: { types, from } });
      return heads.find((head) => head.guild === guild).wantedThrough;
    };
    await announce(event('a', { type: 'tock' }), event('b'), event('c', { at: 2000 }), event('d', { at: 2000 }));
    expect([await through(['tick'], 0), await through(['tock'], 0), await through(['tack'], 0)]).toEqual([4, 1, 0]);
    expect(await through(['tock'], 2000)).toBe(2);
    await store.log.prune(guild, 3000, 3);
    expect(await through(['tock'], 0)).toBe(3);
    await announce(...Array.from({ length: 1005 }, (_, n) => event(`e${n}`)));
    expect(await through(['tock'], 0)).toBe(9);
  });

  it('logs nothing and moves no checkpoint with a commit that is turned back', async () => {
    const checkpoints = [{ guild, subscription: 's', from: 0, to: 4 }];
    await store.commit([{ stream: `${guild}/a/1`, version: 7 }], { ...nothing, announced: [event('a')], checkpoints });
    expect((await store.log.read(guild, ALL)).head).toBe(0);
    expect((await store.checkpoints('s', [guild]))[0]?.position ?? 0).toBe(0);
  });

  it('lets one of two commits move a checkpoint from where it is', async () => {
    const move = (id) =>
      store.commit([], {
        ...nothing,
        announced: [event(id)],
        checkpoints: [{ guild, subscription: 's', from: 0, to: 4 }],
      });
    expect((await Promise.all([move('a'), move('b')])).map(isClear).sort()).toEqual([false, true]);
    expect((await store.log.read(guild, ALL)).entries).toHaveLength(1);
    expect(await store.checkpoints('s', [guild])).toEqual([{ guild, position: 4 }]);
  });

  it('passes over other types, and says how far it came', async () => {
    await announce(event('a'), event('b', { type: 'rare' }), event('c', { type: 'rare' }), event('d'));
    const read = (limit) => store.log.read(guild, { after: 0, limit, types: ['rare'] });
    expect([idsOf(await read(1)), (await read(1)).through]).toEqual([['b'], 2]);
    expect([idsOf(await read(9)), (await read(9)).through]).toEqual([['b', 'c'], 4]);
  });

  it('cuts a page to what fits in a message', async () => {
    await announce(...['a', 'b', 'c'].map((id) => event(id, { data: 'x'.repeat(90_000) })));
    expect(await store.log.read(guild, ALL)).toMatchObject({ entries: { length: 2 }, through: 2 });
  });

  it('prunes from the oldest on, and stops at what is young or not yet passed', async () => {
    await announce(...[1, 2, 900, 3].map((at) => event(`at ${at}`, { at })));
    expect(await store.log.guildsOlderThan(500)).toContain(guild);
    await store.log.prune(guild, 500, 1);
    expect((await store.log.read(guild, ALL)).pruned).toBe(1);
    await store.log.prune(guild, 500, 99);
    const page = await store.log.read(guild, ALL);
    expect([idsOf(page), page.pruned]).toEqual([['at 900', 'at 3'], 2]);
    expect(await store.log.guildsOlderThan(500)).not.toContain(guild);
  });
}

describe('the log in memory', () => behavesAsALog(() => new MemoryStore('secret')));
describeOnEachDatabase('the log', (database) => behavesAsALog(() => SqlStore.open(database(), 'logged')));

it('gives no position twice after a restore, in a guild that the backup knew or not', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'fragua-log-'));
  const [file, before, after] = [join(folder, 'game.backup'), await openPglite(), await openPglite()];
  const announce = (store, guild, id) =>
    store.commit([], { ...nothing, announced: [{ id, type: 'tick', version: 1, guild, at: 1, data: {} }] });
  try {
    const lost = await SqlStore.open(before, 'economy');
    await announce(lost, 'old', 'kept');
    await backUp(before, file, { schemas: ['economy'], now: 1 });
    for (const guild of ['old', 'new']) await announce(lost, guild, 'lost');

    await restore(after, file, { economy: storeMigrations('economy') });
    const store = await SqlStore.open(after, 'economy');
    for (const guild of ['old', 'new']) {
      await announce(store, guild, 'later');
      const { head } = await lost.log.read(guild, ALL);
      expect((await store.log.read(guild, { after: head, limit: 9 })).entries).toMatchObject([{ id: 'later' }]);
    }
    expect((await store.log.read('old', ALL)).entries).toMatchObject([{ id: 'kept' }, { id: 'later' }]);
  } finally {
    await Promise.all([before.destroy(), after.destroy()]);
    rmSync(folder, { recursive: true });
  }
});
