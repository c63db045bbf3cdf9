import { gatewayConfigSchema, openGateway, routeTable } from '@fragua/gateway';
import { createLog, Lifetime, MemoryBus, openPglite, readConfig, systemClock } from '@fragua/runtime';
import { TestApi } from '@fragua/testing/game';
import { context, propagation, trace } from '@opentelemetry/api';
import { core, tracing } from '@opentelemetry/sdk-node';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';

const PURCHASES = '/v1/guilds/g/players/ana/purchases';
const folder = mkdtempSync(join(tmpdir(), 'fragua-http-'));
const lifetime = new Lifetime();
const bus = new MemoryBus();
let gateway;
let api;

/** No service runs here: all of this is decided before one would be asked. */
beforeAll(async () => {
  mkdirSync(join(folder, 'web', 'assets'), { recursive: true });
  writeFileSync(join(folder, 'web', 'index.html'), '<h1>Fragua</h1>');
  writeFileSync(join(folder, 'web', 'assets', 'page.js'), 'start()');
  writeFileSync(join(folder, 'web', '.hidden'), 'no');
  writeFileSync(join(folder, 'outside.txt'), 'no');
  const database = await openPglite();
  lifetime.onEnd(() => database.destroy());
  gateway = await openGateway({ database, bus, log: createLog('test', 'silent'), clock: systemClock }, lifetime);
  api = await TestApi.start(gateway, {}, join(folder, 'web'));
});
afterAll(async () => {
  await api.stop();
  await lifetime.end();
  rmSync(folder, { recursive: true });
});

const verdict = ({ status, body }) => `${status} ${body.code}`;
const asJson = (body) => ({ body, headers: { 'content-type': 'application/json' } });

/** Sends bytes that `fetch` would tidy up or refuse. */
async function raw(request) {
  const socket = connect(Number(new URL(api.http.url).port), '127.0.0.1');
  socket.write(request);
  const [head, body] = (await text(socket)).split('\r\n\r\n');
  expect(head.toLowerCase()).toContain('content-type: application/problem+json');
  return { status: Number(head.split(' ')[1]), body: JSON.parse(body) };
}

describe('a bad request gets a problem that names the cause', () => {
  it.each([
    ['broken JSON', asJson('{"item": '), '400 invalid_json'],
    ['bytes that are not UTF-8', asJson(Buffer.from('{"item":"\xf1"}', 'latin1')), '400 invalid_json'],
    ['deep nesting', asJson('['.repeat(200_000)), '400 too_deep'],
    ['a large body', asJson(JSON.stringify({ item: 'a'.repeat(2_000_000) })), '413 too_large'],
    [
      'a form',
      { body: 'item=a', headers: { 'content-type': 'application/x-www-form-urlencoded' } },
      '415 unsupported_media_type',
    ],
    ['a broken content type', { body: '{}', headers: { 'content-type': ';;' } }, '415 unsupported_media_type'],
    ['compression', { json: {}, headers: { 'content-encoding': 'gzip' } }, '415 unsupported_media_type'],
    ['a list', { json: [] }, '422 invalid_input'],
    ['null', { json: null }, '422 invalid_input'],
    ['no body', {}, '422 invalid_input'],
    ['a field named __proto__', asJson('{"item":"a","__proto__":{"quantity":2}}'), '422 invalid_input'],
  ])('%s', async (_case, sent, expected) => expect(verdict(await api.send('POST', PURCHASES, sent))).toBe(expected));

  it('a misspelt field, in a body or a URL', async () => {
    const { body } = await api.post(PURCHASES, { item: 'a', quantiy: 5 });
    expect(body.details.faults).toEqual([{ path: 'quantiy', message: expect.stringContaining('quantity') }]);
    expect((await api.post(`${PURCHASES}?quantity=5`, { item: 'a' })).body.details.faults[0].path).toBe('quantity');
    expect((await api.get('/v1/guilds/g/economy/shop?limt=5')).body.details.faults[0].path).toBe('limt');
  });

  it('a body that names another player than the path', async () => {
    expect(verdict(await api.post('/v1/guilds/g/players/ana/grants', { player: 'bea', coins: 1 }))).toBe(
      '422 invalid_input',
    );
  });

  it.each(['a.b/players/ana', 'g/players/a%2Fb', `g/players/${'a'.repeat(200)}`])('the ids of %s', async (ids) => {
    expect(verdict(await api.get(`/v1/guilds/${ids}/wallet`))).toBe('422 invalid_input');
  });

  it.each(['1.5:x', '1e+21:x', '-3:x', '999999999'])('no failure for the odd cursor %s', async (cursor) => {
    for (const list of ['tokens', 'players'])
      expect((await api.get(`/v1/guilds/g/${list}?cursor=${encodeURIComponent(cursor)}`)).status).toBe(200);
  });

  it('a world past its own limit, also when it comes in chunks', async () => {
    const body = ' '.repeat(5 * 1024 * 1024 + 1);
    const head = `POST /v1/guilds/g/world HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${api.http.token}\r\nConnection: close`;
    const whole = await api.send('POST', '/v1/guilds/g/world', { body });
    const chunked = await raw(
      `${head}\r\nTransfer-Encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`,
    );
    for (const reply of [whole, chunked])
      expect(reply.body).toMatchObject({ code: 'too_large', details: { limit: body.length - 1 } });
  });

  it('a large attachment, unless an admin sends it', async () => {
    const message = { user: 'ana', text: '!nada', attachment: { name: 'a.json', content: 'a'.repeat(2_000_000) } };
    const token = await api.token('g', { scope: 'player', user: 'ana' });
    expect(verdict(await api.post('/v1/guilds/g/chat', message, { token }))).toBe('413 too_large');
    expect(verdict(await api.post('/v1/guilds/g/chat', message))).toBe('200 unknown_command');
  });

  it('an unknown route or method', async () => {
    expect(verdict(await api.get('/v1/nothing'))).toBe('404 not_found');
    expect(verdict(await api.post('/nothing', {}))).toBe('404 not_found');
    for (const method of ['GET', 'PUT']) {
      const reply = await api.send(method, PURCHASES);
      expect([verdict(reply), reply.headers.get('allow')]).toEqual(['405 method_not_allowed', 'POST']);
    }
  });

  it('what is not readable as HTTP', async () => {
    expect(verdict(await api.get('/v1/guilds/%zz/world'))).toBe('400 malformed_request');
    expect(verdict(await raw('hello\r\n\r\n'))).toBe('400 malformed_request');
    expect((await raw(`GET /${'a'.repeat(20_000)} HTTP/1.1\r\n\r\n`)).body.detail).toContain('too long');
  });
});

