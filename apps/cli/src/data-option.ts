import {
  type Config,
  configSchema,
  createLog,
  type Database,
  type Log,
  messageOf,
  openPglite,
  openPostgres,
  readConfig,
  StartError,
  systemCode,
} from '@fragua/runtime';
import { Option } from 'commander';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

const DEFAULT_FOLDER = './data';
/** Postgres's codes for a role without the right, and for a standby or another read-only session. */
const NOT_ALLOWED = ['42501', '25006'];

export interface DataOption {
  readonly data?: string;
}

export function dataOption(): Option {
  return new Option(
    '--data <dir>',
    `the folder of the embedded database, in place of DATABASE_URL (default: ${DEFAULT_FOLDER})`,
  );
}

/** `--data` wins over `DATABASE_URL`. Only `start` and `restore` make a folder: to the others a mistyped one must not look like an empty game. */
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

/** Opens the store for one short job, and closes it afterwards. */
export async function withData(
  option: DataOption,
  missing: 'create' | 'refuse',
  job: (opened: { database: Database; config: Config; log: Log }) => Promise<void>,
): Promise<void> {
  const config = readConfig(configSchema);
  const log = createLog('fragua', config.LOG_LEVEL);
  const database = await openData(option, config, log, missing);
  try {
    await job({ database, config, log });
  } catch (error) {
    if (!NOT_ALLOWED.includes(systemCode(error) ?? '')) throw error;
    throw new StartError(
      `the login in DATABASE_URL may not do this (${messageOf(error)}). Use one that can write there, such as the superuser.`,
    );
  } finally {
    await database.destroy();
  }
}
