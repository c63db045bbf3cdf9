import { AutomaticBackups, DataFolder, fraguaAt, startEmbedded } from '@fragua/embedded';
import { gatewayConfigSchema, serve } from '@fragua/gateway';
import { fillDemoGuild } from '@fragua/gateway/worlds';
import {
  createLog,
  keepPgliteSmall,
  type Lifetime,
  MemoryBus,
  readConfig,
  runProgram,
  startTelemetry,
  systemClock,
} from '@fragua/runtime';
import type { Command } from 'commander';
import { type DataOption, dataOption, openData } from './data-option';

interface StartOptions extends DataOption {
  readonly port?: string;
}

async function start(options: StartOptions, lifetime: Lifetime): Promise<void> {
  const config = readConfig(gatewayConfigSchema, { ...process.env, PORT: options.port ?? process.env.PORT });
  const log = createLog('fragua', config.LOG_LEVEL);
  await startTelemetry('embedded', lifetime);
  keepPgliteSmall();
  const { database, disk } = await openData(options, config, log, 'start');
  lifetime.onEnd(() => database.destroy());
  const embedded = disk && new DataFolder(database, disk, fraguaAt(__filename));
  await embedded?.clear();
  lifetime.onEnd(() => embedded?.close());

  const { gateway, runtimes } = await startEmbedded(
    { database, bus: new MemoryBus(), log, clock: systemClock, embedded },
    lifetime,
  );
  await fillDemoGuild(gateway);
  const welcome = await serve(gateway, config, lifetime);
  for (const runtime of runtimes) runtime.startSweeping();
  if (embedded) lifetime.onEnd(new AutomaticBackups(embedded.disk, systemClock, log).schedule(embedded));
  console.log(welcome);
}

export function addStart(program: Command): void {
  program
    .command('start')
    .description('run the whole game in one process')
    .addOption(dataOption())
    .option('--port <number>', 'the HTTP port, in place of PORT (default: 3000)')
    .action((options: StartOptions) => runProgram((lifetime) => start(options, lifetime)));
}
