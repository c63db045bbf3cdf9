// npm runs this once it has installed the packages of a clone, which is how a git URL becomes a package. It must not
// install: it would be started again by its own install. With --omit=dev there is nothing to build with.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build.mjs';
import { root, stop } from './install.mjs';

if (existsSync(join(root, 'node_modules', 'esbuild')))
  await build().catch(() => stop('the build failed; its reason is above.'));
