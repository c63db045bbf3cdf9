import { PUBLIC_EVENTS } from '@fragua/contracts';
import { NatsBus, subjects } from '@fragua/runtime';
import { TestApi, tourWorld, useGame } from '@fragua/testing/game';
import { describeWithServers, startNats } from '@fragua/testing/servers';
import { Ajv2020 } from 'ajv/dist/2020';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { MAX_STREAMS_PER_TOKEN } from '../src/notice-streams';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

const world = {
  items: [
    { key: 'mena', name: 'Mena', type: 'material' },
    { key: 'barra', name: 'Barra', type: 'material', metadata: { recipe: { mena: 1 }, crafting_time: 30 } },
  ],
  offers: [{ itemKey: 'mena', price: { coins: 1 } }],
};

async function finishJob(guild, user) {
  const player = await guild.player(user, { items: { mena: 1 } });
  expect((await player.say('!craftear barra')).status).toBe('done');
  await game.advance(60);
}

const linesOf = (input) => createInterface({ input })[Symbol.asyncIterator]();

/** `next` gives the next notice, or nothing once the stream has ended. */
async function listen(guild, { query = '', server = api, token, after } = {}) {
  const headers = after ? { 'last-event-id': after } : {};
  const response = await server.fetch('GET', `/v1/guilds/${guild.id}/notices${query}`, { token, headers });
  expect(response.headers.get('content-type')).toContain('text/event-stream');
  const body = Readable.fromWeb(response.body).on('error', () => undefined);
  const lines = linesOf(body);
  return {
    close: () => body.destroy(),
    lastId: undefined,
    async opened() {
      await lines.next();
      return (await lines.next()).value.slice('id: '.length);
    },
    async next() {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        if (line.value.startsWith('id: ')) this.lastId = line.value.slice('id: '.length);
        if (!line.value.startsWith('data: ')) continue;
        const notice = JSON.parse(line.value.slice('data: '.length));
        api.validate(['components', 'schemas', 'Notice'], notice);
        return notice;
      }
      return undefined;
    },
  };
}

describe('the stream of notices', () => {
  it("tells of its guild's alone, and a player of their own alone", async () => {
    const [guild, other] = [await game.guild(world), await game.guild(world)];
    const token = await api.token(guild.id, { scope: 'player', user: 'bea' });
    const all = await listen(guild, { token: await api.token(guild.id, { scope: 'read' }) });
    const streams = [await listen(guild, { token }), await listen(guild, { query: '?user=bea' })];
    await finishJob(other, 'cy');
    await finishJob(guild, 'ana');
    await finishJob(guild, 'bea');

    expect(await all.next()).toMatchObject({
      type: 'job_finished',
      user: 'ana',
      view: { text: expect.stringContaining('Barra') },
    });
    for (const stream of [all, ...streams]) expect((await stream.next()).user).toBe('bea');
    expect((await api.get(`/v1/guilds/${guild.id}/notices?user=ana`, { token })).status).toBe(403);
  });

  it("tells everyone of a raid's start and end", async () => {
    const guild = await game.guild({
      mobs: [{ key: 'ogro', name: 'Ogro', tier: 1, base: { hp: 9, attack: 0 } }],
      raids: [{ key: 'asedio', name: 'Asedio', mob: 'ogro', hp: 1 }],
    });
    const token = await api.token(guild.id, { scope: 'player', user: 'bea' });
    const streams = { '': await listen(guild), bea: await listen(guild, { token }) };
    await (await guild.admin()).say('!incursion iniciar asedio');
    await (await guild.player('ana')).say('!incursion atacar');
    for (const [user, stream] of Object.entries(streams)) {
      expect(await stream.next()).toMatchObject({ type: 'raid_started', everyone: true, user });
      expect(await stream.next()).toMatchObject({ type: 'raid_ended', view: { text: expect.stringContaining('ana') } });
      stream.close();
    }
  });

  it('ends when its token is revoked or has expired, and others go on', async () => {
    const guild = await game.guild(world);
    const { id, token } = (await api.post(`/v1/guilds/${guild.id}/tokens`, { scope: 'read' })).body;
    const revoked = await listen(guild, { token });
    const expired = await listen(guild, { token: await api.token(guild.id, { scope: 'read', expiresIn: 5 }) });
    const kept = await listen(guild);
    await api.send('DELETE', `/v1/guilds/${guild.id}/tokens/${id}`);
    expect(await revoked.next()).toBeUndefined();
    await finishJob(guild, 'ana');
    expect(await expired.next()).toBeUndefined();
    expect((await kept.next()).user).toBe('ana');
  });

  it('starts now, and with Last-Event-ID goes on where it stopped, also on another server', async () => {
    const guild = await game.guild(world);
    await finishJob(guild, 'earlier');
    const first = await listen(guild);
    const beforeAny = await first.opened();
    await finishJob(guild, 'ana');
    expect((await first.next()).user).toBe('ana');
    first.close();
    await finishJob(guild, 'bea');

    const server = await TestApi.start(game.gateway);
    const [resumed, whole] = [
      await listen(guild, { server, after: first.lastId }),
      await listen(guild, { server, after: beforeAny }),
    ];
    await finishJob(guild, 'cy');
    expect([(await resumed.next()).user, (await resumed.next()).user]).toEqual(['bea', 'cy']);
    expect([await whole.next(), await whole.next(), await whole.next()].map(({ user }) => user)).toEqual([
      'ana',
      'bea',
      'cy',
    ]);
    await server.stop();
  });

  it('resumes between two notices of one event', async () => {
    const guild = await game.guild({ ...world, decks: tourWorld.decks });
    const [ana, bea] = [await guild.player('ana'), await guild.player('bea')];
    await ana.say('duel @bea');
    await bea.say('accept');
    const first = await listen(guild);
    await game.advance(301);
    const one = await first.next();
    const resumed = await listen(guild, { after: first.lastId });
    const other = await first.next();
    expect([one.user, other.user].sort()).toEqual(['ana', 'bea']);
    expect((await resumed.next()).id).toBe(other.id);
    await ana.say('surrender');
  });

  it('brings a notice whose event the bus lost, and takes an id of an earlier version for now', async () => {
    const guild = await game.guild(world);
    const stream = await listen(guild, { after: 'k3v0m1x7q2r9s4t8w5y6.p-k3v0m1x7q2r9s4t8w5y6' });
    const losing = jest.spyOn(game.bus, 'signal').mockReturnValue();
    await finishJob(guild, 'ana');
    losing.mockRestore();
    expect((await stream.next()).user).toBe('ana');
  });

  it('takes an id from beyond the end of the log for now', async () => {
    const guild = await game.guild(world);
    const first = await listen(guild);
    const stream = await listen(guild, { after: (await first.opened()).replace(/-\d+/g, '-900') });
    await finishJob(guild, 'ana');
    expect((await stream.next()).user).toBe('ana');
  });

  it('ends on shutdown', async () => {
    const server = await TestApi.start(game.gateway);
    const stream = await listen(await game.guild(), { server });
    await server.stop();
    expect(await stream.next()).toBeUndefined();
  });

  it('is open only so many times for one token', async () => {
    const guild = await game.guild();
    const token = await api.token(guild.id, { scope: 'read' });
    const open = [];
    while (open.length < MAX_STREAMS_PER_TOKEN) open.push(await listen(guild, { token }));
    const path = `/v1/guilds/${guild.id}/notices`;
    const refused = await api.get(path, { token });
    expect([refused.status, refused.body.code, refused.headers.has('retry-after')]).toEqual([
      429,
      'too_many_streams',
      true,
    ]);

    open[0].close();
    let status = 429;
    for (let tries = 0; status === 429 && tries < 1000; tries++)
      status = (await api.fetch('GET', path, { token })).status;
    expect(status).toBe(200);
  });
});

