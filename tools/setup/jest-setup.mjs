import { build } from 'esbuild';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { bundlesOf, WORKERS } from './build.mjs';

/** @returns {Promise<void>} */
export default async function setUp() {
  // For what suites make once and share. The next run may have other sources, so it gets another folder.
  const folder = mkdtempSync(join(tmpdir(), 'fragua-run-'));
  process.env.FRAGUA_TEST_RUN = folder;
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  await bundleWorkers();
}

/**
 * Bundles what the worker pool's threads run. A bundle that is up to date is left alone, as a running game may be
 * loading it.
 * @returns {Promise<void>}
 */
async function bundleWorkers() {
  for (const options of bundlesOf([WORKERS])) {
    const { outputFiles } = await build({ ...options, write: false });
    for (const { path, contents } of outputFiles) {
      if (existsSync(path) && readFileSync(path).equals(contents)) continue;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, contents);
    }
  }
}
