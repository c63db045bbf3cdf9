import { reportFailure } from '@fragua/runtime';
import { startLocalNats, startLocalPostgres } from '@fragua/servers';
import { Command, Option } from 'commander';
import { availableParallelism, cpus } from 'node:os';
import { Client } from 'pg';
import { walletCommands } from './commands';
import { serveCrud } from './crud-server';
import { duels } from './duels';
import { history } from './history';
import type { Comparison, Figures, Plan } from './measure';
import { purchases } from './purchases';

const PLAN: Plan = { rounds: 5, seconds: 2 };

interface Rig {
  freshDatabase(): Promise<string>;
  readonly natsUrl: string;
}

const COMPARISONS: Record<string, (rig: Rig) => Promise<Record<string, Comparison>>> = {
  commands: async (rig) => walletCommands(await rig.freshDatabase(), PLAN),
  purchases: async (rig) => purchases(await rig.freshDatabase(), rig.natsUrl, PLAN),
  duels: () => duels(PLAN),
  history: (rig) => history(rig.freshDatabase, PLAN),
};

function line(name: string, { ratio, ours, peer }: Comparison): string {
  const side = ({ perSecond, p50, p99, failures }: Figures): string =>
    `${Math.round(perSecond)}/s, p50 ${p50.toPrecision(3)} ms, p99 ${p99.toPrecision(3)} ms${failures > 0 ? `, ${failures} failed` : ''}`;
  return `${name.padEnd(20)} ${ratio.toFixed(2).padStart(7)}   Fragua: ${side(ours)}   against: ${side(peer)}`;
}

async function withRig(use: (rig: Rig) => Promise<void>): Promise<void> {
  const [postgres, nats] = [await startLocalPostgres(), await startLocalNats()];
  let databases = 0;
  const freshDatabase = async (): Promise<string> => {
    const name = `bench_${++databases}`;
    const client = new Client(postgres.url);
    await client.connect();
    await client.query(`create database ${name}`).finally(() => client.end());
    return postgres.url.replace(/\/postgres$/, `/${name}`);
  };
  await use({ freshDatabase, natsUrl: nats.url }).finally(() => Promise.all([postgres.stop(), nats.stop()]));
}

async function run({
  json,
  only,
  serveCrud: crudDatabase,
}: {
  json?: boolean;
  only: string[];
  serveCrud?: string;
}): Promise<void> {
  if (crudDatabase) return serveCrud(crudDatabase);
  const tell = json ? console.error : console.log;
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`;
  tell(machine);
  const details: Record<string, Comparison> = {};
  await withRig(async (rig) => {
    for (const part of only) {
      for (const [name, comparison] of Object.entries((await COMPARISONS[part]?.(rig)) ?? {})) {
        details[name] = comparison;
        tell(line(name, comparison));
      }
    }
  });
  const ratios = Object.fromEntries(Object.entries(details).map(([name, { ratio }]) => [name, ratio]));
  if (json) console.log(JSON.stringify({ ratios, details, machine }));
}

new Command('npm run bench --')
  .description('Measures Fragua beside its peers, on a Postgres and a NATS of its own. Run it on an idle machine.')
  .option('--json', 'print the results as JSON')
  .addOption(
    new Option('--only <parts...>', 'what to measure')
      .choices(Object.keys(COMPARISONS))
      .default(Object.keys(COMPARISONS)),
  )
  .addOption(new Option('--serve-crud <database>').hideHelp())
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    reportFailure(error);
    process.exit(1);
  });
