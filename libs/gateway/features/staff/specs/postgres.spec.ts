import { LAYOUT } from '@fragua/embedded';
import { openGateway } from '@fragua/gateway';
import { StaffLog } from '@fragua/gateway/core';
import { backUp, Lifetime, openPostgres, restore } from '@fragua/runtime';
import { dump, TestApi, TestGame } from '@fragua/testing/game';
import { describeWithServers, startPostgres } from '@fragua/testing/servers';
import { silentLog } from '@fragua/testing/store';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

// PGlite has one connection, so only here do two transactions really overlap.
describeWithServers('two gateways on Postgres', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fragua-staff-'));
  const game = new TestGame();
  const lifetime = new Lifetime();
  const apis = [];
  let server;
  const gatewayOn = (database) => openGateway({ database, bus: game.bus, log: game.log, clock: game.clock }, lifetime);

  beforeAll(async () => {
    server = await startPostgres();
    await game.start(await openPostgres(await server.freshDatabase(), silentLog));
    for (const gateway of [game.gateway, await gatewayOn(game.database)]) apis.push(await TestApi.start(gateway));
  });
  afterAll(async () => {
    for (const api of apis) await api.stop();
    await lifetime.end();
    await game.stop();
    await server?.stop();
    rmSync(folder, { recursive: true });
  });

  it('hold a granting token to its limit under simultaneous requests and their repeats, and log each grant once', async () => {
    const guild = await game.guild();
    const G = `/v1/guilds/${guild.id}`;
    const token = await apis[0].token(guild.id, { scope: 'grant', dailyLimit: { coins: 100 } });
    const sent = Array.from({ length: 30 }, (_, n) =>
      apis.map((api) => api.post(`${G}/players/u${n % 3}/grants`, { coins: 10 }, { token, key: `k${n}` })),
    );
    const codes = (await Promise.all(sent.flat())).map(({ body }) => body.code ?? 'done');
    expect(['done', 'grant_limit'].map((code) => codes.filter((each) => each === code).length)).toEqual([20, 40]);
    const wallets = await Promise.all([0, 1, 2].map((n) => apis[1].get(`${G}/players/u${n}/wallet`)));
    expect(wallets.reduce((sum, { body }) => sum + body.coins, 0)).toBe(100);
    const { rows } = (await apis[1].get(`${G}/staff-log`)).body;
    expect(rows.map(({ act, confirmed }) => confirmed && act)).toEqual([
      ...Array(10).fill('economy.grant'),
      'token_made',
    ]);
    expect(game.faults).toEqual([]);
  });

  it('restore the log and the tokens from a backup, and go on after the last entry', async () => {
    const guild = await game.guild();
    await apis[0].token(guild.id, { scope: 'admin', rights: ['money'] });
    await (await guild.admin()).say('otorgar @ana 5 motivo: ñ "🐉"');
    await game.settle();
    const file = join(folder, 'game.backup');
    await backUp(game.database, file, { schemas: Object.keys(LAYOUT), now: game.clock.now() });
    const other = await openPostgres(await server.freshDatabase(), silentLog);
    try {
      await restore(other, file, LAYOUT);
      const [copy, original] = [await dump(other), await dump(game.database)];
      for (const table of ['staff_log', 'tokens', 'granted_days'])
        expect(copy[`gateway.${table}`]).toEqual(original[`gateway.${table}`]);
      const log = (await gatewayOn(other)).get(StaffLog);
      await log.record(other, { guild: guild.id, actor: { role: 'service' } }, { act: 'later', details: {} });
      expect((await log.read(guild.id, {}, { limit: 2 })).rows).toMatchObject([{ act: 'later' }, { reason: 'ñ "🐉"' }]);
    } finally {
      await other.destroy();
    }
  });
});
