import type { PGlite } from '@electric-sql/pglite';
import { type Database, type Layout, migrate, openPglite } from '@fragua/runtime';
import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** An empty database in memory. Loading a dump takes a quarter of the time that `initdb` does, so one is kept. */
export async function openEmptyPglite(): Promise<Database> {
  return openPglite(await emptyDump());
}

/** The same with the tables of the whole game. Their dump lasts for one run of Jest, in which no migration changes. */
export async function openMigratedPglite(layout: Layout): Promise<Database> {
  const run = process.env['FRAGUA_TEST_RUN'];
  if (!run) throw new Error('FRAGUA_TEST_RUN names no folder; tools/setup/jest-setup.mjs makes it.');
  const dump = await kept(join(run, 'migrated.tar'), emptyDump, async (pglite) => {
    const query = (text: string, parameters: unknown[]): Promise<unknown> => pglite.query(text, parameters);
    const client = { query: query as PostgresPoolClient['query'], release: (): void => undefined };
    const pool = { connect: async (): Promise<PostgresPoolClient> => client, end: (): Promise<void> => pglite.close() };
    const database: Database = new Kysely({ dialect: new PostgresDialect({ pool }) });
    for (const [schema, migrations] of Object.entries(layout)) await migrate(database, schema, migrations);
  });
  return openPglite(dump);
}

function emptyDump(): Promise<Blob> {
  const library = require.resolve('@electric-sql/pglite');
  const path = join(dirname(library), '../../../.cache/fragua', `bare-${statSync(library).ctimeMs}.tar`);
  return kept(path, undefined, async (pglite) => {
    // They are two thirds of the files.
    for (const name of ['template0', 'template1']) {
      await pglite.exec(`alter database ${name} is_template false`);
      await pglite.exec(`drop database ${name}`);
    }
  });
}

async function kept(
  path: string,
  origin: (() => Promise<Blob>) | undefined,
  prepare: (pglite: PGlite) => Promise<void>,
): Promise<Blob> {
  if (!existsSync(path)) {
    const { PGlite } = await import('@electric-sql/pglite');
    const pglite = await PGlite.create({ loadDataDir: await origin?.() });
    await prepare(pglite);
    // Or every start would replay the log.
    await pglite.exec('checkpoint');
    const bytes = await (await pglite.dumpDataDir('none')).arrayBuffer();
    await pglite.close();
    // Another of Jest's workers may be doing the same, or already reading.
    const draft = `${path}.${process.pid}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(draft, new Uint8Array(bytes));
    renameSync(draft, path);
  }
  return new Blob([readFileSync(path)]);
}