it('serves a schema for each public event, which the real events fit', async () => {
  const guild = await game.guild(world);
  await (await guild.player('ana', { coins: 5 })).say('!comprar mena');
  await finishJob(guild, 'ana');

  const { events } = (await api.get('/schemas/events', { token: null })).body;
  expect(events).toHaveLength(PUBLIC_EVENTS.length);
  const ajv = new Ajv2020({ validateFormats: false, strictTuples: false, allowUnionTypes: true });
  for (const { type, schema } of events) ajv.addSchema((await api.get(schema, { token: null })).body, type);
  for (const type of ['purchase_made', 'job_finished']) {
    const [event] = await guild.events(type);
    expect(ajv.validate(type, event)).toBe(true);
    expect(ajv.validate(type, { ...event, data: { ...event.data, added: 'later' } })).toBe(true);
    expect(ajv.validate(type, { ...event, data: {} })).toBe(false);
  }
  expect((await api.get('/schemas/events/purchase_made.v9.json')).status).toBe(404);
});

describeWithServers('the example subscriber', () => {
  it('prints each purchase once, and goes on where it stopped', async () => {
    const nats = await startNats();
    const bus = await NatsBus.connect(nats.url, 'test', game.log);
    const children = [];
    const subscribe = () => {
      const child = spawn(process.execPath, ['examples/subscriber.mjs'], { env: { NATS_URL: nats.url } });
      children.push(child);
      return { child, lines: linesOf(child.stdout) };
    };
    try {
      const guild = await game.guild(world);
      const ana = await guild.player('ana', { coins: 10 });
      for (const quantity of [1, 2, 3]) await ana.say(`!comprar mena ${quantity}`);
      const [one, two, three] = await guild.events('purchase_made');
      const publish = (event) => bus.publish(subjects.event(event), JSON.stringify(event));
      const told = (quantity) => `${guild.id}: ${ana.id} bought ${quantity} x mena`;

      const first = subscribe();
      await once(first.child.stderr, 'data');
      for (const event of [one, one, two]) await publish(event);
      expect([(await first.lines.next()).value, (await first.lines.next()).value]).toEqual([told(1), told(2)]);
      first.child.kill('SIGTERM');
      expect(await once(first.child, 'exit')).toEqual([0, null]);

      await publish(three);
      expect((await subscribe().lines.next()).value).toBe(told(3));
    } finally {
      for (const child of children) child.kill('SIGKILL');
      await bus.close();
      await nats.stop();
    }
  });
});
