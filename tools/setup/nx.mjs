// Installs if needed, then runs Nx with the arguments given.
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { install, root, runNode } from './install.mjs';

install();
const env = {
  // .env holds the settings of a real game, and its Discord token, which no task may get.
  NX_LOAD_DOT_ENV_FILES: 'false',
  NX_ISOLATE_PLUGINS: 'false',
  PATH: `${join(root, 'node_modules', '.bin')}${delimiter}${process.env.PATH}`,
};
const nx = join(root, 'node_modules', 'nx', createRequire(import.meta.url)('nx/package.json').bin.nx);
process.exit(runNode([nx, ...process.argv.slice(2)], env));
