import { runNode } from '../install.mjs';
import { executorOf } from './batching.mjs';

/** The page is checked against the browser's library, and all else against Node's. Neither holds a spec. */
const CONFIGS = ['tsconfig.json', 'apps/web/tsconfig.json'];
/** TypeScript 7. The package `typescript` stays at 6, whose API the linters call. */
const COMPILER = 'node_modules/typescript-native/bin/tsc';

// A fault fails every project: one of syntax anywhere keeps the compiler from checking the types of the others.
const { single, batch } = executorOf(async () =>
  CONFIGS.filter((config) => runNode([COMPILER, '--project', config, '--singleThreaded']) !== 0).map((config) => ({
    file: '',
    failed: true,
    text: `The compiler refused ${config}; its reasons are above.\n`,
  })),
);

export { batch };
export default single;
