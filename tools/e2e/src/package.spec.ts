import { eventually } from '@fragua/testing/store';
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { Api } from './api';
import { temporaryFolder, TOKEN } from './programs';

// What `npm test` tells its scripts would point another npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache|userconfig))/.test(name)),
);
// Through a shell, as on Windows npm is a batch file.
const npm = async (cwd, ...args) => (await promisify(exec)(`npm "${args.join('" "')}"`, { cwd, env })).stdout;

describe('the package', () => {
  let folder, packed;
  beforeAll(async () => {
    folder = temporaryFolder();
    [packed] = JSON.parse(await npm('.', 'pack', '--json', '--pack-destination', folder.path));
  });
  afterAll(() => folder.remove());

  it('holds the CLI, its threads, the page and the font, and no other program or source', () => {
    const paths = packed.files.map(({ path }) => path);
    expect(paths).toEqual(
      expect.arrayContaining(['dist/web/index.html', 'node_modules/dejavu-fonts-ttf/ttf/DejaVuSans.ttf']),
    );
    expect(paths.filter((path) => /\.(m?js|tsx?)$/.test(path)).sort()).toEqual([
      'dist/cli.js',
      'dist/web/page.js',
      'dist/workers.js',
    ]);
  });

  it('runs the game when installed in an empty folder, with no install script', async () => {
    const home = join(folder.path, 'home');
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    await npm(
      home,
      'install',
      '--ignore-scripts',
      '--prefer-offline',
      '--no-audit',
      join(folder.path, packed.filename),
    );

    // This is the file that `npx fragua` runs. Started without npx, it is also the process that a signal ends.
    const options = {
      cwd: home,
      env: { PATH: process.env.PATH, FRAGUA_API_TOKEN: TOKEN },
      stdio: ['ignore', 'pipe', 'inherit'],
    };
    const [program, ...script] =
      process.platform === 'win32'
        ? [process.execPath, join(home, 'node_modules', 'fragua', 'dist', 'cli.js')]
        : [join(home, 'node_modules', '.bin', 'fragua')];
    const game = spawn(program, [...script, 'start', '--port', '0'], options);
    const ended = once(game, 'exit');
    try {
      let url;
      for await (const line of createInterface({ input: game.stdout }))
        if ((url = /running at (\S+)/.exec(line)?.[1])) break;
      const demo = new Api(url, 'demo');
      await demo.say('ana', '!daily');
      expect(await demo.say('ana', '!comprar pan')).toMatchObject({ status: 'done' });
      // The first daily finishes a quest, which pays two more.
      await eventually(async () =>
        expect(await demo.get('/players/ana/inventory')).toEqual({ items: [{ item: 'pan', quantity: 3 }] }),
      );
      const statuses = await Promise.all(
        ['/', '/page.js', '/page.css'].map(async (path) => (await fetch(url + path)).status),
      );
      expect(statuses).toEqual([200, 200, 200]);
    } finally {
      game.kill();
      await ended;
    }
  }, 600_000);
});
