import { createHash } from 'node:crypto';
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './install.mjs';

/**
 * Every folder under apps/ and tools/ with a src/main.ts becomes dist/NAME.js.
 * @returns {Record<string, string>}
 */
function programs() {
  const mains = ['apps', 'tools'].flatMap((group) =>
    readdirSync(join(root, group)).map((name) => [name, join(root, group, name, 'src', 'main.ts')]),
  );
  return Object.fromEntries(mains.filter(([, file]) => existsSync(String(file))));
}

/**
 * @param {string} path
 * @returns {string[]} a line for each source file under `path`, which changes when the file does
 */
function fingerprints(path) {
  const stat = statSync(path);
  if (!stat.isDirectory()) return path.endsWith('.spec.ts') ? [] : [`${path} ${stat.size} ${stat.mtimeMs}`];
  return readdirSync(path)
    .filter((name) => name !== 'node_modules')
    .flatMap((name) => fingerprints(join(path, name)));
}

/**
 * Bundles the programs and the page into dist/ unless it is up to date.
 * @returns {Promise<void>}
 */
export async function build() {
  const stamp = join(root, 'dist', '.built');
  const sources = ['apps', 'libs', 'tools', 'package.json', 'tsconfig.base.json'].flatMap((name) =>
    fingerprints(join(root, name)),
  );
  const wanted = createHash('sha256').update(sources.join('\n')).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  console.error('Building...');
  const esbuild = await import('esbuild');
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: programs(),
    outdir: 'dist',
    bundle: true,
    packages: 'external',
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
  });
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ['main.tsx', 'styles/page.css'].map((file) => ({ in: `apps/web/src/${file}`, out: 'page' })),
    outdir: 'dist/web',
    bundle: true,
    format: 'esm',
    target: 'es2023',
    minify: true,
    tsconfig: 'apps/web/tsconfig.json',
    logLevel: 'warning',
  });
  cpSync(join(root, 'apps', 'web', 'public'), join(root, 'dist', 'web'), { recursive: true });
  writeFileSync(stamp, wanted);
}
