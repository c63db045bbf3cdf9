import { type Database, openPglite } from '@fragua/runtime';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** An empty database in memory. Loading a dump takes a quarter of the time that `initdb` does, so one is kept. */
export async function openEmptyPglite(): Promise<Database> {
  const library = require.resolve('@electric-sql/pglite');
  const dump = join(dirname(library), '../../../.cache/fragua', `empty-${statSync(library).ctimeMs}.tar`);
  if (!existsSync(dump)) await writeDump(dump);
  return openPglite(new Blob([readFileSync(dump)]));
}

async function writeDump(path: string): Promise<void> {
  const { PGlite } = await import('@electric-sql/pglite');
  const pglite = await PGlite.create();
  const bytes = await (await pglite.dumpDataDir('none')).arrayBuffer();
  await pglite.close();
  // Another of Jest's workers may be doing the same, or already reading.
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, new Uint8Array(bytes));
  renameSync(draft, path);
}
