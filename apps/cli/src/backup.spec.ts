import { openPostgres } from '@fragua/runtime';
import { Logins } from '@fragua/servers';
import { dump, TestGame, TestGuild } from '@fragua/testing/game';
import { describeWithServers, startPostgres } from '@fragua/testing/servers';
import { silentLog } from '@fragua/testing/store';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createProgram } from './program';

describeWithServers("the operator's commands", () => {
  const folder = mkdtempSync(join(tmpdir(), 'fragua-cli-'));
  const [file, data] = [join(folder, 'partida ñ.backup'), join(folder, 'data')];
  const environment = { ...process.env };
  let server;
  let url;

  /** Runs a command on the Postgres database at `on`, and gives what it printed. */
  async function fragua(on, ...args) {
    process.env = { ...environment, DATABASE_URL: on, NATS_URL: '', LOG_LEVEL: 'silent' };
    const print = jest.spyOn(console, 'log').mockImplementation(() => undefined);
    try {
      await createProgram().parseAsync(args, { from: 'user' });
      return print.mock.calls.join('\n');
    } finally {
      print.mockRestore();
      process.env = environment;
    }
  }
  async function inGame(on, play) {
    const game = new TestGame();
    await game.start(await openPostgres(on, silentLog));
    return play(game, new TestGuild(game, 'taberna')).finally(() => game.stop());
  }

  beforeAll(async () => {
    server = await startPostgres();
    url = await server.freshDatabase();
    await inGame(url, async (_game, guild) => {
      for (const user of ['ana', 'bea']) await guild.player(user, { coins: 42 });
    });
    await fragua(url, 'backup', file);
  });
  afterAll(async () => {
    await server?.stop();
    rmSync(folder, { recursive: true });
  });

  it('move a game from Postgres to a folder and back', async () => {
    expect(await fragua(url, 'restore', file, '--data', data)).toMatch(/^Restored the game as of \d{4}-.* Events: 4\./);
    await expect(fragua('', 'restore', file, '--data', data)).rejects.toThrow(/guilds such as taberna.*new folder/);
    await expect(fragua('', 'backup', file, '--data', data)).rejects.toThrow('exists already');
    await fragua('', 'backup', file, '--data', data, '--force');
    const other = await server.freshDatabase();
    await fragua(other, 'restore', file);
    expect(await fragua(other, 'rebuild')).toContain('Guilds: 1. Events replayed: 2.');
    expect(await inGame(other, async (_game, guild) => (await guild.player('ana')).wallet())).toMatchObject({
      coins: 42,
    });
  });

  it('make no folder for a truncated backup', async () => {
    const [cut, fresh] = [join(folder, 'cut'), join(folder, 'fresh')];
    writeFileSync(cut, readFileSync(file).subarray(0, -9));
    await expect(fragua('', 'restore', cut, '--data', fresh)).rejects.toThrow('is truncated');
    for (const args of [['backup', cut], ['rebuild'], ['erase', 'taberna', '--everyone']])
      await expect(fragua('', ...args, '--data', fresh)).rejects.toThrow('holds no Fragua database');
    expect(existsSync(fresh)).toBe(false);
  });

  it('say what to do with a store that has merely been started', async () => {
    const started = await server.freshDatabase();
    await expect(fragua(started, 'rebuild')).rejects.toThrow('has none of the schemas');
    await inGame(started, (game) => game.guild({ settings: { dailyCoins: 1 } }, 'demo'));
    await expect(fragua(started, 'restore', file)).rejects.toThrow(/has been started on it.*at a new database/);
  });

  it('say in one line that the read-only role cannot write', async () => {
    const [full, empty] = [await server.freshDatabase(), await server.freshDatabase()];
    for (const each of [full, empty]) await new Logins(each).createRoles();
    await fragua(full, 'restore', file);
    for (const [on, ...args] of [
      [full, 'rebuild'],
      [full, 'erase', 'taberna', '--everyone'],
      [empty, 'restore', file],
    ]) {
      await expect(fragua(new Logins(on).databaseUrl('audit'), ...args)).rejects.toMatchObject({
        name: 'StartError',
        message: expect.stringMatching(/^the login in DATABASE_URL may not .* superuser\.$/),
      });
    }
  });

  it('erase one person or all, and only when told which', async () => {
    for (const flags of [[], ['--user', 'ana', '--everyone']])
      await expect(fragua(url, 'erase', 'taberna', ...flags)).rejects.toThrow('say whom to erase');
    await expect(fragua(url, 'erase', 'taberna', '--user', '')).rejects.toThrow("the user's id must be");
    expect(await fragua(url, 'erase', 'tabern', '--everyone')).toContain('nothing was erased');
    const people = () => inGame(url, async (game) => (await dump(game.database))['gateway.people']);
    expect(await fragua(url, 'erase', 'taberna', '--user', 'ana')).toBe('People erased: 1.');
    expect(await people()).toEqual([expect.stringContaining('bea')]);
    expect(await fragua(url, 'erase', 'taberna', '--everyone')).toBe('People erased: 1.');
    expect(await people()).toEqual([]);
  });
});
