import { reportFailure, StartError } from '@fragua/runtime';
import { Command } from 'commander';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { heldBy, migrations, storable } from './event-types';
import { lossesBetween } from './losses';
import { BACKUPS, committedBackups, factsFileOf, recordedSurface, recordSurface } from './record';
import { makeBackup } from './sample-game';
import { currentSurface } from './surface';

function discard(backup: string): void {
  for (const file of [backup, factsFileOf(backup)]) rmSync(file, { force: true });
}

function refreshRecord(reset: boolean): void {
  const surface = currentSurface();
  const losses = lossesBetween(recordedSurface(), surface);
  for (const loss of losses) console.error(loss);
  if (losses.length > 0 && !reset) throw new StartError('these would break what was released; nothing was recorded.');
  recordSurface(surface);
  console.log(`Recorded ${Object.keys(surface).length} entries of the public surface.`);
}

async function refreshBackups(reset: boolean): Promise<void> {
  if (reset) committedBackups().forEach(discard);
  const missing = async (): Promise<string[]> => {
    const held = await heldBy(committedBackups());
    return [...storable(), ...migrations()].filter((name) => !held.has(name));
  };
  if ((await missing()).length === 0) return console.log('The backups hold every event type and migration already.');

  const file = join(BACKUPS, `${String(committedBackups().length + 1).padStart(3, '0')}.backup`);
  await makeBackup(file);
  const left = await missing();
  if (left.length === 0) return console.log(`Wrote ${file}.`);
  discard(file);
  throw new StartError(`the tour in libs/testing/game/src/tour.ts never writes ${left.join(', ')}; add a step to it.`);
}

new Command('npm run compatibility --')
  .description('Records the public surface, and adds a backup if the committed ones lack an event type or migration.')
  .option('--reset', 'accept every loss and replace all the backups; only while nothing has been released')
  .action(async ({ reset = false }: { reset?: boolean }) => {
    refreshRecord(reset);
    await refreshBackups(reset);
  })
  .parseAsync()
  .catch((error: unknown) => {
    reportFailure(error);
    process.exitCode = 1;
  });
