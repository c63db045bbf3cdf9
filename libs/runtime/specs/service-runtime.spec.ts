import { Contracts, done, handle, projection, refusal } from '@fragua/kernel';
import { TestClock } from '@fragua/testing/game';
import { describeOnEachDatabase, eventually, silentLog } from '@fragua/testing/store';
import { sql } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { MemoryBus } from '../src/bus/memory-bus';
import { subjects } from '../src/bus/messages';
import { Outage } from '../src/failure';
import { newId } from '../src/new-id';
import { SqlStore } from '../src/store/sql-store';
import { ServiceRuntime } from '../src/service/service-runtime';

// A small service of its own, so that these tests are about the runtime and no rule of the game.
const contracts = new Contracts('economy');
const terms = (input, access = 'guild') => ({ summary: '', access, input: z.object(input), reply: z.unknown() });
const totals = projection('totals');
const counter = { name: 'counter', initial: 0, evolve: (sum, { by }) => sum + by };
const projected = {
  ...counter,
  project: ({ id, state, event }) => [totals.put({ key: event.key ?? id, rank: state, data: null })],
};
const bump = { name: 'bump', fire: async (work) => (await work.load(projected, 'c')).append({ type: 'Added', by: 1 }) };
/** The guild of each slice of work, in the order in which they ran. */
const pondered = [];
const serviceOn = (aggregate) => ({
  name: 'economy',
  aggregates: [aggregate],
  exchanges: [],
  timers: [bump],
  handlers: [
    handle(
      contracts.command('add', terms({ by: z.int(), limit: z.int().default(1e9), key: z.string().optional() })),
      async (work, { by, limit, key }) => {
        const stream = await work.load(aggregate, 'c');
        stream.append({ type: 'Added', by, key });
        return stream.state > limit ? refusal('too_high') : done(stream.state);
      },
    ),
    handle(contracts.command('file', terms({ name: z.string().optional() })), async (work, { name = work.newId() }) => {
      const streams = [await work.load(aggregate, 'c'), await work.load(aggregate, name, { likelyNew: true })];
      for (const stream of streams) stream.append({ type: 'Added', by: 1 });
      return done(streams[1].state);
    }),
    handle(contracts.query('sum', terms({})), async (work) => done(await work.read(aggregate, 'c'))),
    handle(contracts.query('inverse', terms({})), async (work) => {
      const sum = await work.read(aggregate, 'c');
      if (sum === 0) throw new Error('nothing was added');
      return done(1 / sum);
    }),
    handle(contracts.query('ponder', terms({ slices: z.int() })), async (work, { slices }) => {
      for (let slice = 0; slice < slices; slice++) {
        await work.pause();
        pondered.push(work.guild);
      }
      return done(pondered.push(work.guild));
    }),
    handle(contracts.command('roll', terms({})), async (work) =>
      done((await work.load(aggregate, 'c')).random().next()),
    ),
    handle(contracts.command('later', terms({}, 'admin')), async (work) =>
      done(work.schedule(bump, null, work.now + 5000) ?? null),
    ),
  ],
});

