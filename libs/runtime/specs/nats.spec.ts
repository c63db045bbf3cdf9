import { Lifetime, Logins, freePort, startLocalNats } from '@fragua/servers';
import { describeWithLocalServers } from '@fragua/testing/servers';
import { eventually, silentLog } from '@fragua/testing/store';
import { connect, nanos, NatsError, nkeys } from 'nats';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { subjects } from '../src/bus/messages';
import { NatsBus, natsOptions } from '../src/bus/nats-bus';

const MEGABYTE = 1024 * 1024;
const logins = new Logins('postgres://superuser:secret@unused');

let lifetime, folder;
beforeEach(() => {
  lifetime = new Lifetime();
  folder = mkdtempSync(join(tmpdir(), 'fragua-nats-'));
  lifetime.onEnd(() => rmSync(folder, { recursive: true }));
});
afterEach(() => lifetime.end());

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return resolve(folder, name);
}

async function start(settings = logins.natsSettings()) {
  const server = await startLocalNats(settings);
  lifetime.onEnd(() => server.stop());
  return server;
}

async function busOn(url, app, credsFile?) {
  const bus = await NatsBus.connect(url, app, silentLog, credsFile);
  lifetime.onEnd(() => bus.close());
  return bus;
}

const busOf = (server, user) => busOn(logins.natsUrl(server.url, user), user);

async function clientOf(server, user) {
  const client = await connect(natsOptions(logins.natsUrl(server.url, user), user));
  lifetime.onEnd(() => client.close());
  return client;
}

const managerOf = async (server, user) => (await clientOf(server, user)).jetstreamManager({ checkAPI: false });

async function consume(bus, name, subject) {
  const handled = [];
  lifetime.onEnd(await bus.consume(name, subject, async (message) => void handled.push(message)));
  return handled;
}

const slipsOf = (bus) => consume(bus, 'economy', subjects.slips('economy'));

async function expectDelivery(bus, handled, slip) {
  await eventually(() => bus.publish(subjects.slips('economy'), slip));
  await eventually(() => expect(handled).toContain(slip));
}

describeWithLocalServers('the NATS of infra/', () => {
  it('takes acknowledgements, in their newer form where the server has it', async () => {
    let server = await start();
    const { version } = (await clientOf(server, 'economy')).info;
    if (version.localeCompare('2.14', 'en', { numeric: true }) >= 0) {
      const { configFile, env } = logins.natsSettings();
      const text = `${readFileSync(configFile, 'utf8')}\nfeature_flags { js_ack_fc_v2: true }\n`;
      server = await start({ configFile: write('nats.conf', text), env });
    }
    const economy = await busOf(server, 'economy');
    await expectDelivery(economy, await slipsOf(economy), 'slip');
    const events = await consume(await busOf(server, 'gateway'), 'discord', subjects.events);
    await economy.publish(subjects.event({ type: 'purchase_made', version: 1, guild: 'g' }), 'event');
    await eventually(() => expect(events).toEqual(['event']));

    for (const [user, stream, name] of [
      ['economy', 'FRAGUA_SLIPS', 'economy'],
      ['gateway', 'FRAGUA_EVENTS', 'discord'],
    ]) {
      const { consumers } = await managerOf(server, user);
      await eventually(async () => expect((await consumers.info(stream, name)).ack_floor.stream_seq).toBe(1));
    }
  });

  it("leaves a guild's contended commands to one replica, and to the other once it has gone", async () => {
    const server = await start();
    const service = { name: 'economy', handlers: [{ contract: { name: 'buy', contended: true } }] };
    const replicas = [];
    for (const place of [0, 1]) {
      const bus = await busOf(server, 'economy');
      const affinity = bus.affinityOf(service, async () => ({ status: 'done', data: place }));
      affinity.join();
      lifetime.onEnd(() => affinity.leave());
      replicas.push(affinity);
    }
    const decider = async (replica, name, guild = 'g') =>
      (await replica.handle({ name, guild, actor: { role: 'player' }, input: {} })).data;
    const deciders = (name, guild?) => Promise.all(replicas.map((replica) => decider(replica, name, guild)));
    const guilds = Array.from({ length: 40 }, (_, guild) => `g${guild}`);
    await eventually(async () => {
      const pairs = await Promise.all(guilds.map((guild) => deciders('buy', guild)));
      expect(new Set(pairs.map(String))).toEqual(new Set(['0,0', '1,1']));
    });
    expect(await deciders('sell')).toEqual([0, 1]);

    const [owner] = await deciders('buy');
    await replicas[owner].leave();
    expect(await decider(replicas[1 - owner], 'buy')).toBe(1 - owner);
  });

  it('lets each user acknowledge for its own consumers only, in either form', async () => {
    const server = await start();
    async function mayAcknowledge(user, subject) {
      const answer = (await clientOf(server, user)).request(`$JS.ACK.${subject}`, '', { noMux: true, timeout: 30_000 });
      return (await answer.catch((error) => error)).code !== 'PERMISSIONS_VIOLATION';
    }
    const cases = [
      ['economy', 'FRAGUA_SLIPS.economy', true],
      ['economy', 'FRAGUA_SLIPS.match', false],
      ['gateway', 'FRAGUA_EVENTS.discord', true],
      ['gateway', 'FRAGUA_SLIPS.economy', false],
      ['subscriber', 'FRAGUA_EVENTS.mine', true],
      ['subscriber', 'FRAGUA_EVENTS.discord', false],
      ['subscriber', 'FRAGUA_SLIPS.economy', false],
    ];
    for (const form of ['', '_.hash.'])
      for (const [user, consumer, may] of cases)
        expect([user, form + consumer, await mayAcknowledge(user, `${form}${consumer}.1.1.1.1.0`)]).toEqual([
          user,
          form + consumer,
          may,
        ]);
  });

  it('is joined again once it has stopped refusing the login', async () => {
    const settings = logins.natsSettings();
    const right = settings.env.ECONOMY_PASSWORD;
    const server = await start(settings);
    const bus = await busOf(server, 'economy');
    const handled = await slipsOf(bus);

    settings.env.ECONOMY_PASSWORD = '"another"';
    await server.restart();
    await eventually(() =>
      expect(readFileSync(server.logFile, 'utf8').split('authentication error').length).toBeGreaterThan(2),
    );
    settings.env.ECONOMY_PASSWORD = right;
    await server.restart();
    await expectDelivery(bus, handled, 'slip');
  });

  it('refuses a wrong login at the start', async () => {
    const url = (await start()).url.replace('//', '//economy:wrong@');
    await expect(busOn(url, 'economy')).rejects.toThrow(/NATS_URL names: .*Authorization/);
  });

  it('updates a consumer that has other options, and keeps what waits for it', async () => {
    const server = await start();
    const bus = await busOf(server, 'economy');
    await bus.publish(subjects.slips('economy'), 'early');
    const { consumers } = await managerOf(server, 'economy');
    await consumers.add('FRAGUA_SLIPS', {
      durable_name: 'economy',
      filter_subject: subjects.slips('economy'),
      ack_policy: 'explicit',
      ack_wait: nanos(77_000),
      max_ack_pending: 7,
    });
    // What NATS answers from 2.10 on. An older one would update the consumer unasked.
    const refusal = Object.assign(new NatsError('consumer already exists', '400'), { api_error: { err_code: 10148 } });
    const add = jest.spyOn(Object.getPrototypeOf(consumers), 'add').mockRejectedValueOnce(refusal);
    const handled = await slipsOf(bus).finally(() => add.mockRestore());
    expect((await consumers.info('FRAGUA_SLIPS', 'economy')).config).toMatchObject({
      ack_wait: nanos(10_000),
      max_ack_pending: 1000,
    });
    await eventually(() => expect(handled).toEqual(['early']));
  });

  it('lets a service set the limit of the events, which then outlasts a wipe', async () => {
    const server = await start();
    const limit = async () => (await (await managerOf(server, 'match')).streams.info('FRAGUA_EVENTS')).config.max_bytes;
    const bus = await busOf(server, 'economy');
    await slipsOf(bus);
    expect(await limit()).toBe(512 * MEGABYTE);
    await expect(bus.limitEvents(99_999_999)).rejects.toThrow(/NATS_EVENTS_MB: insufficient storage/);
    await bus.limitEvents(600);
    expect(await limit()).toBe(600 * MEGABYTE);
    await server.wipe();
    await server.restart();
    await eventually(async () => expect(await limit()).toBe(600 * MEGABYTE));
  });

  it('is found in a list whose other servers are down', async () => {
    const server = await start();
    const bus = await busOn(`nats://127.0.0.1:${await freePort()},${logins.natsUrl(server.url, 'economy')}`, 'economy');
    await expectDelivery(bus, await slipsOf(bus), 'slip');
  });
});

