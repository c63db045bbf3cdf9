import { reportFailure, StartError } from '@fragua/runtime';
import { freshDatabase, startLocalNats, startLocalPostgres } from '@fragua/servers';
import { Command, Option } from 'commander';
import { availableParallelism, cpus } from 'node:os';
import { inspect } from 'node:util';
import { auditCosts } from './audit';
import { bytes, type Bytes } from './bytes';
import { worldCheck } from './check';
import { walletCommands } from './commands';
import { computerLevels } from './computer';
import { serveCrud } from './crud-server';
import { duels } from './duels';
import { HOLD_MINUTES } from './held-rate';
import { history } from './history';
import { clusterHost, embeddedHost } from './hosts';
import { inDataFolder, secondStart, underLoad } from './load';
import { besideLongHistory } from './long-history';
import type { Comparison, Figures, Plan } from './measure';
import { CAPPED_HEAP, neighbours } from './neighbours';
import { numbering } from './numbering';
import { findPrograms } from './programs';
import { purchases } from './purchases';
import { replicas } from './replicas';
import { sizes } from './sizes';
import { starterDeckSearch } from './starter-decks';

const PLAN: Plan = { rounds: 5, seconds: 2 };

interface Rig {
  freshDatabase(): Promise<string>;
  readonly natsUrl: string;
  /** Another checkout's `dist`, to measure in place of this one's. */
  readonly programs?: string;
}

const COMPARISONS: Record<string, (rig: Rig) => Promise<Record<string, Comparison>>> = {
  commands: async (rig) => walletCommands(await rig.freshDatabase(), PLAN),
  purchases: async (rig) => purchases(await rig.freshDatabase(), rig.natsUrl, PLAN),
  duels: () => duels(PLAN),
  history: (rig) => history(rig.freshDatabase, PLAN),
  numbering: async (rig) => numbering(await rig.freshDatabase(), PLAN),
};

/** Figures with no peer. They take long, so they run only when named. */
const REPORTS: Record<string, (rig: Rig, minutes: number, seed: string) => Promise<object>> = {
  cluster: async (rig, minutes) =>
    underLoad(await clusterHost(await rig.freshDatabase(), rig.natsUrl, {}, rig.programs), minutes),
  embedded: (rig, minutes) =>
    inDataFolder(async (folder) => underLoad(await embeddedHost(folder, {}, rig.programs), minutes)),
  neighbours: async (rig) => ({
    embedded: await inDataFolder(async (folder) => neighbours(await embeddedHost(folder, CAPPED_HEAP))),
    cluster: await neighbours(await clusterHost(await rig.freshDatabase(), rig.natsUrl, CAPPED_HEAP)),
    longHistory: await besideLongHistory(await rig.freshDatabase(), rig.natsUrl),
  }),
  replicas: async (rig) => replicas(await rig.freshDatabase(), rig.natsUrl),
  sizes: async (rig) => sizes(await rig.freshDatabase()),
  audit: (rig) => auditCosts(rig.freshDatabase),
  check: () => Promise.resolve(worldCheck()),
  computer: () => Promise.resolve(computerLevels()),
  decks: (_rig, _minutes, seed) => Promise.resolve(starterDeckSearch(seed)),
  start: () => inDataFolder(secondStart),
};

const DEFAULT_PARTS = [...Object.keys(COMPARISONS), 'bytes'];
const TAKING_PROGRAMS = ['bytes', 'cluster', 'embedded'];

function line(name: string, { ratio, ours, peer }: Comparison): string {
  const side = ({ perSecond, p50, p99, failures }: Figures): string =>
    `${Math.round(perSecond)}/s, p50 ${p50.toPrecision(3)} ms, p99 ${p99.toPrecision(3)} ms${failures > 0 ? `, ${failures} failed` : ''}`;
  return `${name.padEnd(25)} ${ratio.toFixed(2).padStart(7)}   Fragua: ${side(ours)}   against: ${side(peer)}`;
}

function rounded(report: object): unknown {
  const round = (_key: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toPrecision(3)) : value;
  return JSON.parse(JSON.stringify(report, round));
}

async function withRig(programs: string | undefined, use: (rig: Rig) => Promise<void>): Promise<void> {
  const [postgres, nats] = [await startLocalPostgres(), await startLocalNats()];
  await use({ freshDatabase: () => freshDatabase(postgres.url), natsUrl: nats.url, programs }).finally(() =>
    Promise.all([postgres.stop(), nats.stop()]),
  );
}

interface Options {
  readonly json?: boolean;
  readonly only: string[];
  readonly minutes: string;
  readonly seed: string;
  readonly programs?: string;
  readonly serveCrud?: string;
}

async function run({ json, only, minutes, seed, programs: typed, serveCrud: crudDatabase }: Options): Promise<void> {
  if (crudDatabase) return serveCrud(crudDatabase);
  if (!/^\d{1,3}$/.test(minutes)) throw new StartError('--minutes must be a whole number.');
  if (typed !== undefined && !only.every((part) => TAKING_PROGRAMS.includes(part)))
    throw new StartError(`--programs needs --only with some of: ${TAKING_PROGRAMS.join(', ')}.`);
  const programs = typed === undefined ? undefined : findPrograms(typed);
  const tell = json ? console.error : console.log;
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}`;
  tell(machine);
  const details: Record<string, Comparison> = {};
  const reports: Record<string, object> = {};
  let stored: Bytes | undefined;
  await withRig(programs, async (rig) => {
    for (const part of only) {
      for (const [name, comparison] of Object.entries((await COMPARISONS[part]?.(rig)) ?? {})) {
        details[name] = comparison;
        tell(line(name, comparison));
      }
      const report =
        part === 'bytes'
          ? (stored = await bytes(await rig.freshDatabase(), rig.natsUrl, programs))
          : await REPORTS[part]?.(rig, Number(minutes), seed);
      if (report) tell(part, inspect(rounded((reports[part] = report)), { depth: null, breakLength: 120, compact: 2 }));
    }
  });
  const ratios = Object.fromEntries(Object.entries(details).map(([name, { ratio }]) => [name, ratio]));
  const bytesPerCommand = stored && Math.round(stored.lasting.bytes);
  if (stored) tell(`bytesPerCommand ${bytesPerCommand}, and ${Math.round(stored.expiring.bytes)} more that expire`);
  if (json) console.log(JSON.stringify({ ratios, bytesPerCommand, details, reports, machine, programs }));
}

new Command('npm run bench --')
  .description('Measures Fragua beside its peers, on a Postgres and a NATS of its own. Run it on an idle machine.')
  .option('--json', 'print the results as JSON')
  .addOption(
    new Option('--only <parts...>', 'what to measure')
      .choices([...DEFAULT_PARTS, ...Object.keys(REPORTS)])
      .default(DEFAULT_PARTS),
  )
  .option('--minutes <number>', 'how long cluster and embedded hold a rate', String(HOLD_MINUTES))
  .option('--programs <folder>', "another checkout's dist, for bytes, cluster and embedded to measure")
  .option('--seed <text>', 'which games decks plays', '1')
  .addOption(new Option('--serve-crud <database>').hideHelp())
  .action(run)
  .parseAsync()
  .catch((error: unknown) => {
    reportFailure(error);
    process.exit(1);
  });
