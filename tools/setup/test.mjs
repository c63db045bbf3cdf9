// With no arguments Nx runs the tests of every project, and replays those whose inputs have not changed. With some, or
// to rewrite generated pages, Jest gets them and runs at once.
import { build } from './build.mjs';
import { install, stop } from './install.mjs';

if (process.argv.length > 2 || process.env.UPDATE_DOCS) {
  install();
  await build().catch(() => stop('the build failed; its reason is above.'));
  await import('./jest.mjs');
} else {
  // Jest has its own two workers.
  process.argv.push('run-many', '--targets=test', '--parallel=1', '--outputStyle=static');
  await import('./nx.mjs');
}
