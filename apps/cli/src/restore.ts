import { LAYOUT } from '@fragua/embedded';
import { DEMO_GUILD } from '@fragua/gateway/worlds';
import { inspectBackup, restore, StartError, StoreNotEmpty } from '@fragua/runtime';
import type { Command } from 'commander';
import { type DataOption, dataOption, withData } from './data-option';

/** A store that has merely been started looks empty to its owner, so say what is in it. */
function notEmpty({ guilds }: StoreNotEmpty, embedded: boolean): StartError {
  const others = guilds.filter((guild) => guild !== DEMO_GUILD);
  const holds =
    others.length > 0
      ? `it holds a game (guilds such as ${others.join(', ')})`
      : 'Fragua has been started on it, which stored its secrets and the demo guild';
  const remedy = embedded
    ? 'Name a new folder with --data, or move this one away'
    : `Point DATABASE_URL at a new database, or stop Fragua and drop the schemas ${Object.keys(LAYOUT).join(', ')}`;
  return new StartError(
    `that store is not empty: ${holds}. Nothing was changed. ${remedy}, and restore before the first start.`,
  );
}

export function addRestore(program: Command): void {
  program
    .command('restore')
    .description('load a backup into an empty store, embedded or Postgres')
    .argument('<file>', 'a file that "fragua backup" wrote')
    .addOption(dataOption())
    .action(async (file: string, options: DataOption) => {
      // First, so that a bad file does not leave a new folder behind.
      const { createdAt, events, rows } = await inspectBackup(file, LAYOUT);
      await withData(options, 'restore', ({ database, config }) =>
        restore(database, file, LAYOUT).catch((error: unknown) => {
          const embedded = options.data !== undefined || config.DATABASE_URL === undefined;
          throw error instanceof StoreNotEmpty ? notEmpty(error, embedded) : error;
        }),
      );
      console.log(
        `Restored the game as of ${new Date(createdAt).toISOString()}. Events: ${events}. Rows in all: ${rows}.`,
      );
    });
}
