import { audit } from '@fragua/audit';
import { progress } from '@fragua/contracts';
import { LAYOUT } from '@fragua/embedded';
import { StaffLog } from '@fragua/gateway/core';
import { backUp, openPostgres, restore } from '@fragua/runtime';
import { dump, TestApi, TestGame, TestGuild } from '@fragua/testing/game';
import { describeWithServers, startPostgres } from '@fragua/testing/servers';
import { eventually, silentLog } from '@fragua/testing/store';
import { sql } from 'kysely';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Auditor } from '../src/auditor';

describeWithServers('GET /v1/backup and /v1/audit on Postgres', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fragua-route-'));
  const game = new TestGame();
  let server, api, url;
  const keep = (text) => sql`insert into economy.unreadable values (0, ${text}, '{}')`.execute(game.database);

  beforeAll(async () => {
    server = await startPostgres();
    url = await server.freshDatabase();
    await game.start(await openPostgres(url, silentLog));
    await (await game.guild()).player('ana', { coins: 42 });
    api = await TestApi.start(game.gateway);
  });
  afterAll(async () => {
    await api?.stop();
    await game.stop();
    await server?.stop();
    rmSync(folder, { recursive: true });
  });

  it('sends what "fragua backup" writes, and a large row comes back whole', async () => {
    await keep('ñ🐉"\n\\'.repeat(200_000));
    await game.advance(0);
    const [sent, written] = [join(folder, 'sent'), join(folder, 'written')];
    writeFileSync(sent, Buffer.from(await (await api.fetch('GET', '/v1/backup')).arrayBuffer()));
    await backUp(game.database, written, { schemas: Object.keys(LAYOUT), now: game.clock.now() });
    expect(gunzipSync(readFileSync(sent)).equals(gunzipSync(readFileSync(written)))).toBe(true);

    const other = await openPostgres(await server.freshDatabase(), silentLog);
    await restore(other, sent, LAYOUT);
    const [copy, original] = [await dump(other).finally(() => other.destroy()), await dump(game.database)];
    for (const table of ['economy.unreadable', 'economy.events']) expect(copy[table]).toEqual(original[table]);
  });

  it('brings back a block, a running season and the staff log, and they go on', async () => {
    const guild = await game.guild({ settings: { dailyCoins: 50 } });
    const [admin, ana, bea] = [await guild.admin(), await guild.player('ana'), await guild.player('bea')];
    const prizes = [{ board: 'coins', place: 1, rewards: { gems: 3 } }];
    await admin.get(progress.startSeason, { name: 'Thaw', resets: ['money'], prizes, reason: 'spring' });
    for (const player of [ana, bea]) await player.say('!daily');
    await admin.say('!block @bea alts');
    await game.advance(0);
    const file = join(folder, 'community');
    await backUp(game.database, file, { schemas: Object.keys(LAYOUT), now: game.clock.now() });

    const [copy, database] = [new TestGame(), await openPostgres(await server.freshDatabase(), silentLog)];
    await restore(database, file, LAYOUT);
    await copy.start(database);
    try {
      const there = new TestGuild(copy, guild.id);
      const [staff, winner, cheat] = [await there.admin(), await there.player('ana'), await there.player('bea')];
      expect(await cheat.say('!daily')).toMatchObject({ code: 'blocked', data: { reason: 'alts' } });
      await staff.get(progress.endSeason, { reason: 'done' });
      await eventually(async () => {
        await copy.advance(10);
        expect((await staff.get(progress.season, {})).status).toBe('ended');
      });
      expect([await winner.wallet(), await cheat.wallet()]).toMatchObject([
        { coins: 0, gems: 3 },
        { coins: 0, gems: 0 },
      ]);
      const { rows } = await copy.gateway.get(StaffLog).read(guild.id, {}, { limit: 10 });
      expect(rows.map(({ act, reason }) => [act, reason])).toEqual([
        ['progress.endSeason', 'done'],
        ['player_blocked', 'alts'],
        ['progress.startSeason', 'spring'],
      ]);
      expect([(await copy.audit()).problems, copy.faults]).toEqual([[], []]);
    } finally {
      await copy.stop();
    }
  });

  it('reads only as fast as its reader, and ends its snapshot when the reader leaves', async () => {
    for (let row = 0; row < 40; row++) await keep(randomBytes(750_000).toString('base64'));
    const snapshots = async () =>
      (await sql`select 1 from pg_stat_activity where state = 'idle in transaction'`.execute(game.database)).rows;
    const response = await api.fetch('GET', '/v1/backup');
    await eventually(async () => expect(await snapshots()).toHaveLength(1));
    await response.body.cancel();
    await eventually(async () => {
      const { rows } = await sql`
        select 1 from pg_stat_activity
        where backend_type = 'client backend' and xact_start is not null and pid <> pg_backend_pid()`.execute(
        game.database,
      );
      expect(rows).toEqual([]);
    });
  });

  const auditWith = async (config) => {
    const other = await TestApi.start(game.gateway, config);
    return other.get('/v1/audit').finally(() => other.stop());
  };

  it('audits in a thread', async () => {
    const run = jest.spyOn(game.gateway.get(Auditor), 'run');
    const { body } = await auditWith({ DATABASE_URL: url });
    expect(body).toMatchObject({ ...(await audit(game.database)), ok: true, guilds: 2 });
    expect(run).toHaveBeenCalledTimes(1);
  });

  it('names the setting when the audit finds no game or no database', async () => {
    expect(await auditWith({ AUDIT_DATABASE_URL: await server.freshDatabase() })).toMatchObject({
      status: 503,
      body: { detail: expect.stringMatching(/has no events of economy.*AUDIT_DATABASE_URL/) },
    });
    const missing = Object.assign(new URL(url), { pathname: '/missing' }).href;
    expect((await auditWith({ AUDIT_DATABASE_URL: missing })).body.detail).toMatch(/that AUDIT_DATABASE_URL names/);
    expect((await auditWith({ DATABASE_URL: missing })).body.detail).toMatch(/that DATABASE_URL names/);
  });

  it('says why when it cannot read the whole game', async () => {
    const elsewhere = await TestApi.start(game.gateway, { AUDIT_DATABASE_URL: await server.freshDatabase() });
    expect(await elsewhere.get('/v1/backup').finally(() => elsewhere.stop())).toMatchObject({
      status: 503,
      body: { detail: expect.stringMatching(/holds no Fragua store.*AUDIT_DATABASE_URL/) },
    });
  });
});
