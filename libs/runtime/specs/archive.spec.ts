import { audit } from '@fragua/audit';
import { crafting, economy, match } from '@fragua/contracts';
import { ALL_SERVICES, LAYOUT } from '@fragua/embedded';
import { Logins } from '@fragua/servers';
import { dump, takeTour, TestGame, TestGuild, tourWorld } from '@fragua/testing/game';
import { describeWithServers, startPostgres } from '@fragua/testing/servers';
import { eventually, silentLog } from '@fragua/testing/store';
import { sql } from 'kysely';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { subjects } from '../src/bus/messages';
import { openPglite } from '../src/database/pglite';
import { openPostgres } from '../src/database/postgres';
import { backUp } from '../src/archive/backup';
import { rebuild } from '../src/archive/rebuild';
import { TableDraft } from '../src/archive/table-draft';
import { restore } from '../src/archive/restore';

describeWithServers('a whole game', () => {
  const folder = mkdtempSync(join(tmpdir(), 'fragua-archive-'));
  let server;
  let files = 0;
  let endings = [];
  beforeAll(async () => void (server = await startPostgres()));
  afterAll(async () => {
    await server?.stop();
    rmSync(folder, { recursive: true });
  });
  afterEach(async () => {
    for (const end of endings) await end();
    endings = [];
  });

  const postgres = async (url) => openPostgres(url ?? (await server.freshDatabase()), silentLog);
  const copyOf = async (database) => {
    const file = join(folder, `${++files}.backup`);
    await backUp(database, file, { schemas: Object.keys(LAYOUT), now: 0 });
    return file;
  };
  const restored = async (file, database) => {
    await restore(database, file, LAYOUT);
    return database;
  };
  const gameOn = async (database, now) => {
    const game = new TestGame();
    if (now) game.clock.set(new Date(now).toISOString());
    await game.start(database);
    endings.push(async () => {
      await game.heal();
      const report = await game.audit().finally(() => game.stop());
      expect({ ...report, faults: game.faults }).toMatchObject({ problems: [], openExchanges: 0, faults: [] });
    });
    return game;
  };
  const playersOf = async (game, id = 'quarry') => {
    const guild = new TestGuild(game, id);
    return [await guild.player('ana'), await guild.player('bea')];
  };
  const withoutEpoch = (tables) =>
    Object.entries(tables).map(([name, rows]) => [name, rows.filter((row) => !row.match(/^(epoch|log_floor) /))]);

  it('goes from embedded to Postgres and back, where its open exchange and its timers finish', async () => {
    const first = await gameOn(await openPglite());
    await takeTour(await first.guild(tourWorld, 'quarry'), ...(await playersOf(first)));
    const [before] = await playersOf(first);
    const [{ coins }, bag] = [await before.wallet(), await before.bag()];
    first.bus.deaf.add('inventory');
    expect((await before.say('buy tea 4')).status).toBe('pending');
    await first.advance(0);

    const middle = await restored(await copyOf(first.database), await postgres());
    const last = await restored(await copyOf(middle).finally(() => middle.destroy()), await openPglite());
    expect(withoutEpoch(await dump(last))).toEqual(withoutEpoch(await dump(first.database)));
    expect(await audit(last)).toMatchObject({ ok: true, openExchanges: 1 });

    const game = await gameOn(last, first.clock.now());
    const [ana] = await playersOf(game);
    const { turn } = await ana.get(match.duel, {});
    await game.advance(3600);
    expect(await ana.wallet()).toMatchObject({ coins: coins - 40 });
    expect(await ana.bag()).toMatchObject({ tea: bag.tea + 4, tin: bag.tin + 3 });
    expect((await ana.get(crafting.jobs, { player: ana.id })).rows).toEqual([]);
    expect((await ana.get(match.duel, {})).turn).toBe(turn + 1);
  });

  it('ignores a take that was sent before a restore and arrives after it, at every restore', async () => {
    let game = await gameOn(await postgres());
    await (await game.guild(tourWorld, 'quarry')).player('ana', { coins: 500, items: { peat: 3 } });
    for (let restores = 0; restores < 2; restores++) {
      const file = await copyOf(game.database);
      // The purchase is opened after the backup. Its take of peat stays in the broker.
      const held = [];
      const publish = jest.spyOn(game.bus, 'publish').mockImplementation(async (...sent) => void held.push(sent));
      game.bus.deaf.add('inventory');
      expect((await (await playersOf(game))[0].say('buy badge')).status).toBe('pending');
      publish.mockRestore();
      expect(held).toEqual([[subjects.slips('inventory'), expect.stringContaining('item:peat')]]);

      game = await gameOn(await restored(file, await postgres()));
      await game.bus.publish(...held[0]);
      await game.settle();
      const [ana] = await playersOf(game);
      expect([await ana.wallet(), await ana.bag()]).toEqual([{ coins: 500, gems: 0 }, { peat: 3 }]);
    }
    expect((await (await playersOf(game))[0].say('buy badge')).status).toBe('done');
  });

  /** Several players buy without a pause until the returned function is called, which tells how many sales were made. */
  async function rush(game) {
    const guild = await game.guild(tourWorld, 'quarry');
    let [sold, buying] = [0, true];
    const buyers = ['ana', 'bea', 'cid', 'dan'].map(async (user) => {
      const player = await guild.player(user, { coins: 100_000 });
      while (buying) if (await player.get(economy.buy, { item: 'tea' })) sold++;
    });
    const more = (by, from = sold) => eventually(() => expect(sold).toBeGreaterThanOrEqual(from + by));
    await more(20);
    const stop = async () => {
      buying = false;
      await Promise.all(buyers);
      await game.settle();
    };
    return { more, stop, sold: () => sold };
  }

  it('is copied at one moment while it runs', async () => {
    const game = await gameOn(await postgres());
    const buyers = await rush(game);
    const copies = [];
    for (let round = 0; round < 3; round++) {
      copies.push({ acknowledged: buyers.sold(), file: await copyOf(game.database) });
      await buyers.more(5);
    }
    await buyers.stop();
    for (const { acknowledged, file } of copies) {
      const database = await restored(file, await postgres());
      expect(await audit(database)).toMatchObject({ problems: [] });
      const copy = await gameOn(database);
      await copy.heal();
      const players = await Promise.all(
        ['ana', 'bea', 'cid', 'dan'].map((user) => new TestGuild(copy, 'quarry').player(user)),
      );
      let tea = 0;
      for (const player of players) {
        const own = (await player.bag()).tea ?? 0;
        expect(await player.wallet()).toMatchObject({ coins: 100_000 - 10 * own });
        tea += own;
      }
      expect(tea).toBeGreaterThanOrEqual(acknowledged);
    }
  });

  it('has its views and snapshots remade as they were, also while it runs', async () => {
    const game = await gameOn(await postgres());
    const { database } = game;
    await takeTour(await game.guild(tourWorld, 'quarry-2'), ...(await playersOf(game, 'quarry-2')));
    const views = async () => Object.entries(await dump(database)).filter(([name]) => name.endsWith('.views'));
    const toured = await views();
    const buyers = await rush(game);
    await buyers.more(100);
    for (let round = 0; round < 3; round++) await rebuild(database, ALL_SERVICES);
    await buyers.stop();
    const live = await views();
    expect(live.map(([name, rows]) => [name, rows.filter((row) => row.startsWith('quarry-2 '))])).toEqual(toured);
    const [ana] = await playersOf(game);
    const shop = await ana.get(economy.shop, {});

    await sql`update economy.views set rank = 0, data = '{}'`.execute(database);
    await sql`delete from match.views`.execute(database);
    await sql`insert into combat.views values ('gone', 'strongest', 'k', '', 1, '{}')`.execute(database);
    await sql`update economy.snapshots set state = 'garbage'`.execute(database);
    expect(await rebuild(database, ALL_SERVICES)).toMatchObject({ guilds: 3 });
    expect(await views()).toEqual(live);
    const snapshots = (await dump(database))['economy.snapshots'];
    expect(snapshots.length).toBeGreaterThan(0);
    expect(snapshots.join()).not.toContain('garbage');
    await game.restart();
    expect(await ana.get(economy.shop, {})).toEqual(shop);
  });

  it('plays on while a guild is replayed, and keeps the rows that it wrote meanwhile', async () => {
    const game = await gameOn(await postgres());
    const { database } = game;
    const ana = await (await game.guild(tourWorld, 'quarry')).player('ana', { coins: 500 });
    const bea = await (await game.guild(tourWorld, 'other')).player('bea', { coins: 500 });
    await sql`update economy.views set rank = 1 where guild = 'quarry'`.execute(database);

    // The rebuild is held once it has compared the guild's views, in the midst of its long transaction.
    const compare = TableDraft.prototype.compare;
    const held = jest.spyOn(TableDraft.prototype, 'compare').mockImplementation(async function (snapshot) {
      await compare.call(this, snapshot);
      for (const player of [bea, ana]) expect((await player.say('buy tea')).status).toBe('done');
    });
    const economyAlone = ALL_SERVICES.filter(({ name }) => name === 'economy');
    await rebuild(database, economyAlone).finally(() => {
      expect(held).toHaveBeenCalledTimes(4);
      held.mockRestore();
    });
    await game.settle();
    const live = await dump(database);
    await rebuild(database, economyAlone);
    expect((await dump(database))['economy.views']).toEqual(live['economy.views']);
    expect(await ana.wallet()).toMatchObject({ coins: 460 });
  });

  it("is rebuilt by a service's own role", async () => {
    const url = await server.freshDatabase();
    await new Logins(url).createRoles();
    const first = await gameOn(await postgres());
    await (await first.guild(tourWorld, 'quarry')).player('ana', { coins: 500 });
    await (await restored(await copyOf(first.database), await postgres(url))).destroy();
    const own = await postgres(new Logins(url).databaseUrl('economy'));
    endings.push(() => own.destroy());
    const views = async () => (await sql`select * from economy.views order by view, key`.execute(own)).rows;
    const before = await views();
    await sql`delete from economy.views`.execute(own);
    await rebuild(own, [ALL_SERVICES.find(({ name }) => name === 'economy')]);
    expect(before).not.toEqual([]);
    expect(await views()).toEqual(before);
  });

  it('is not restored under a program that is still connected', async () => {
    const url = await server.freshDatabase();
    const [running, restoring] = [await postgres(url), await postgres(url)];
    endings.push(() => Promise.all([running.destroy(), restoring.destroy()]));
    const file = await copyOf((await gameOn(await postgres())).database);
    // A running service polls its outbox, so its pool never lets the last connection go.
    await running
      .connection()
      .execute(() => expect(restore(restoring, file, LAYOUT)).rejects.toThrow('still connected'));
  });

  it.each(['match', 'gateway'])('is refused before any schema is migrated when its %s is newer', async (schema) => {
    const database = await postgres();
    endings.push(() => database.destroy());
    await sql`create schema ${sql.id(schema)} create table kysely_migration (name text)`.execute(database);
    await sql`insert into ${sql.id(schema, 'kysely_migration')} values ('999-later')`.execute(database);
    await expect(new TestGame().start(database)).rejects.toThrow(/later version of Fragua \(migration 999-later\)/);
    expect(await dump(database)).toEqual({});
  });
});
