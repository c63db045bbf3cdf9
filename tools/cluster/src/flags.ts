import { LATER_SERVICES, SERVICES } from '@fragua/kernel';
import { type ClusterOptions, StartError } from '@fragua/servers';
import { Command, CommanderError } from 'commander';

export interface Flags {
  readonly folder: string;
  readonly host: string;
  /** Undefined for any free one, which is asked for with 0. */
  readonly port: number | undefined;
  readonly replicas: number;
  readonly databaseOnly: boolean;
}

/** Six services with ten copies each is as many connection pools as the local Postgres has room for. */
const MOST_REPLICAS = 10;

function wholeNumber(name: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new StartError(`${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(text)}.`);
}

/** `ECONOMY_DATABASE_URL` and the like give a program a database of its own. */
export function ownDatabases(env: NodeJS.ProcessEnv): ClusterOptions['envOf'] {
  return Object.fromEntries(
    [...SERVICES, 'gateway'].flatMap((program) => {
      const url = env[`${program.toUpperCase()}_DATABASE_URL`]?.trim();
      return url ? [[program, { DATABASE_URL: url }]] : [];
    }),
  );
}

/** Whoever gave every service a database of its own would not look for one that an upgrade has added in the shared one. */
export function leftInShared(env: NodeJS.ProcessEnv): string[] {
  const shared = SERVICES.filter((service) => !ownDatabases(env)?.[service]);
  if (shared.some((service) => !LATER_SERVICES.includes(service))) return [];
  return shared.map(
    (service) =>
      `${service.toUpperCase()}_DATABASE_URL is not set, so ${service} keeps its data in the cluster's own Postgres, unlike the other services. Back that up too, or move it as docs/operators/own-servers.md shows.`,
  );
}

/** Undefined if help was asked for, which has then been printed. */
export function readFlags(args: readonly string[], env: NodeJS.ProcessEnv): Flags | undefined {
  const command = new Command('npm run cluster --')
    .description('Runs the gateway and the six services as separate processes, on a local Postgres and NATS.')
    .option('--data <DIR>', 'where the data is kept', './data-cluster')
    .option('--port <N>', "the gateway's port (default: PORT, or 3000)")
    .option('--replicas <N>', 'copies of each service', '1')
    .option('--database-only', 'run its Postgres alone, to restore, rebuild or dump', false)
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  try {
    command.parse(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return undefined;
    throw new StartError(error.message.replace(/^error: /, '').replaceAll('\n', ' '));
  }

  const { data, port, replicas, databaseOnly } = command.opts<{
    data: string;
    port?: string;
    replicas: string;
    databaseOnly: boolean;
  }>();
  if (!data.trim() || data.startsWith('--')) throw new StartError('--data must name a folder.');
  return {
    folder: data,
    host: env['HOST']?.trim() || '127.0.0.1',
    port: wholeNumber(port === undefined ? 'PORT' : '--port', port ?? (env['PORT'] || '3000'), 0, 65_535) || undefined,
    replicas: wholeNumber('--replicas', replicas, 1, MOST_REPLICAS),
    databaseOnly,
  };
}
