import { damageIn } from '@fragua/servers';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { KeptBackups } from '../archive/kept-backups';
import { StartError } from '../failure';

/** Throws if the folder's database is damaged. It only reads. */
export function refuseDamaged(folder: string): void {
  const path = join(folder, 'pglite');
  const damage = damageIn(path);
  if (damage)
    throw new StartError(
      `${path} is damaged: ${damage}. Nothing was changed. Put back what was lost, or move that folder away and ${howToRestore(folder)}`,
    );
}

/** Throws if the folder has backups and no database: those of a new game would push them out within a week. */
export function refuseLost(folder: string): void {
  const path = join(folder, 'pglite');
  if (existsSync(path) || new KeptBackups(folder).names().length === 0) return;
  throw new StartError(
    `${path} is missing, though a game was played there. Nothing was changed. For a new game choose another folder; for the old one put it back, or ${howToRestore(folder)}`,
  );
}

/** The end of a sentence. */
export function howToRestore(folder: string): string {
  const backups = new KeptBackups(folder);
  const names = backups.names();
  const command = (file: string): string => `run: npm run fragua -- restore "${file}" --data "${folder}"`;
  return names[0] === undefined
    ? `${command('A BACKUP')} (there is none in ${backups.path}).`
    : `${command(join(backups.path, names[0]))} (the backups there, newest first: ${names.join(', ')}).`;
}
