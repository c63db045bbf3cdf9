import { sql } from 'kysely';
import { constants } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { systemCode } from '../failure';
import type { Database } from './database';

const LOG = 'pg_wal';
const CONTROL = join('global', 'pg_control');
/** The two segments of the log that a copy usually takes at most. */
const LOG_BYTES = 32 * 1024 * 1024;
const ATTEMPTS = 3;

/**
 * Copies the database of the data folder `from`, which is in use, into the data folder `to`. It is Postgres's own base
 * backup: a checkpoint, the files while they change, and last the log, whose replay on opening makes them whole. Only
 * the checkpoint holds the connection.
 */
export async function copyPglite(database: Database, from: string, to: string, signal?: AbortSignal): Promise<void> {
  const [source, target] = [join(from, 'pglite'), join(to, 'pglite')];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await rm(target, { recursive: true, force: true });
    await sql`checkpoint`.execute(database);
    const control = await readFile(join(source, CONTROL));
    const copy = (name: string): Promise<unknown> =>
      unlessGone(copyFile(join(source, name), join(target, name), constants.COPYFILE_FICLONE));
    await mkdir(join(target, LOG), { recursive: true, mode: 0o700 });
    for await (const { name, isFolder } of entriesOf(source)) {
      signal?.throwIfAborted();
      await (isFolder ? mkdir(join(target, name)) : copy(name));
    }

    const { rows } = await sql<{ last: string }>`select pg_walfile_name(pg_current_wal_lsn()) as last`.execute(
      database,
    );
    const last = rows[0]?.last ?? '';
    // Later names are old segments that wait to be used again.
    for (const name of (await readdir(join(source, LOG))).sort()) if (name <= last) await copy(join(LOG, name));
    // Another checkpoint may have dropped a part of the log that the copy needs.
    if (control.equals(await readFile(join(source, CONTROL)))) return;
  }
  throw new Error(`checkpoints overtook ${ATTEMPTS} copies of the database`);
}

/** About how many bytes a copy takes. */
export async function sizeOfPglite(folder: string): Promise<number> {
  const source = join(folder, 'pglite');
  let bytes = LOG_BYTES;
  for await (const { name } of entriesOf(source)) bytes += (await unlessGone(stat(join(source, name))))?.size ?? 0;
  return bytes;
}

/** All but the log and the lock file, each folder before what it holds. */
async function* entriesOf(root: string, folder: string = ''): AsyncGenerator<{ name: string; isFolder: boolean }> {
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const name = join(folder, entry.name);
    if (name === LOG || name === 'postmaster.pid') continue;
    yield { name, isFolder: entry.isDirectory() };
    if (entry.isDirectory()) yield* entriesOf(root, name);
  }
}

/** Postgres removes temporary files at any time. */
function unlessGone<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (systemCode(error) === 'ENOENT') return undefined;
    throw error;
  });
}
