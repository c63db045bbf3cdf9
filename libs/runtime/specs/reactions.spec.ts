import { Contracts, DAY, done, handle, HOUR, on, SERVICES } from '@fragua/kernel';
import { describeWithServers, startNats, startPostgres } from '@fragua/testing/servers';
import { eventually, MemoryStore, silentLog } from '@fragua/testing/store';
import { sql } from 'kysely';
import { pino } from 'pino';
import { z } from 'zod';
import { publishEntry } from '../src/bus/bus';
import { MemoryBus } from '../src/bus/memory-bus';
import { NatsBus } from '../src/bus/nats-bus';
import { openPostgres } from '../src/database/postgres';
import { SCAN_EVERY } from '../src/event-log/follower';
import { Outage } from '../src/failure';
import { Lifetime } from '../src/lifetime';
import { newId } from '../src/new-id';
import { SqlStore } from '../src/store/sql-store';
import { ServiceRuntime } from '../src/service/service-runtime';
const contracts = new Contracts('economy');
const ticked = contracts.event('ticked', 'A tick.', z.object({ n: z.int() }));
const tick = contracts.command('tick', { summary: 'Ticks.', access: 'guild', input: ticked.data, reply: z.object({}) });
const HUM = -1;
const hummed = contracts.event('hummed', 'What no reaction wants.', z.object({}));
const PICK = -2;
const picked = contracts.event('picked', 'What one reaction wants, and nothing else.', ticked.data);
const eventOf = ({ n }) => ({ [HUM]: hummed, [PICK]: picked })[n] ?? ticked;
const ticker = {
  name: 'economy',
  aggregates: [],
  exchanges: [],
  timers: [],
  handlers: [handle(tick, async (work, data) => (work.announce(eventOf(data), data), done({})))],
};

const heard = { name: 'heard', initial: null, evolve: () => null };
/** By guild, the tick at which the reaction throws. */
const poison = new Map();
const listener = {
  name: 'combat',
  aggregates: [heard],
  exchanges: [],
  timers: [],
  handlers: [],
  reactions: [
    {
      name: 'listen',
      handlers: [
        // With a second type it is sent every event.
        on(contracts.event('tocked', 'Never announced.', z.object({})), async () => undefined),
        on(ticked, async (work, { n }, { at }) => {
          (await work.load(heard, 'all')).append({ type: 'Heard', n, at });
          if (poison.get(work.guild) === n) throw new Error('poisoned');
        }),
      ],
    },
  ],
};

/** With one type it is sent no other event. */
const picky = {
  ...listener,
  name: 'match',
  reactions: [
    {
      name: 'pick',
      handlers: [on(picked, async (work, { n }) => void (await work.load(heard, 'all')).append({ type: 'Heard', n }))],
    },
  ],
};

const send = async (runtime, guild, n) =>
  expect(await runtime.handle({ name: 'tick', guild, actor: { role: 'admin' }, id: newId(), input: { n } })).toEqual(
    done({}),
  );
const heardIn = async (store, guild) => (await store.load(`${guild}/heard/all`, 0, 0)).events.map(({ event }) => event);
const numbersIn = async (store, guild) => (await heardIn(store, guild)).map(({ n }) => n);

