// Runs Jest with the arguments given.
import { join } from 'node:path';
import { root, runNode } from './install.mjs';

// PGlite imports its parts dynamically, which Jest allows only behind this flag.
const flags = ['--experimental-vm-modules', '--no-warnings'];
process.exit(runNode([...flags, join(root, 'node_modules', 'jest', 'bin', 'jest.js'), ...process.argv.slice(2)]));
