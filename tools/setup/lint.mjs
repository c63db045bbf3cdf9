// Runs ESLint on the paths given, or on everything. The boundary rule reads Nx's project graph and is skipped
// without one, so the graph is computed first.
import { spawnSync } from 'node:child_process';
import { install, root, stop } from './install.mjs';

install();
const env = { ...process.env, NX_ISOLATE_PLUGINS: 'false', NODE_OPTIONS: '--max-old-space-size=6144' };
const graph = spawnSync('npx nx show projects', {
  cwd: root,
  env,
  shell: true,
  stdio: ['ignore', 'ignore', 'inherit'],
});
if (graph.status !== 0) stop('Nx could not compute the project graph.');

const eslint = ['node_modules/eslint/bin/eslint.js', '--max-warnings=0', ...process.argv.slice(2)];
process.exit(spawnSync(process.execPath, eslint, { cwd: root, env, stdio: 'inherit' }).status ?? 1);
