import { spawnTethered } from '@fragua/servers';
import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';

const INITIALISE = `
  const [, library, folder] = process.argv;
  require(library).PGlite.create(folder).then((database) => database.close()).then(
    () => process.exit(),
    (error) => process.stderr.write(String(error?.message ?? error), () => process.exit(1)),
  );`;

/**
 * Makes an empty database at `path`, whose folder the caller has locked. It is made aside and then renamed, so that a
 * first start that is killed leaves no half of a database in its place.
 */
export async function createPglite(path: string): Promise<void> {
  const [folder, prefix] = [dirname(path), `${basename(path)}.new`];
  for (const name of readdirSync(folder))
    if (name.startsWith(prefix)) rmSync(join(folder, name), { recursive: true, force: true, maxRetries: 5 });
  // The helper of a start that was killed may still be writing, so no draft's name is used twice.
  const draft = mkdtempSync(join(folder, prefix));
  await initialise(draft);
  renameSync(draft, path);
}

/** In a process, whose end gives back the hundreds of megabytes that this takes. After a thread, over a hundred stay. */
async function initialise(folder: string): Promise<void> {
  // It is over before optimised code would pay.
  const args = ['--liftoff-only', '--eval', INITIALISE, require.resolve('@electric-sql/pglite'), folder];
  const { child, ended } = spawnTethered(
    process.execPath,
    args,
    { stdio: ['ignore', 'ignore', 'pipe'], windowsHide: true },
    'SIGKILL',
  );
  const [reason, how] = await Promise.all([child.stderr && text(child.stderr), ended]);
  if (child.exitCode !== 0) throw new Error(reason?.trim() || `its set-up ended with ${how}`);
}
