// Installs and builds if needed, then runs Jest with the arguments given. Some suites start the built programs.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from './build.mjs';
import { install, root, stop } from './install.mjs';

install();
await build().catch(() => stop('the build failed; its reason is above.'));

// PGlite imports its parts dynamically, which Jest allows only behind this flag.
const flags = ['--experimental-vm-modules', '--no-warnings'];
const jest = join(root, 'node_modules', 'jest', 'bin', 'jest.js');
const { status } = spawnSync(process.execPath, [...flags, jest, ...process.argv.slice(2)], {
  cwd: root,
  stdio: 'inherit',
});
process.exit(status ?? 1);
