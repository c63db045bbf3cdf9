import { SERVICES } from '@fragua/kernel';
import { Logins, startLocalCluster, startLocalPostgres } from '@fragua/servers';
import { startDiscord } from '@fragua/testing/discord';
import { describeWithLocalServers } from '@fragua/testing/servers';
import { eventually } from '@fragua/testing/store';
import { readFileSync } from 'node:fs';
import { Api } from './api';
import { describeWith, firstWorking } from './infra-tools';
import { Program, temporaryFolder, TOKEN } from './programs';
import { dashboardQueries, startPrometheus } from './prometheus';
import { startReceiver } from './telemetry-receiver';
import { world } from './world';

const METRICS_TOKEN = 'metrics-token-of-the-tests';

describeWithLocalServers('a watched cluster whose inventory has a database of its own', () => {
  let receiver, discord, own, cluster, guild, ana, luis, api;
  const logged = [];

  beforeAll(async () => {
    [receiver, discord, own] = await Promise.all([
      startReceiver(),
      startDiscord({ responseMs: 60_000 }),
      startLocalPostgres(),
    ]);
    const logins = new Logins(own.url);
    await logins.createRoles();
    cluster = await startLocalCluster({
      env: {
        ...discord.env,
        NODE_ENV: 'production',
        LOG_LEVEL: 'debug',
        FRAGUA_API_TOKEN: TOKEN,
        FRAGUA_METRICS_TOKEN: METRICS_TOKEN,
        OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url,
        OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
        OTEL_BSP_SCHEDULE_DELAY: '200',
        OTEL_METRIC_EXPORT_INTERVAL: '5000',
      },
      envOf: { inventory: { DATABASE_URL: logins.databaseUrl('inventory') } },
      onOutput: ({ text }) => logged.push(text),
    });
    await discord.ready();
    const id = discord.newGuildId();
    api = new Api(cluster.url, id);
    await api.post('/world', {
      ...world,
      settings: { ...world.settings, duelStakes: true },
      offers: [...world.offers, { itemKey: 'junco', price: { gems: 1 } }],
    });
    guild = discord.addGuild('Taberna', { id });
    [ana, luis] = [guild.addMember('Anacleta'), guild.addMember('Luisote')];
    for (const { id } of [ana, luis]) await api.post(`/players/${id}/grants`, { coins: 1000 });
  });
  afterAll(async () => {
    await cluster?.stop();
    receiver?.stop();
    await Promise.all([own?.stop(), discord?.stop()]);
  });

  const scrape = (name, token = METRICS_TOKEN) =>
    fetch(`${cluster.urlOf(name)}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  const scrapeAll = async () =>
    (await Promise.all(cluster.names.map(async (name) => (await scrape(name)).text()))).join('\n');
  const sumOf = (text, series) =>
    text
      .split('\n')
      .filter((line) => line.startsWith(series))
      .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  async function play(member, text) {
    const { status, code } = await api.say(member.id, text);
    expect({ text, status, code }).toEqual({ text, status: 'done' });
  }

  /** The trace of a purchase that began in this span, once every part of it has arrived. */
  const purchaseFrom = (root) =>
    eventually(() => {
      const buys = receiver.spans.filter(({ name }) => name === 'economy.buy').map(({ traceId }) => traceId);
      const { traceId } = receiver.spans.find((span) => span.name === root && buys.includes(span.traceId));
      const spans = receiver.spans.filter((span) => span.traceId === traceId);
      const byId = new Map(spans.map((span) => [span.spanId, span]));
      const path = (span) => (span.parentSpanId ? [...path(byId.get(span.parentSpanId)), span.name] : [span.name]);
      expect(new Set(spans.map((span) => path(span)[0]))).toEqual(new Set([root]));
      expect(path(spans.find(({ name }) => name === 'economy.purchase.stop')).slice(-3)).toEqual([
        'economy.buy',
        'inventory.purchase.stop',
        'economy.purchase.stop',
      ]);
      expect(spans.filter(({ name }) => name.startsWith('pg.query')).map(({ service }) => service)).toEqual(
        expect.arrayContaining(['fragua-economy', 'fragua-inventory']),
      );
      return { traceId, spans };
    });

  it('follows a purchase over HTTP in one trace, whose id is in the log', async () => {
    await api.post(`/players/${ana.id}/purchases`, { item: 'turba', quantity: 9 });
    const { traceId, spans } = await purchaseFrom('POST /v1/guilds/{guild}/players/{user}/purchases');
    expect(spans.find(({ parentSpanId }) => !parentSpanId).service).toBe('fragua-gateway');
    expect(logged.filter((line) => line.includes(traceId)).map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ app: 'economy', task: 'economy.buy', trace_id: traceId }),
    );
  });

  it('follows one from Discord to its reply', async () => {
    ana.slash('comprar', { objeto: 'arcilla' });
    const { spans } = await purchaseFrom('discord.command');
    expect(spans.map(({ name }) => name)).toEqual(expect.arrayContaining(['gateway.chat', 'discord.interactions']));
  });

  it("links a timer's span to the command that set it", async () => {
    await play(ana, '!fundir arcilla 1');
    await eventually(() => {
      const timer = receiver.spans.find(({ name }) => name === 'crafting.job_due');
      const [link] = timer.links;
      expect(link.traceId).not.toBe(timer.traceId);
      expect(receiver.spans.filter(({ traceId }) => traceId === link.traceId).map(({ name }) => name)).toContain(
        'crafting.smelt',
      );
    });
  });

  it('counts as created, less destroyed, the coins that players hold, and none for a payment or a pot', async () => {
    await play(ana, '!daily');
    await play(ana, `!pay @${luis.id} 30`);
    await play(ana, `!duel @${luis.id} 50`);
    await play(luis, '!accept');
    await play(luis, '!surrender');
    await eventually(async () => {
      const text = await scrapeAll();
      const coins = (way, source = '') => sumOf(text, `fragua_currency_${way}_total{currency="coins"${source}`);
      const wallets = await Promise.all([ana, luis].map(({ id }) => api.get(`/players/${id}/wallet`)));
      expect([coins('created', ',source="daily"'), coins('created'), coins('destroyed')]).toEqual([100, 2100, 23]);
      expect(wallets[0].coins + wallets[1].coins).toBe(2100 - 23);
    });
  });

  it('sends the metrics by OTLP too', () =>
    eventually(() => {
      const sent = receiver.bodies['/v1/metrics'].join();
      for (const name of ['fragua.commands', 'fragua.currency.created', 'fragua.outbox.lag.seconds'])
        expect(sent.includes(`"${name}"`)).toBe(true);
    }));

  it("opens the gateway's metrics to two tokens, of which Prometheus's opens nothing else", async () => {
    const statuses = [METRICS_TOKEN, TOKEN, 'guess', ''].map(async (token) => (await scrape('gateway', token)).status);
    expect(await Promise.all(statuses)).toEqual([200, 200, 401, 401]);
    const audit = await fetch(`${cluster.url}/v1/audit`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
    expect(audit.status).toBe(401);
  });

  describeWith('prometheus', firstWorking(['prometheus', '--version']) !== undefined, 'scraped by Prometheus', () => {
    let prometheus;
    beforeAll(async () => (prometheus = await startPrometheus(cluster, METRICS_TOKEN)));
    afterAll(() => prometheus?.stop());

    it('has data for every query of the dashboards, and no alert', async () => {
      await eventually(async () => expect(await prometheus.query('fragua:replicas_ready')).toHaveLength(7));
      await api.post(`/players/${luis.id}/grants`, { coins: 5, gems: 5 });
      await play(luis, '!comprar junco');
      await play(luis, '!comprar turba');
      await api.say(luis.id, '!comprar porra 900');
      discord.failNext(429, { route: /^POST/ });
      luis.slash('perfil');
      // A call to a service that is away, and one whose database is: the two kinds of failure that are charted.
      await own.kill();
      await cluster.kill('match', 'SIGTERM');
      for (const round of [1, 2]) {
        for (const text of ['!inventario', '!mazos'])
          expect(await api.say(luis.id, text)).toMatchObject({ code: 'unavailable' });
        await eventually(async () =>
          expect((await prometheus.query('fragua_unanswered_total{service="match"}'))[0].value).toBeGreaterThanOrEqual(
            round,
          ),
        );
      }
      await Promise.all([own.restart(), cluster.restart('match')]);

      const queries = dashboardQueries();
      expect(queries.length).toBeGreaterThan(30);
      await eventually(async () => {
        const hasData = async (query) => (await prometheus.query(query)).some(({ value }) => Number.isFinite(value));
        const found = await Promise.all(queries.map(hasData));
        expect(queries.filter((_, place) => !found[place])).toEqual([]);
        expect(await prometheus.query('ALERTS{alertname="ServiceDown"}')).toEqual([]);
      }, 90_000);
      const [limited] = await prometheus.query('fragua_discord_rate_limits_total{kind="rejected"}');
      expect(limited).toMatchObject({ value: 1, labels: { app: 'gateway' } });

      const watched = new Set(readFileSync('infra/prometheus/alerts.yml', 'utf8').match(/\bfragua_\w+/g));
      for (const name of watched) expect([name, await prometheus.query(name)]).not.toEqual([name, []]);
    });
  });

  it('refuses to audit or back up half of the game', async () => {
    await expect(api.audit()).rejects.toThrow(/503 .*no events of inventory.*must be in one database/);
    const folder = temporaryFolder();
    for (const args of [['audit'], ['backup', 'game.backup']]) {
      const program = new Program('cli', args, folder.path, { DATABASE_URL: cluster.databaseUrlOf('audit') });
      expect(await program.exited).toBe(1);
      expect(program.stderr).toMatch(/of inventory; .* must be in one database/);
    }
    folder.remove();
  });

  it('has put no token, Discord id, name or card in a span, a metric or a log', async () => {
    const scraped = await scrapeAll();
    await cluster.stop();
    const passwords = SERVICES.map((name) => new URL(cluster.databaseUrlOf(name)).password);
    const secrets = [
      TOKEN,
      METRICS_TOKEN,
      discord.token,
      ...passwords,
      guild.id,
      ana.id,
      luis.id,
      'Anacleta',
      'Recluta',
    ];
    const told = { scraped, logs: logged.join('\n'), otlp: Object.values(receiver.bodies).flat().join() };
    for (const [place, text] of Object.entries(told))
      expect([place, secrets.filter((secret) => text.includes(secret))]).toEqual([place, []]);
  });
});
