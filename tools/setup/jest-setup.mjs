import { build } from 'esbuild';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { bundlesOf, WORKERS } from './build.mjs';

/**
 * Bundles what the worker pool's threads run. A bundle that is up to date is left alone, as a running game may be
 * loading it.
 * @returns {Promise<void>}
 */
export default async function bundleWorkers() {
  for (const options of bundlesOf([WORKERS])) {
    const { outputFiles } = await build({ ...options, write: false });
    for (const { path, contents } of outputFiles) {
      if (existsSync(path) && readFileSync(path).equals(contents)) continue;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, contents);
    }
  }
}