describe('a reaction', () => {
  let now, bus, stores, runtimes, errors, log;
  const settle = async () => {
    while (!runtimes.every((runtime) => runtime.isIdle())) await Promise.all(runtimes.map((runtime) => runtime.idle()));
  };
  const sweep = async (after) => {
    now += after;
    for (const runtime of runtimes) await runtime.sweep().then(settle);
  };
  const ticks = async (guild, ...numbers) => {
    for (const n of numbers) await send(runtimes[0], guild, n);
    await settle();
  };
  const loseEvents = () => jest.spyOn(bus, 'publish').mockResolvedValue();

  beforeEach(async () => {
    [now, bus, errors] = [Date.parse('2030-01-01'), new MemoryBus(), []];
    log = pino({ level: 'error' }, { write: (line) => errors.push(line) });
    const busy = [ticker, listener, picky];
    const idle = SERVICES.filter((name) => !busy.some((each) => each.name === name));
    const services = [...busy, ...idle.map((name) => ({ ...ticker, name }))];
    stores = services.map(() => new MemoryStore('secret'));
    runtimes = services.map(
      (service, place) => new ServiceRuntime({ service, store: stores[place], bus, log, clock: { now: () => now } }),
    );
    for (const runtime of runtimes) {
      await runtime.listen();
      bus.serve(runtime.name, (request) => runtime.handle(request));
    }
  });
  afterEach(() => Promise.all(runtimes.map((runtime) => runtime.stop())));

  it('gets its events from the bus, without asking their owner', async () => {
    const read = jest.spyOn(stores[0].log, 'read');
    for (const n of [1, 2, 3]) await ticks('g', n);
    expect([await numbersIn(stores[1], 'g'), read.mock.calls]).toEqual([[1, 2, 3], []]);
  });

  it('commits for no unwanted event, and misses no wanted one among them', async () => {
    await ticks('g', 1);
    const commit = jest.spyOn(stores[1], 'commit');
    for (const n of [HUM, HUM, 2, HUM, 3, HUM]) await ticks('g', n);
    expect([await numbersIn(stores[1], 'g'), commit.mock.calls.length]).toEqual([[1, 2, 3], 2]);
  });

  it('stores its place among unwanted events every five minutes, when they stop, and after 1,000', async () => {
    const stored = () => stores[1].checkpointOf('listen/economy', 'g');
    const places = [];
    for (let scan = 0; scan < 62; scan++) {
      await ticks('g', HUM);
      await sweep(SCAN_EVERY);
      places.push(stored());
    }
    expect(places).toEqual([...Array(60).fill(1), 61, 61]);
    await sweep(SCAN_EVERY);
    expect(stored()).toBe(62);
    for (let n = 0; n < 1001; n++) await ticks('g', HUM);
    expect(stored()).toBe(1062);
  });

  it('that is sent one type reads no log for the others, and still finds a lost one at the next scan', async () => {
    const round = async (...numbers) => ticks('g', ...numbers).then(() => sweep(SCAN_EVERY));
    await round(HUM);
    const read = jest.spyOn(stores[0].log, 'read');
    const positions = jest.spyOn(stores[2], 'checkpoints');
    for (let scan = 0; scan < 10; scan++) await round(HUM, HUM);
    expect([read.mock.calls, positions.mock.calls]).toEqual([[], []]);

    loseEvents();
    await round(HUM, PICK, HUM);
    expect(await numbersIn(stores[2], 'g')).toEqual([PICK]);
    await ticks('g', PICK);
    now += HOUR;
    await round(HUM);
    expect(await numbersIn(stores[2], 'g')).toEqual([PICK, PICK]);
  });

  it('fills a gap from the log when the next event arrives', async () => {
    const losing = loseEvents();
    await ticks('g', 1, 2);
    losing.mockRestore();
    await ticks('g', 3);
    expect(await numbersIn(stores[1], 'g')).toEqual([1, 2, 3]);
  });

  it('finds what was lost long ago by itself, takes it in one commit, and is told when it happened', async () => {
    const at = now;
    loseEvents();
    await ticks('g', 1, 2);
    const commit = jest.spyOn(stores[1], 'commit');
    await sweep(DAY);
    expect(await heardIn(stores[1], 'g')).toMatchObject([
      { n: 1, at },
      { n: 2, at },
    ]);
    expect(commit).toHaveBeenCalledTimes(1);
  });

  it('catches up with a few guilds at a time', async () => {
    loseEvents();
    const guilds = Array.from({ length: 100 }, (_, n) => `g${n}`);
    for (const guild of guilds) await ticks(guild, 1);
    const read = stores[0].log.read.bind(stores[0].log);
    let [reading, most] = [0, 0];
    jest.spyOn(stores[0].log, 'read').mockImplementation(async (...query) => {
      most = Math.max(most, ++reading);
      await new Promise((resolve) => setImmediate(resolve));
      return read(...query).finally(() => reading--);
    });
    await sweep(1);
    expect(await Promise.all(guilds.map((guild) => numbersIn(stores[1], guild)))).toEqual(guilds.map(() => [1]));
    expect(most).toBe(8);
  });

  it('ignores a message from before a restore', async () => {
    await publishEntry(bus, {
      id: 'x',
      type: 'ticked',
      version: 1,
      guild: 'g',
      at: now,
      data: { n: 9 },
      position: 1,
      source: 'economy',
      epoch: 'lost',
    });
    await ticks('g', 1);
    expect(await numbersIn(stores[1], 'g')).toEqual([1]);
  });

  it('holds up only its own guild while it throws, keeps the log from being pruned, and then goes on', async () => {
    poison.set('sick', 3);
    const losing = loseEvents();
    await ticks('sick', 1, 2, 3, 4);
    losing.mockRestore();
    await sweep(1);
    await ticks('well', 1, 2, 3, 4);
    expect([await numbersIn(stores[1], 'sick'), await numbersIn(stores[1], 'well')]).toEqual([
      [1, 2],
      [1, 2, 3, 4],
    ]);
    expect(runtimes[1].reactions.held()).toEqual([{ reaction: 'listen', source: 'economy', guilds: 1 }]);
    expect(errors[0]).toContain('poisoned');

    const pruned = async (guild) => (await stores[0].log.read(guild, { after: 0, limit: 0 })).pruned;
    await sweep(89 * DAY);
    expect(await pruned('well')).toBe(0);
    await sweep(2 * DAY);
    expect([await pruned('sick'), await pruned('well')]).toEqual([2, 4]);

    poison.clear();
    for (let scans = 0; scans < 12; scans++) await sweep(SCAN_EVERY);
    expect(await numbersIn(stores[1], 'sick')).toEqual([1, 2, 3, 4]);
    expect(runtimes[1].reactions.held()).toMatchObject([{ guilds: 0 }]);
  });

  it.each([
    ['a reader', () => jest.spyOn(stores[1], 'commit'), 1],
    ['the outbox', () => jest.spyOn(bus, 'publish'), 0],
  ])('lets %s warn of an outage, but not of one that it meets while stopping', async (_who, spy, place) => {
    const warn = jest.spyOn(log, 'warn');
    const failing = spy().mockRejectedValueOnce(new Outage('away'));
    await ticks('g', 1);
    expect(warn).toHaveBeenCalledTimes(1);
    now += HOUR;
    failing.mockImplementationOnce(() => (void runtimes[place].drain(), Promise.reject(new Outage('stopping'))));
    await ticks('other', 1);
    expect([failing.mock.calls.length, warn.mock.calls.length]).toEqual([2, 1]);
  });

  it('keeps the whole log while a service that may follow it does not answer', async () => {
    await ticks('g', 1);
    await runtimes[1].drain();
    await sweep(91 * DAY);
    expect((await stores[0].log.read('g', { after: 0, limit: 9 })).entries).toHaveLength(1);
  });

  it('gets an event that a version without a log left in the outbox', async () => {
    const event = { id: 'e', type: 'ticked', version: 1, guild: 'g', at: now, data: { n: 7 } };
    const outbox = [{ id: 'e', due: now, trace: {}, message: { kind: 'event', event } }];
    await stores[0].commit([], { events: [], receipts: [], settled: [], views: [], snapshots: [], outbox });
    await sweep(1);
    await sweep(HOUR);
    expect([await numbersIn(stores[1], 'g'), stores[0].outbox.size]).toEqual([[7], 0]);
  });
});