describeWithLocalServers('a NATS whose users have .creds files', () => {
  const base64 = (bytes) => Buffer.from(bytes).toString('base64url');
  function jwt(issuer, subject, nats) {
    const claims = { iss: issuer.getPublicKey(), sub: subject.getPublicKey(), nats: { ...nats, version: 2 } };
    const signed = [{ typ: 'JWT', alg: 'ed25519-nkey' }, claims].map((part) => base64(JSON.stringify(part))).join('.');
    return `${signed}.${base64(issuer.sign(Buffer.from(signed)))}`;
  }
  const block = (name, text) => `-----BEGIN ${name}-----\n${text}\n------END ${name}------\n`;

  it('lets in the bus that has one', async () => {
    const [operator, system, game, user] = [
      nkeys.createOperator(),
      nkeys.createAccount(),
      nkeys.createAccount(),
      nkeys.createUser(),
    ];
    const unlimited = { subs: -1, data: -1, payload: -1 };
    const limits = { ...unlimited, conn: -1, disk_storage: -1, streams: -1, consumer: -1 };
    const settings = `
      operator: ${jwt(operator, operator, { type: 'operator' })}
      system_account: ${system.getPublicKey()}
      resolver: MEMORY
      resolver_preload {
        ${system.getPublicKey()}: ${jwt(operator, system, { type: 'account' })}
        ${game.getPublicKey()}: ${jwt(operator, game, { type: 'account', limits })}
      }
    `;
    const server = await start({ configFile: write('nats.conf', settings) });
    const creds =
      block('NATS USER JWT', jwt(game, user, { type: 'user', ...unlimited })) +
      block('USER NKEY SEED', Buffer.from(user.getSeed()));

    await expect(busOn(server.url, 'economy')).rejects.toThrow('Authorization');
    const bus = await busOn(server.url, 'economy', write('economy.creds', creds));
    await expectDelivery(bus, await slipsOf(bus), 'slip');
  });

  it('says what is wrong with the file', () => {
    const options = (file) => () => natsOptions('nats://unused', 'economy', file);
    expect(options(join(folder, 'none'))).toThrow(/NATS_CREDS names: ENOENT/);
    expect(options(write('notes', 'hello'))).toThrow(/NATS_CREDS names: it holds no JWT and key/);
  });
});
