// Installs and builds if needed, then runs dist/PROGRAM.js in this process, so that signals reach it directly.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from './build.mjs';
import { install, root, stop } from './install.mjs';

install();
await build().catch(() => stop('the build failed; its reason is above.'));

const [program] = process.argv.splice(2, 1);
if (program) createRequire(import.meta.url)(join(root, 'dist', `${program}.js`));
