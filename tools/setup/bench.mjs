// The benchmark's peers are a package of their own, so that only those who run it install them.
import { join } from 'node:path';
import { install, root } from './install.mjs';

install(join(root, 'tools', 'bench'));
process.env.NODE_ENV = 'production';
process.argv.splice(2, 0, 'bench');
await import('./launch.mjs');