describe('a failure of the gateway', () => {
  const lost = Object.assign(new Error('connect ECONNREFUSED'), { code: 'ECONNREFUSED' });
  afterEach(() => jest.restoreAllMocks());

  it('is an outage when the database is away, and never shows its cause', async () => {
    jest.spyOn(gateway.people, 'lookUp').mockRejectedValueOnce(lost).mockRejectedValueOnce(new Error('secret'));
    expect(verdict(await api.get('/v1/guilds/g/players/ana/wallet'))).toBe('503 unavailable');
    const bug = await api.get('/v1/guilds/g/players/ana/wallet');
    expect(verdict(bug)).toBe('500 internal_error');
    expect(JSON.stringify(bug.body)).not.toContain('secret');
  });
});

describe('the page', () => {
  it('is served without a token, under a strict policy', async () => {
    const page = await api.fetch('GET', '/?from=discord', { token: null });
    expect(await page.text()).toBe('<h1>Fragua</h1>');
    const policy = page.headers.get('content-security-policy');
    expect(policy).toContain(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob: https:;",
    );
    expect(policy).not.toContain('unsafe');
    expect(page.headers.get('x-content-type-options')).toBe('nosniff');

    const script = await api.fetch('GET', '/assets/page.js', { token: null });
    expect([script.headers.get('content-type'), await script.text()]).toEqual([
      expect.stringContaining('javascript'),
      'start()',
    ]);
    const headers = { 'if-none-match': script.headers.get('etag'), 'cache-control': 'max-age=0' };
    expect((await api.fetch('GET', '/assets/page.js', { headers })).status).toBe(304);
  });

  it.each(['/../outside.txt', '/%2e%2e/outside.txt', '/assets/..%2f..%2foutside.txt', '/.hidden', '/assets', '/a%00'])(
    'has nothing at %s',
    async (path) =>
      expect(verdict(await raw(`GET ${path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n`))).toBe('404 not_found'),
  );
});