describeWithServers('two replicas of each, on Postgres and NATS', () => {
  const lifetime = new Lifetime();
  afterAll(() => lifetime.end());

  it('let a reaction and a reader that follows the log miss nothing under load', async () => {
    const [postgres, nats] = [await startPostgres(), await startNats()];
    lifetime.onEnd(() => Promise.all([postgres.stop(), nats.stop()]));
    const replicas = [];
    for (const service of [ticker, ticker, listener, listener]) {
      const database = await openPostgres(postgres.url, silentLog);
      const bus = await NatsBus.connect(nats.url, service.name, silentLog);
      const store = await SqlStore.open(database, service.name);
      const runtime = new ServiceRuntime({ service, store, bus, log: silentLog });
      bus.request = (_service, request) => replicas[Math.round(Math.random())].runtime.handle(request);
      lifetime.onEnd(() => runtime.stop().then(() => Promise.all([bus.close(), database.destroy()])));
      await runtime.listen();
      replicas.push({ runtime, store, database });
    }
    // Some commits dawdle after they have taken their positions, which is when a serial column is overtaken.
    await sql`create function dawdle() returns trigger language plpgsql as $$
      begin if random() < 0.2 then perform pg_sleep(0.02); end if; return null; end $$`.execute(replicas[0].database);
    await sql`create trigger dawdle after insert on economy.log execute function dawdle()`.execute(
      replicas[0].database,
    );
    for (const { runtime } of replicas) runtime.startSweeping();

    const [TICKS, GUILDS] = [3000, ['one', 'two']];
    let sent = 0;
    const load = Promise.all(
      Array.from({ length: 24 }, async (_, client) => {
        while (sent < TICKS) await send(replicas[client % 2].runtime, GUILDS[sent % 2], sent++);
      }),
    );
    const follow = async (guild) => {
      const read = [];
      for (let after = 0, isOver = false; read.length < TICKS / 2 && !isOver;) {
        const wasSent = await Promise.race([load, undefined]);
        const page = await replicas[after % 2].store.log.read(guild, { after, limit: 50 });
        read.push(...page.entries.map(({ data }) => data.n));
        [after, isOver] = [page.through, wasSent !== undefined && page.entries.length === 0];
      }
      return read;
    };
    const logs = await Promise.all(GUILDS.map(follow));
    await load;
    for (const [place, guild] of GUILDS.entries()) {
      expect(logs[place].toSorted((a, b) => a - b)).toEqual(Array.from({ length: TICKS / 2 }, (_, n) => 2 * n + place));
      await eventually(async () => expect(await numbersIn(replicas[2].store, guild)).toEqual(logs[place]));
    }
  });
});
