import { openPglite } from '../database/pglite';
import { SqlStore } from '../store/sql-store';

const NOTHING = { events: [], receipts: [], outbox: [], views: [], snapshots: [], settled: [] };
const START = 1_800_000_000_000;

it('tells how late the outbox is through every back-off, and how old an open exchange is', async () => {
  const database = await openPglite();
  try {
    const store = await SqlStore.open(database, 'economy');
    const idle = { overdue: 0, lag: 0, openExchanges: 0, oldestExchange: 0, setAside: 0 };
    expect(await store.backlog(START)).toEqual(idle);

    const row = (id, due, message) => ({ id, due, message, trace: {} });
    await store.commit([], {
      ...NOTHING,
      events: [
        { stream: 'aldea/exchange/x1', version: 1, schema: 1, at: START - 500, event: { type: 'ExchangeOpened' } },
      ],
      outbox: [
        row('x1', START, { kind: 'slip', slip: { guild: 'aldea' }, untilClosed: true }),
        row('e1', START, { kind: 'event', event: { data: 'a\u0000b \\u0000 \ud800' } }),
        row('t1', START + 10_000_000, { kind: 'timer' }),
      ],
    });
    await store.setAside('?', 'it is not a slip', START);
    let now = START;
    for (const wait of [2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]) {
      expect(await store.claim(now, 10)).toHaveLength(2);
      expect(await store.backlog(now + 1)).toEqual({
        overdue: 1,
        lag: now + 1 - START,
        openExchanges: 1,
        oldestExchange: now + 501 - START,
        setAside: 1,
      });
      now += wait;
    }
  } finally {
    await database.destroy();
  }
});
