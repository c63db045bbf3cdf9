import { LAYOUT } from '@fragua/embedded';
import { backUp, systemClock } from '@fragua/runtime';
import type { Command } from 'commander';
import { type DataOption, dataOption, withData } from './data-option';

export function addBackup(program: Command): void {
  program
    .command('backup')
    .description('copy all the services and the gateway, as of one moment, into a file')
    .argument('<file>', "the file to write; it holds secrets and players' ids")
    .addOption(dataOption())
    .option('--force', 'replace the file if it exists')
    .action((file: string, options: DataOption & { force?: boolean }) =>
      withData(options, 'read', async ({ database }) => {
        const terms = { schemas: Object.keys(LAYOUT), now: systemClock.now(), overwrite: options.force };
        const { events, rows } = await backUp(database, file, terms);
        console.log(`Backed up to ${file}. Events: ${events}. Rows in all: ${rows}.`);
      }),
    );
}
