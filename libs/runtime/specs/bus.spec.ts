import { describeWithServers, startNats } from '@fragua/testing/servers';
import { eventually, silentLog } from '@fragua/testing/store';
import { connect } from 'nats';
import { call } from '../src/bus/caller';
import { MemoryBus } from '../src/bus/memory-bus';
import { subjects } from '../src/bus/messages';
import { NatsBus } from '../src/bus/nats-bus';

const request = { name: 'wallet', guild: 'g', actor: { role: 'service' }, input: {} };

function contract(bus) {
  it('says that nobody can have acted when the service is not running', () =>
    expect(bus().request('match', request, 30_000)).rejects.toMatchObject({ name: 'Outage', mayHaveActed: false }));

  it('gives each message to one consumer of a name, and every message to a listener', async () => {
    const [handled, heard] = [[], []];
    const subject = subjects.slips('economy');
    const stops = [
      await bus().consume('economy', subject, async (message) => void handled.push(message)),
      await bus().consume('economy', subject, async (message) => void handled.push(message)),
      bus().listen(subjects.slips('*'), (message) => heard.push(message)),
    ];
    const messages = ['a', 'b', 'c', 'c'];
    for (const message of messages) await bus().publish(subject, message);
    await eventually(() => expect([handled.sort(), heard]).toEqual([messages, messages]));
    await Promise.all(stops.map((stop) => stop()));
  });

  it('delivers a message again after its handler failed, given a publisher that repeats what was rejected', async () => {
    let tries = 0;
    const stop = await bus().consume('combat', subjects.slips('combat'), async () => {
      if (++tries === 1) throw new Error('the database is away');
    });
    await eventually(() => bus().publish(subjects.slips('combat'), 'slip'));
    await eventually(() => expect(tries).toBe(2));
    await stop();
  });

  it('gives a public event to consumers of different names alike', async () => {
    const seen = [];
    const stops = await Promise.all(
      ['one', 'two'].map((name) => bus().consume(name, subjects.events, async () => void seen.push(name))),
    );
    await bus().publish(subjects.event({ type: 'purchase_made', version: 1, guild: 'g' }), '{}');
    await eventually(() => expect(seen.sort()).toEqual(['one', 'two']));
    await Promise.all(stops.map((stop) => stop()));
  });

  it('signals only those who listen to that subject', async () => {
    const heard = [];
    const stop = bus().listen(subjects.closings('match'), (message) => heard.push(message));
    bus().signal(subjects.closings('economy'), 'other');
    bus().signal(subjects.closings('match'), 'mine');
    await eventually(() => expect(heard).toEqual(['mine']));
    await stop();
  });

  it('refuses a request of over 1 MB, counted in bytes', async () => {
    const reply = await call(bus(), { service: 'combat', name: 'wallet' }, request, { name: '€'.repeat(400_000) });
    expect(reply).toMatchObject({ status: 'refused', code: 'too_large' });
  });

  it('rejects a message of over 1 MB', () =>
    expect(bus().publish(subjects.slips('match'), 'x'.repeat(1_100_000))).rejects.toThrow());
}

describe('the bus in memory', () => {
  const bus = new MemoryBus();
  beforeAll(() => void bus.serve('combat', async () => ({ status: 'done' })));
  contract(() => bus);

  it('says that a service that is late may have acted', async () => {
    bus.serve('economy', () => new Promise(() => undefined));
    await expect(bus.request('economy', request, 5)).rejects.toMatchObject({ name: 'Outage', mayHaveActed: true });
  });
});

describeWithServers('the bus on NATS', () => {
  let server;
  let bus;
  let other;
  beforeAll(async () => {
    server = await startNats();
    bus = await NatsBus.connect(server.url, 'test', silentLog);
    const { host, username, password } = new URL(server.url);
    other = await connect({ servers: host, user: username, pass: password });
  });
  afterAll(async () => {
    await other.close();
    await bus.close();
    await server.stop();
  });
  contract(() => bus);

  it('says that a service that is late may have acted', async () => {
    other.subscribe(subjects.requests('economy'));
    await other.flush();
    await expect(bus.request('economy', request, 200)).rejects.toMatchObject({ name: 'Outage', mayHaveActed: true });
  });

  it('keeps a message for a consumer that is away', async () => {
    const handled = [];
    await bus.publish(subjects.slips('crafting'), 'early');
    const stop = await bus.consume(
      'crafting',
      subjects.slips('crafting'),
      async (message) => void handled.push(message),
    );
    await eventually(() => expect(handled).toEqual(['early']));
    await stop();
  });

  it('makes its stream and consumer again when the broker has lost them', async () => {
    const handled = [];
    const stop = await bus.consume(
      'inventory',
      subjects.slips('inventory'),
      async (message) => void handled.push(message),
    );
    await (await other.jetstreamManager()).streams.delete('FRAGUA_SLIPS');
    await eventually(() => bus.publish(subjects.slips('inventory'), 'after'));
    await eventually(() => expect(handled).toEqual(['after']));
    await stop();
  });
});
