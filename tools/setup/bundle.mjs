// Bundles the program, or the page, of the project in the folder given.
import { bundle } from './build.mjs';
import { stop } from './install.mjs';

await bundle(process.argv.slice(2)).catch(() => stop('the build failed; its reason is above.'));
