import { AutomaticBackups, LAYOUT } from '@fragua/embedded';
import {
  type Config,
  configSchema,
  createLog,
  type Database,
  Disk,
  type Log,
  messageOf,
  openPglite,
  openPostgres,
  Outage,
  readConfig,
  refuseLost,
  StartError,
  systemClock,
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

/**
 * What a command does to a store. Only `start` and `restore` make a folder: to the others a mistyped one must not look
 * like an empty game. `start` and `change` migrate it.
 */
export type Use = 'start' | 'restore' | 'change' | 'read';

export interface Data {
  readonly database: Database;
  /** Of an embedded database. */
  readonly disk?: Disk;
}

/** `--data` wins over `DATABASE_URL`. */
export async function openData({ data }: DataOption, config: Config, log: Log, use: Use): Promise<Data> {
  if (config.DATABASE_URL !== undefined) {
    if (data === undefined) return { database: await openPostgres(config.DATABASE_URL, log) };
    log.warn('--data is given, so DATABASE_URL is not used');
  }
  const folder = resolve(data ?? DEFAULT_FOLDER);
  const disk = new Disk(folder, log);
  if (use !== 'restore') refuseLost(folder);
  if (existsSync(join(folder, 'pglite'))) {
    if (use !== 'read') disk.requireRoom();
  } else if (use === 'change' || use === 'read') {
    throw new StartError(`${folder} holds no Fragua database; name its folder with --data, or set DATABASE_URL.`);
  }
  const database = await openPglite(disk);
  try {
    if (use === 'start' || use === 'change')
      await new AutomaticBackups(disk, systemClock, log).beforeMigrating(database, LAYOUT);
  } catch (error) {
    await database.destroy();
    throw error;
  }
  return { database, disk };
}

/** Opens the store for one short job, and closes it afterwards. */
export async function withData(
  option: DataOption,
  use: Use,
  job: (opened: { database: Database; config: Config; log: Log }) => Promise<void>,
): Promise<void> {
  const config = readConfig(configSchema);
  const log = createLog('fragua', config.LOG_LEVEL);
  const { database } = await openData(option, config, log, use);
  try {
    await job({ database, config, log });
  } catch (error) {
    if (error instanceof Outage) throw new StartError(`${error.message}.`);
    if (!NOT_ALLOWED.includes(systemCode(error) ?? '')) throw error;
    throw new StartError(
      `the login in DATABASE_URL may not do this (${messageOf(error)}). Use one that can write there, such as the superuser.`,
    );
  } finally {
    await database.destroy();
  }
}
