import { type Config, type Database, type Log, openPglite, openPostgres, StartError } from '@fragua/runtime';
import { Option } from 'commander';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const DEFAULT_FOLDER = './data';

export interface DataOption {
  readonly data?: string;
}

export function dataOption(): Option {
  return new Option(
    '--data <dir>',
    `the folder of the embedded database, in place of DATABASE_URL (default: ${DEFAULT_FOLDER})`,
  );
}

/** `--data` wins over `DATABASE_URL`. Only `start` makes a folder: to the others a mistyped one must not look like an empty game. */
export async function openData(
  { data }: DataOption,
  config: Config,
  log: Log,
  missing: 'create' | 'refuse',
): Promise<Database> {
  if (config.DATABASE_URL !== undefined) {
    if (data === undefined) return openPostgres(config.DATABASE_URL, log);
    log.warn('--data is given, so DATABASE_URL is not used');
  }
  const folder = resolve(data ?? DEFAULT_FOLDER);
  if (missing === 'refuse' && !existsSync(join(folder, 'pglite'))) {
    throw new StartError(`${folder} holds no Fragua database; name its folder with --data, or set DATABASE_URL.`);
  }
  return openPglite(folder);
}