describeOnEachDatabase('a service', (database) => {
  const clock = new TestClock();
  let store;
  let guild;
  let bus;
  let running = [];
  const replica = async ({ aggregate = projected, commit } = {}) => {
    const own = commit ? Object.assign(Object.create(store), { commit }) : store;
    const runtime = new ServiceRuntime({ service: serviceOn(aggregate), store: own, bus, clock, log: silentLog });
    await runtime.listen();
    running.push(runtime);
    return Object.assign(
      (name, input = {}, id = newId(), role = 'admin') => runtime.handle({ name, guild, actor: { role }, id, input }),
      { runtime },
    );
  };
  beforeEach(async () => {
    store = await SqlStore.open(database(), 'economy');
    [guild, bus] = [newId(), new MemoryBus()];
  });
  afterEach(async () => {
    await Promise.all(running.map((runtime) => runtime.stop()));
    running = [];
  });

  it('puts many commands for one stream into few statements, and none of them fails', async () => {
    let statements = 0;
    const send = await replica({ commit: (...args) => (statements++, store.commit(...args)) });
    const replies = await Promise.all(Array.from({ length: 200 }, () => send('add', { by: 1 })));
    expect(replies.map(({ data }) => data).sort((a, b) => a - b)).toEqual(Array.from({ length: 200 }, (_, n) => n + 1));
    expect(statements).toBeLessThan(20);
  });

  it('sends what arrives together in one statement, and a crowd in halves', async () => {
    const sizes = [];
    const send = await replica({ commit: (...args) => (sizes.push(args[1].events.length), store.commit(...args)) });
    for (const crowd of [1, 10, 64]) await Promise.all(Array.from({ length: crowd }, () => send('add', { by: 1 })));
    expect(sizes).toEqual([1, 10, 32, 32]);
  });

  it('does not look for a new stream because another was contended, but does when the guess was wrong', async () => {
    const send = await replica();
    await (
      await replica()
    )('file', { name: 'taken' });
    await send('sum');
    const load = jest.spyOn(store, 'load');
    await Promise.all(Array.from({ length: 20 }, () => send('file')));
    expect(load).not.toHaveBeenCalled();
    expect(await send('file', { name: 'taken' })).toEqual(done(2));
  });

  it('keeps a limit across two replicas', async () => {
    const replicas = [await replica(), await replica()];
    const replies = await Promise.all(
      Array.from({ length: 60 }, (_, n) => replicas[n % 2]('add', { by: 1, limit: 25 })),
    );
    expect(replies.filter(({ status }) => status === 'done')).toHaveLength(25);
    expect(replies.filter(({ code }) => code === 'too_high')).toHaveLength(35);
    expect(await replicas[0]('sum')).toEqual(done(25));
  });

  it('rests neither a query nor a refusal on what another replica has outdated', async () => {
    const [one, two] = [await replica(), await replica()];
    await one('add', { by: 10 });
    await two('add', { by: -10 });
    expect(await one('add', { by: 1, limit: 5 })).toEqual(done(1));
    expect(await two('sum')).toEqual(done(1));
  });

  it('decides again when a rule throws on what another replica has outdated', async () => {
    const [one, two] = [await replica(), await replica()];
    expect(await one('inverse')).toMatchObject({ status: 'failed', cause: 'bug' });
    await two('add', { by: 4 });
    expect(await one('inverse')).toEqual(done(0.25));
  });

  it('acts once on an id, however often and wherever it arrives', async () => {
    const [one, two] = [await replica(), await replica()];
    const replies = await Promise.all([one, two, one, two, one].map((send) => send('add', { by: 3 }, 'same')));
    expect(replies).toEqual(Array(5).fill(done(3)));
    expect(await one('add', { by: 4 }, 'same')).toMatchObject({ code: 'idempotency_conflict' });
    expect(await one('sum')).toEqual(done(3));
  });

  it('repeats a refusal under its id, though the command would now pass', async () => {
    const send = await replica();
    await send('add', { by: 9 });
    expect(await send('add', { by: 1, limit: 5 }, 'no')).toMatchObject({ code: 'too_high' });
    await send('add', { by: -9 });
    expect(await send('add', { by: 1, limit: 5 }, 'no')).toMatchObject({ code: 'too_high' });
  });

  it('decides again what was built on a duplicate', async () => {
    const send = await replica();
    await send('add', { by: 100 }, 'old');
    const replies = await Promise.all([send('add', { by: 100 }, 'old'), send('add', { by: 1 }), send('sum')]);
    expect(replies.slice(0, 2)).toEqual([done(100), done(101)]);
    expect([100, 101]).toContain(replies[2].data);
  });

  it('fails only the command that Postgres rejects, not those that share its statement', async () => {
    const send = await replica();
    const replies = await Promise.all([{}, {}, { key: 'nul\0' }, {}].map((more) => send('add', { by: 1, ...more })));
    expect(replies.map(({ status }) => status)).toEqual(['done', 'done', 'failed', 'done']);
    expect(await send('sum')).toEqual(done(3));
  });

  it.each([
    ['before', false],
    ['after', true],
  ])('acts once when the connection is lost %s the commit', async (_when, committed) => {
    let broken = true;
    const send = await replica({
      async commit(...args) {
        if (!broken || committed) {
          const obstacles = await store.commit(...args);
          if (!broken) return obstacles;
        }
        broken = false;
        throw new Outage('lost');
      },
    });
    expect(await send('add', { by: 1 }, 'id')).toMatchObject(
      committed ? done(1) : { status: 'failed', cause: 'outage' },
    );
    expect(await send('add', { by: 1 }, 'id')).toEqual(done(1));
    expect(await send('add', { by: 1 })).toEqual(done(2));
  });

  it('starts from a snapshot, and from the events when the snapshot version has changed', async () => {
    const send = await replica();
    await Promise.all(Array.from({ length: 105 }, () => send('add', { by: 1 })));
    const doubling = { ...counter, evolve: (sum, { by }) => sum + 2 * by };
    expect(await (await replica({ aggregate: doubling }))('sum')).toEqual(done(100 + 2 * 5));
    expect(await (await replica({ aggregate: { ...doubling, snapshotVersion: 2 } }))('sum')).toEqual(done(210));
  });

  it('upcasts old events on reading, and not new ones', async () => {
    await (
      await replica()
    )('add', { by: 3 });
    const inCents = { ...counter, upcasts: { Added: [(event) => ({ ...event, by: event.by * 100 })] } };
    await (
      await replica({ aggregate: inCents })
    )('add', { by: 5 });
    expect(await (await replica({ aggregate: inCents }))('sum')).toEqual(done(305));
  });

  it('rolls differently for every command', async () => {
    const send = await replica();
    const rolls = await Promise.all(Array.from({ length: 20 }, () => send('roll')));
    expect(new Set(rolls.map(({ data }) => data)).size).toBe(20);
  });

  it('fires a timer once, when it is due, on whichever replica is left', async () => {
    await (
      await replica()
    )('later');
    const [one, two] = [await replica(), await replica()];
    const sumAfter = async (seconds) => {
      clock.advance(seconds);
      await Promise.all([one, two].map(({ runtime }) => runtime.sweep().then(() => runtime.idle())));
      return (await one('sum')).data;
    };
    expect([await sumAfter(4), await sumAfter(1), await sumAfter(600)]).toEqual([0, 1, 1]);
  });

  it('checks access and input before any rule runs', async () => {
    const send = await replica();
    expect(await send('later', {}, 'a', 'player')).toMatchObject({ code: 'forbidden' });
    expect(await send('add', { by: 'x' })).toMatchObject({
      code: 'invalid_input',
      details: { faults: [{ path: 'by' }] },
    });
    expect(await send('constructor')).toMatchObject({ code: 'unknown_command' });
    expect(await send.runtime.handle('nonsense')).toMatchObject({ code: 'invalid_input' });
  });

  const fromGuild = ({ runtime }, own, name, input = {}, more = {}) =>
    runtime.handle({ name, guild: own, actor: { role: 'admin' }, id: newId(), input, ...more });

  it('gives a guild as many places as stay free, so that crowds leave room for the next', async () => {
    const send = await replica();
    const crowd = (own) => Promise.all(Array.from({ length: 2010 }, () => fromGuild(send, own, 'sum')));
    const served = async (...guilds) =>
      (await Promise.all(guilds.map(crowd))).map((all) => all.filter(({ code }) => code !== 'overloaded').length);
    expect(await served('a', 'b', 'c')).toEqual([1000, 500, 250]);
    expect(await served('c')).toEqual([1000]);
  });

  it.each([
    ['requests', 900, 0, 64],
    ['long computations', 50, 5, 2],
  ])("does not keep a guild waiting behind another's %s", async (_what, count, slices, ahead) => {
    const send = await replica();
    pondered.length = 0;
    const crowd = Array.from({ length: count }, () => fromGuild(send, 'busy', 'ponder', { slices }));
    await Promise.all([...crowd, fromGuild(send, 'quiet', 'ponder', { slices })]);
    expect(pondered).toHaveLength((count + 1) * (slices + 1));
    expect(pondered.indexOf('quiet')).toBeLessThanOrEqual(ahead);
  });

  it('drops a request whose deadline passes while it waits, and takes its id again', async () => {
    const send = await replica();
    const load = store.load.bind(store);
    jest.spyOn(store, 'load').mockImplementationOnce((...args) => sleep(30).then(() => load(...args)));
    const dropped = { status: 'failed', cause: 'outage', mayHaveActed: false };
    expect(await fromGuild(send, guild, 'add', { by: 1 }, { id: 'late', timeLeft: 10 })).toEqual(dropped);
    expect(await fromGuild(send, guild, 'add', { by: 1 }, { id: 'late', timeLeft: -1 })).toEqual(dropped);
    expect(await send('sum')).toEqual(done(0));
    expect(await fromGuild(send, guild, 'add', { by: 1 }, { id: 'late', timeLeft: 60_000 })).toEqual(done(1));
  });

  it('sets aside a message that it cannot read', async () => {
    await replica();
    await bus.publish(subjects.slips('economy'), `not a slip \0 ${guild}`);
    const { rows } = await sql`select reason, message from economy.unreadable`.execute(database());
    expect(rows).toEqual([{ reason: 'it is not a slip', message: `not a slip \0 ${guild}` }]);
  });

  it('sets aside a slip whose stop throws, and leaves one that met an outage to be delivered again', async () => {
    let down = false;
    await replica({ commit: (...args) => (down ? Promise.reject(new Outage('down')) : store.commit(...args)) });
    // This service holds no goods, so a give throws.
    const gives = [{ service: 'economy', player: 'p', goods: [{ asset: 'coins', quantity: 1 }] }];
    const slip = {
      exchange: 'x',
      guild,
      home: 'match',
      cause: 'gift',
      players: [],
      step: 1,
      takes: [],
      taken: [],
      gives,
    };
    const publish = () => bus.publish(subjects.slips('economy'), JSON.stringify({ slip }));
    await publish();
    down = true;
    await expect(publish()).rejects.toThrow('down');
    const { rows } = await sql`delete from economy.unreadable where reason like '%failed' returning message`.execute(
      database(),
    );
    expect(rows).toEqual([{ message: JSON.stringify({ slip }) }]);
  });

  it('finishes what it has in hand when it stops, and takes nothing new', async () => {
    const send = await replica();
    const inHand = send('add', { by: 1 });
    await send.runtime.stop();
    expect(await inHand).toEqual(done(1));
    expect(await send('add', { by: 1 })).toEqual({ status: 'failed', cause: 'outage', mayHaveActed: false });
    await eventually(async () => expect(await send.runtime.isReady()).toBe(false));
  });
});
