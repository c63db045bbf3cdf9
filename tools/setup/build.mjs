import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './install.mjs';

const PAGE = 'apps/web';
/** What the threads of the worker pool run. The programs that have a pool load it from beside their own bundle. */
export const WORKERS = 'libs/workers';

/**
 * Every folder under apps/ and tools/ with a src/main.ts becomes dist/NAME.js.
 * @returns {string[]} those, the workers' and the page's
 */
function projects() {
  const all = ['apps', 'tools'].flatMap((group) => readdirSync(join(root, group)).map((name) => `${group}/${name}`));
  return [...all.filter((project) => existsSync(join(root, project, 'src', 'main.ts'))), WORKERS, PAGE];
}

/**
 * @param {string} path
 * @returns {string[]} a line for each source file under `path`, which changes when the file does
 */
function fingerprints(path) {
  const stat = statSync(path);
  if (!stat.isDirectory()) return path.endsWith('.spec.ts') ? [] : [`${path} ${stat.size} ${stat.mtimeMs}`];
  return readdirSync(path)
    .filter((name) => name !== 'node_modules' && name !== '.built')
    .flatMap((name) => fingerprints(join(path, name)));
}

/**
 * @param {string[]} folders of projects
 * @returns {import('esbuild').BuildOptions[]}
 */
export function bundlesOf(folders) {
  const programs = folders.filter((folder) => folder !== PAGE);
  /** @type {import('esbuild').BuildOptions} */
  const forNode = {
    absWorkingDir: root,
    entryPoints: programs.map((folder) => ({ in: `${folder}/src/main.ts`, out: basename(folder) })),
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    external: ['./workers.js'],
    platform: 'node',
    target: 'node20',
    // A lazy import becomes a require, which OpenTelemetry's instrumentations can hook.
    supported: { 'dynamic-import': false },
    // `bin` in package.json needs it.
    banner: { js: '#!/usr/bin/env node' },
    sourcemap: true,
    sourcesContent: false,
    tsconfig: 'tsconfig.base.json',
    logLevel: 'warning',
  };
  /** @type {import('esbuild').BuildOptions} */
  const forBrowser = {
    absWorkingDir: root,
    entryPoints: [
      ...['main.tsx', 'styles/page.css'].map((file) => ({ in: `${PAGE}/src/${file}`, out: 'page' })),
      `${PAGE}/public/*`,
    ],
    entryNames: '[name]',
    loader: { '.html': 'copy', '.svg': 'copy' },
    outdir: 'dist/web',
    bundle: true,
    format: 'esm',
    target: 'es2023',
    minify: true,
    tsconfig: `${PAGE}/tsconfig.json`,
    logLevel: 'warning',
  };
  return [...(programs.length > 0 ? [forNode] : []), ...(folders.includes(PAGE) ? [forBrowser] : [])];
}

/**
 * @param {string[]} folders of projects
 * @returns {Promise<void>}
 */
export async function bundle(folders) {
  const esbuild = await import('esbuild');
  for (const options of bundlesOf(folders)) await esbuild.build(options);
}

/**
 * Bundles everything unless dist/ is up to date. It is what starting a program uses, as it takes a second where Nx,
 * with a process for each bundle, takes ten.
 * @returns {Promise<void>}
 */
export async function build() {
  const stamp = join(root, 'dist', '.built');
  // dist/ counts too, as Nx may have put the bundles of other sources there.
  const state = () => {
    const names = ['apps', 'libs', 'tools', 'package.json', 'tsconfig.base.json', 'dist'];
    return createHash('sha256')
      .update(names.flatMap((name) => fingerprints(join(root, name))).join('\n'))
      .digest('hex');
  };
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;

  console.error('Building...');
  await bundle(projects());
  writeFileSync(stamp, state());
}
