import { NatsBus, natsOptions, openPostgres, subjects } from '@fragua/runtime';
import { startLocalCluster } from '@fragua/servers';
import { startDiscord } from '@fragua/testing/discord';
import { describeWithLocalServers } from '@fragua/testing/servers';
import { eventually, silentLog } from '@fragua/testing/store';
import { sql } from 'kysely';
import { connect } from 'nats';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { Api } from './api';
import { TOKEN } from './programs';
import { world } from './world';

describeWithLocalServers('a cluster whose NATS is wiped between a commit and its delivery', () => {
  let cluster;
  let discord;
  afterAll(() => Promise.all([cluster?.stop(), discord?.stop()]));

  it('still tells the player, on Discord and on the stream, and has its feed whole', async () => {
    discord = await startDiscord({ responseMs: 60_000, patienceMs: 90_000 });
    cluster = await startLocalCluster({ env: { ...discord.env, FRAGUA_API_TOKEN: TOKEN } });
    await discord.ready();
    const id = discord.newGuildId();
    const api = new Api(cluster.url, id);
    await api.post('/world', { ...world, settings: { ...world.settings, prefix: '?' } });
    const guild = discord.addGuild('Taberna', { id });
    const ana = guild.addMember('Ana');
    await api.post(`/players/${ana.id}/grants`, { items: { turba: 5, arcilla: 1 } });
    ana.say('?fundir arcilla');
    await discord.next();

    const stream = async (headers) => {
      const { body } = await fetch(`${cluster.url}/v1/guilds/${id}/notices`, {
        headers: { authorization: `Bearer ${TOKEN}`, ...headers },
      });
      const lines = createInterface({ input: Readable.fromWeb(body).on('error', () => undefined) }).on(
        'error',
        () => undefined,
      );
      for await (const line of lines)
        if (line.startsWith(headers ? 'data: ' : 'id: ')) return line.replace(/^\w+: /, '');
      return undefined;
    };
    const lastId = await stream();
    await cluster.kill('gateway');

    // The job ends while no gateway runs. JetStream takes its event, so the outbox lets go of it.
    const nats = await connect(natsOptions(cluster.natsUrlOf('subscriber'), 'test'));
    const heard = [];
    const consumer = await nats.jetstream().consumers.get('FRAGUA_EVENTS');
    const hearing = await consumer.consume({ callback: (message) => heard.push(message.json()) });
    const database = await openPostgres(cluster.postgres.url, silentLog);
    const { player } = (await sql`select player from gateway.people where user_id = ${ana.id}`.execute(database))
      .rows[0];
    await sql`update crafting.outbox set due = 0`.execute(database);
    await eventually(async () => {
      expect(heard.find(({ type }) => type === 'job_finished')?.data.player).toBe(player);
      expect((await sql`select id from crafting.outbox`.execute(database)).rows).toEqual([]);
    });
    await hearing.close();
    await Promise.all([nats.close(), database.destroy()]);
    await cluster.nats.wipe();
    await cluster.nats.restart();
    await cluster.restart('gateway');

    expect(await discord.next()).toMatchObject({ pings: [ana.id], text: expect.stringContaining('Ladrillo') });
    expect(JSON.parse(await stream({ 'last-event-id': lastId }))).toMatchObject({ type: 'job_finished', user: ana.id });
    const { rows } = await api.get('/events');
    const published = new Set(heard.filter((event) => event.guild === id).map((event) => event.id));
    expect(rows.map((row) => row.id).sort()).toEqual([...published].sort());
    expect(rows.map(({ data }) => data.changes)).toContainEqual([{ name: 'prefix', from: '!', to: '?' }]);
  });

  it("lets a service's login follow the public events, as a reaction does", async () => {
    // The service itself reads the same consumer, and would take the event.
    await cluster.kill('combat');
    const bus = await NatsBus.connect(cluster.natsUrlOf('combat'), 'combat', silentLog);
    const heard = [];
    const stop = await bus.consume(
      'fragua-combat',
      subjects.events,
      async (text) => void heard.push(JSON.parse(text).type),
    );
    await new Api(cluster.url, 'other').post('/players/bea/grants', { coins: 1 });
    await eventually(() => expect(heard).toContain('goods_granted')).finally(() => stop().then(() => bus.close()));
  });
});
