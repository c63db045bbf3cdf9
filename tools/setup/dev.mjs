// Runs the game in one process, and bundles and restarts it whenever a source changes. Arguments go to `fragua start`.
// A change of the page needs no restart, only a reload.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { bundlesOf, WORKERS } from './build.mjs';
import { install, root } from './install.mjs';

install();
const esbuild = await import('esbuild');

/** @type {import('node:child_process').ChildProcess | undefined} */
let game;

/** @returns {Promise<void>} once it has let go of its port and its data folder */
async function stopGame() {
  if (game?.exitCode === null && game.signalCode === null && game.kill()) await once(game, 'exit');
}

/** @type {import('esbuild').Plugin} */
const restarting = {
  name: 'restart',
  setup: (build) =>
    build.onEnd(async ({ errors }) => {
      // A source that does not compile leaves the last good game running.
      if (errors.length > 0) return;
      if (game) console.error('Restarting...');
      await stopGame();
      const args = ['--enable-source-maps', join(root, 'dist', 'cli.js'), 'start', ...process.argv.slice(2)];
      game = spawn(process.execPath, args, { stdio: 'inherit' });
    }),
};

const watchers = await Promise.all([
  ...bundlesOf(['apps/web']).map((options) => esbuild.context(options)),
  ...bundlesOf(['apps/cli', WORKERS]).map((options) => esbuild.context({ ...options, plugins: [restarting] })),
]);
for (const watcher of watchers) await watcher.watch();

await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
await Promise.allSettled(watchers.map((watcher) => watcher.dispose()));
await stopGame();
