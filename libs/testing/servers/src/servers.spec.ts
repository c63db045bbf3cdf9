import { connect } from 'nats';
import { Client } from 'pg';
import { describeWithServers, startNats, startPostgres } from '.';
import { chooseProvider } from './provider';
import { declareSuite } from './suites';

describe('choosing where servers come from', () => {
  const machine = (docker, missing, wanted?) => ({ wanted, dockerRuns: () => docker, missingServers: () => missing });

  it.each([
    ['Docker where it runs', machine(true, []), { kind: 'docker' }],
    ['local programs otherwise', machine(false, []), { kind: 'local' }],
    ['local programs when asked', machine(true, [], 'local'), { kind: 'local' }],
    ['nothing but Docker when asked', machine(false, [], 'docker'), { kind: 'none', reason: 'Docker is not running.' }],
    ['neither', machine(false, ['No NATS.']), { kind: 'none', reason: 'Docker is not running. No NATS.' }],
  ])('%s', (_, on, expected) => expect(chooseProvider(on)).toEqual(expected));

  it('refuses a choice that it does not know', () =>
    expect(() => chooseProvider(machine(true, [], 'podman'))).toThrow('not "podman"'));
});

describe('a suite without its servers', () => {
  function declared(ci) {
    const calls = [];
    const note = (verb) => (name, detail) => calls.push([verb, name, typeof detail === 'string' ? detail : 'body']);
    const suites = { run: note('run'), skip: note('skip'), fail: note('fail') };
    declareSuite('races', () => undefined, { kind: 'none', reason: 'No NATS.' }, ci, suites);
    return calls;
  }

  it('is skipped by name, with the reason', () =>
    expect(declared(undefined)).toEqual([['skip', 'races (No NATS.)', 'body']]));

  it('fails under CI', () =>
    expect(declared('true')).toEqual([['fail', 'races', expect.stringContaining('No NATS.')]]));
});

describeWithServers('test servers', () => {
  it('gives each test a database of its own', async () => {
    const postgres = await startPostgres();
    try {
      for (const url of await Promise.all([postgres.freshDatabase(), postgres.freshDatabase()])) {
        const client = new Client(url);
        await client.connect();
        const { rows } = await client.query("select to_regclass('coins') as found");
        await client.query('create table coins (amount int)');
        await client.end();
        expect(rows).toEqual([{ found: null }]);
      }
    } finally {
      await postgres.stop();
    }
  });

  it('gives a NATS server with JetStream', async () => {
    const nats = await startNats();
    const client = await connect({ servers: nats.url });
    const { info } = client;
    await client.close();
    await nats.stop();
    expect(info?.jetstream).toBe(true);
  });
});