describe('the reference', () => {
  it('passes a standard validator', async () => {
    const file = join(folder, 'openapi.json');
    writeFileSync(file, await (await api.fetch('GET', '/openapi.json', { token: null })).text());
    const validator = join(process.cwd(), 'node_modules/@seriousme/openapi-schema-validator/bin/validate-api-cli.js');
    const { stdout } = await promisify(execFile)(process.execPath, [validator, file]);
    expect(JSON.parse(stdout)).toEqual({ valid: true });
  });

  it('has each route once', () => {
    const operations = Object.values(api.document.paths).flatMap(Object.values);
    const ids = operations.filter(({ security }) => !security).map(({ operationId }) => operationId);
    expect([...new Set(ids)].sort()).toEqual(
      routeTable()
        .map(({ id }) => id)
        .sort(),
    );
  });

  it('describes bodies as the routes take them', () => {
    const bodyOf = (path) => ['paths', path, 'post', 'requestBody', 'content', 'application/json', 'schema'];
    for (const { path, example, input, fromPath = {} } of routeTable().filter((route) => route.example)) {
      const inPath = Object.fromEntries(Object.keys(fromPath).map((field) => [field, 'a1']));
      api.validate(bodyOf(path), example);
      const whose = path.includes('{user}') ? { player: 'ana' } : {};
      expect([path, input.safeParse({ ...example, ...inPath, ...whose }).error]).toEqual([path, undefined]);
    }
    const grant = bodyOf('/v1/guilds/{guild}/players/{user}/grants');
    expect(() => api.validate(grant, { player: 'ana', coins: 1 })).toThrow('additional properties');
  });

  it('is browsed with files of this server alone', async () => {
    const page = await (await api.fetch('GET', '/docs', { token: null })).text();
    const files = [...page.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, file]) => file);
    expect(files).toHaveLength(3);
    for (const file of files) {
      const reply = await api.fetch('GET', `/${file}`, { token: null });
      expect([reply.status, (await reply.text()).length > 0]).toEqual([200, true]);
    }
  });
});

it("continues a caller's trace, in a span that holds no token or id", async () => {
  const spans = new tracing.InMemorySpanExporter();
  trace.setGlobalTracerProvider(
    new tracing.BasicTracerProvider({ spanProcessors: [new tracing.SimpleSpanProcessor(spans)] }),
  );
  propagation.setGlobalPropagator(new core.W3CTraceContextPropagator());
  try {
    const traceId = 'ab'.repeat(16);
    const headers = { traceparent: `00-${traceId}-${'cd'.repeat(8)}-01` };
    await api.get('/v1/guilds/g/players/zoe/completions?kind=cell&text=zoe', { headers });
    const [span] = spans.getFinishedSpans();
    expect([span.name, span.spanContext().traceId]).toEqual([
      'GET /v1/guilds/{guild}/players/{user}/completions',
      traceId,
    ]);
    expect(span.attributes).toEqual({
      'http.request.method': 'GET',
      'http.route': '/v1/guilds/{guild}/players/{user}/completions',
      'http.response.status_code': 200,
    });
  } finally {
    for (const part of [trace, propagation, context]) part.disable();
  }
});

describe('starting and stopping', () => {
  it("keeps a generated operator's token, which a configured one replaces", async () => {
    const again = await TestApi.start(gateway);
    const configured = await TestApi.start(gateway, { FRAGUA_API_TOKEN: 'mine' });
    const statuses = await Promise.all(
      [api.http.token, 'mine'].map(async (token) => (await configured.get('/v1/me', { token })).status),
    );
    await Promise.all([again.stop(), configured.stop()]);
    expect(again.http.token).toBe(api.http.token);
    expect(statuses).toEqual([401, 200]);
  });

  it('answers a request that is under way', async () => {
    const leaving = await TestApi.start(gateway);
    let stopped;
    const unsubscribe = bus.serve('economy', async () => {
      stopped = leaving.stop();
      await new Promise((resolve) => setTimeout(resolve, 100));
      return { status: 'done', data: { coins: 1, gems: 2 } };
    });
    expect((await leaving.get('/v1/guilds/g/players/ana/wallet')).body).toEqual({ coins: 1, gems: 2 });
    await Promise.all([stopped, unsubscribe()]);
  });

  it.each([
    ['PUBLIC_URL', 'juego.test'],
    ['PUBLIC_URL', 'https://juego.test/#a'],
    ['FRAGUA_PLAYER_RATE_LIMIT', 'many'],
  ])('names a wrong %s', (name, value) => {
    expect(() => readConfig(gatewayConfigSchema, { [name]: value })).toThrow(`${name} must be`);
  });
});
