import { ALL_SERVICES, LAYOUT } from '@fragua/embedded';
import { rebuild, requireStore, tablesOf, yetToCome } from '@fragua/runtime';
import type { Command } from 'commander';
import { type DataOption, dataOption, withData } from './data-option';

export function addRebuild(program: Command): void {
  program
    .command('rebuild')
    .description('remake the views and snapshots from the events; on Postgres the game may keep running')
    .addOption(dataOption())
    .action((options: DataOption) =>
      withData(options, 'change', async ({ database }) => {
        const schemas = await requireStore(database, LAYOUT);
        const lacking = Object.keys(LAYOUT).filter((name) => !schemas.includes(name));
        const later = yetToCome(await tablesOf(database, schemas), lacking);
        // A rebuild migrates, and must leave a store that was whole as whole as a start would.
        if (later.length === lacking.length) schemas.push(...later);
        const services = ALL_SERVICES.filter(({ name }) => schemas.includes(name));
        const { guilds, events } = await rebuild(database, services);
        const names = services.map(({ name }) => name).join(', ') || 'no service';
        console.log(`Rebuilt the views and snapshots of ${names}. Guilds: ${guilds}. Events replayed: ${events}.`);
      }),
    );
}
