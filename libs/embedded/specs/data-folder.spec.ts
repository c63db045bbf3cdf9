import {
  Disk,
  inspectBackup,
  KeptBackups,
  Lifetime,
  MemoryBus,
  openPglite,
  statements,
  systemClock,
} from '@fragua/runtime';
import { TestApi, TestClock } from '@fragua/testing/game';
import { eventually } from '@fragua/testing/store';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pino } from 'pino';
import { AutomaticBackups, DataFolder, fraguaAt, LAYOUT, startEmbedded } from '../src';

const home = mkdtempSync(join(tmpdir(), 'fragua-embedded-'));
const [PLENTY, LITTLE] = [1e12, 14e6];
const logged = [];
const log = pino({}, { write: (line) => void logged.push(JSON.parse(line)) });
const said = (message) => logged.filter(({ msg }) => msg === message);
const lifetime = new Lifetime();
let free = PLENTY;
const disk = new Disk(join(home, 'data'), log, () => free);
const [clock, kept] = [new TestClock(), new KeptBackups(disk.folder)];
const backups = new AutomaticBackups(disk, clock, log);
const fragua = jest.fn(fraguaAt(resolve('dist', 'cli.js')));
let database, embedded, api;

beforeAll(async () => {
  database = await openPglite(disk);
  lifetime.onEnd(() => database.destroy());
  await backups.beforeMigrating(database, LAYOUT);
  embedded = new DataFolder(database, disk, fragua);
  const game = await startEmbedded({ database, embedded, bus: new MemoryBus(), log, clock: systemClock }, lifetime);
  api = await TestApi.start(game.gateway);
  lifetime.onEnd(() => api.stop());
  await daily('ana');
});
afterEach(() => void ([free, logged.length] = [PLENTY, 0]));
afterAll(() => lifetime.end().finally(() => rmSync(home, { recursive: true })));

const daily = (user, sent) => api.post(`/v1/guilds/g/players/${user}/economy/daily`, {}, sent);
const wallet = (user) => api.get(`/v1/guilds/g/players/${user}/wallet`);
const scratch = () => readdirSync(join(disk.folder, 'pglite-scratch'));

it('audits a copy, while the game plays on', async () => {
  const run = fragua.getMockImplementation();
  fragua.mockImplementationOnce(async (...args) => {
    expect((await daily('bea')).status).toBe(200);
    return run(...args);
  });
  const [first, second] = [(await api.get('/v1/audit')).body, (await api.get('/v1/audit')).body];
  expect(first).toMatchObject({ ok: true, guilds: 1, problems: [] });
  expect(second.events).toBe(2 * first.events);
  expect(scratch()).toEqual([]);
});

it('sends the operator a whole backup, and keeps nothing of it', async () => {
  const response = await api.fetch('GET', '/v1/backup');
  expect([response.status, response.headers.get('content-type')]).toEqual([200, 'application/gzip']);
  writeFileSync(join(home, 'sent'), Buffer.from(await response.arrayBuffer()));
  const { events, migrations } = await inspectBackup(join(home, 'sent'), LAYOUT);
  expect(events).toBeGreaterThan(0);
  expect(Object.keys(migrations)).toEqual(Object.keys(LAYOUT));
  await eventually(() => expect(scratch()).toEqual([]));
  expect((await api.get('/v1/backup', { token: await api.token('g', { scope: 'admin' }) })).status).toBe(403);
});

it('refuses writes while the disk is short, says so once, and recovers by itself', async () => {
  const before = (await wallet('cid')).body;
  free = LITTLE;
  for (const refused of [
    await daily('cid'),
    await daily('cid', { key: 'k' }),
    await daily('a-newcomer'),
    await api.post('/v1/guilds/g/tokens', { scope: 'admin' }),
    await api.get('/v1/backup'),
    await api.get('/v1/audit'),
  ])
    expect(refused).toMatchObject({ status: 503, body: { code: 'unavailable' } });
  const chat = (text) => api.post('/v1/guilds/g/chat', { user: 'ana', text });
  for (const text of ['!daily', '!pagar <@a-stranger> 1'])
    expect((await chat(text)).body).toMatchObject({ code: 'unavailable' });
  expect((await chat('!saldo')).body).toMatchObject({ status: 'done' });
  expect((await wallet('cid')).body).toEqual(before);
  expect((await api.fetch('GET', '/health/ready')).status).toBe(503);
  expect(logged.filter(({ level }) => level >= 50)).toMatchObject([
    { msg: 'the disk is nearly full, so writes are refused', reason: expect.stringContaining('13 MB free') },
  ]);

  free = PLENTY;
  expect((await api.fetch('GET', '/health/ready')).status).toBe(200);
  expect((await daily('cid', { key: 'k' })).status).toBe(200);
});

it('backs up once a day, and short of disk warns and skips', async () => {
  free = 120e6;
  await backups.daily(embedded);
  expect(kept.names()).toEqual([]);
  expect(said('a backup was skipped')).toMatchObject([{ level: 40, reason: expect.stringContaining('114 MB free') }]);
  free = PLENTY;
  for (const hours of [0, 1, 23]) {
    clock.advance(hours * 3600);
    await backups.daily(embedded);
  }
  expect(kept.names()).toEqual(['2030-01-16T120000Z.backup', '2030-01-15T120000Z.backup']);
  expect((await inspectBackup(join(kept.path, kept.names()[0]), LAYOUT)).events).toBeGreaterThan(0);
});

it('looks a minute after the start, and then every hour', async () => {
  const looks = jest.spyOn(backups, 'daily').mockResolvedValue();
  jest.useFakeTimers();
  const stop = backups.schedule(embedded);
  const counts = [];
  for (const wait of [59_000, 1000, 3_600_000]) {
    await jest.advanceTimersByTimeAsync(wait);
    counts.push(looks.mock.calls.length);
  }
  stop();
  counts.push(jest.getTimerCount());
  jest.useRealTimers();
  looks.mockRestore();
  expect(counts).toEqual([0, 1, 2, 0]);
});

it('backs up before a migration, once however often it is tried, and not without one', async () => {
  const ofUpgrades = () => kept.names().filter((name) => name.includes('before-upgrade'));
  await backups.beforeMigrating(database, LAYOUT);
  expect(ofUpgrades()).toEqual([]);
  const later = { ...LAYOUT, match: { ...LAYOUT.match, '999-later': statements('select 1') } };
  for (let start = 0; start < 2; start++) {
    clock.advance(5);
    await backups.beforeMigrating(database, later);
  }
  expect(ofUpgrades()).toHaveLength(1);
  expect((await inspectBackup(join(kept.path, ofUpgrades()[0]), LAYOUT)).events).toBeGreaterThan(0);
});

it('ends the second process when the game stops', async () => {
  const run = fragua.getMockImplementation();
  let closed;
  fragua.mockImplementationOnce((...args) => {
    const running = run(...args);
    closed = embedded.close();
    return running;
  });
  expect(await api.get('/v1/audit')).toMatchObject({
    status: 503,
    body: { detail: expect.stringContaining('stopping') },
  });
  await closed;
  expect(scratch).toThrow('ENOENT');
});
