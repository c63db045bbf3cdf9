import { type ServiceName, SERVICES } from '@fragua/kernel';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { AppProcess, type OutputLine } from './app-process';
import { freePort, LOOPBACK, requireFreePort, urlFor } from './ports';
import { StartError } from './start-error';

export type Program = ServiceName | 'gateway';

type Env = Readonly<Record<string, string | undefined>>;

export interface ClusterOptions {
  readonly databaseUrl: string;
  readonly natsUrl: string;
  /** The gateway's address. By default a free port on loopback. */
  readonly host?: string;
  readonly port?: number;
  /** Copies of each service, named `economy`, `economy-2` and so on. There is one gateway. */
  readonly replicas?: number;
  /** The programs' whole environment: nothing is inherited. Tokens and `DISCORD_*` reach the gateway alone. */
  readonly env?: Env;
  /** Overrides for single programs, such as a database or credentials of their own. */
  readonly envOf?: Partial<Record<Program, Env>>;
  /** The folder of the built programs; `dist` by default. */
  readonly programs?: string;
  /** Off by default, so that a test cannot overlook a crash. */
  readonly restartCrashed?: boolean;
  readonly onOutput?: (line: OutputLine) => void;
  /** Told of crashes and restarts. */
  readonly onNotice?: (line: string) => void;
  /** Gives up starting. */
  readonly signal?: AbortSignal;
}

export interface Cluster {
  /** The gateway's base URL. */
  readonly url: string;
  readonly names: readonly string[];
  /** Where a process answers its health routes. */
  urlOf(name: string): string;
  /** Undefined while it is down. */
  pid(name: string): number | undefined;
  /** Its latest lines, from both streams. */
  output(name: string): string;
  /** `kill -9` unless another signal is named. The process stays down until `restart`. */
  kill(name: string, signal?: NodeJS.Signals): Promise<void>;
  /** Stops it cleanly if it runs, starts it on the same port, and waits until it is ready. */
  restart(name: string): Promise<void>;
  stop(): Promise<void>;
}

const isGatewayOnly = (variable: string): boolean => /^(FRAGUA_\w+_TOKEN$|AUDIT_DATABASE_URL$|DISCORD_)/.test(variable);

function plan(options: ClusterOptions, program: Program, name: string, host: string, port: number): AppProcess {
  const script = resolve(options.programs ?? 'dist', `${program}.js`);
  if (!existsSync(script)) throw new StartError(`${script} is missing: run \`npm run build\`.`);
  const shared = Object.entries(options.env ?? {}).filter(([key]) => program === 'gateway' || !isGatewayOnly(key));
  return new AppProcess({
    name,
    script,
    url: urlFor(host, port),
    env: {
      ...Object.fromEntries(shared),
      DATABASE_URL: options.databaseUrl,
      NATS_URL: options.natsUrl,
      ...options.envOf?.[program],
      HOST: host,
      PORT: String(port),
    },
    restartCrashed: options.restartCrashed ?? false,
    onOutput: (line) => options.onOutput?.(line),
    onNotice: (line) => options.onNotice?.(line),
  });
}

/** Runs the services and the gateway as processes, and resolves when all are ready. If one fails, none is left. */
export async function startCluster(options: ClusterOptions): Promise<Cluster> {
  const { host = LOOPBACK, replicas = 1, signal } = options;
  if (!Number.isInteger(replicas) || replicas < 1) throw new StartError(`replicas must be 1 or more, not ${replicas}.`);
  const port = options.port ?? (await freePort());
  await requireFreePort(port, host);

  const services = new Map<string, AppProcess>();
  for (const service of SERVICES) {
    for (let replica = 1; replica <= replicas; replica++) {
      const name = replica === 1 ? service : `${service}-${replica}`;
      services.set(name, plan(options, service, name, LOOPBACK, await freePort()));
    }
  }
  const gateway = plan(options, 'gateway', 'gateway', host, port);
  const apps = new Map([...services, ['gateway', gateway]]);

  let stopping: Promise<void> | undefined;
  // The gateway goes first and comes last, so that every command it accepts finds its service.
  const stop = (): Promise<void> =>
    (stopping ??= gateway.end('SIGTERM').then(async () => {
      await Promise.all([...services.values()].map((service) => service.end('SIGTERM')));
    }));
  try {
    await Promise.all([...services.values()].map((service) => service.start(signal)));
    await gateway.start(signal);
  } catch (error) {
    await stop();
    throw error;
  }

  function named(name: string): AppProcess {
    const app = apps.get(name);
    if (!app) throw new Error(`The cluster has no process "${name}". It has ${[...apps.keys()].join(', ')}.`);
    return app;
  }

  return {
    url: gateway.url,
    names: [...apps.keys()],
    urlOf: (name) => named(name).url,
    pid: (name) => named(name).pid,
    output: (name) => named(name).output,
    kill: async (name, how = 'SIGKILL') => named(name).end(how),
    async restart(name) {
      if (stopping) throw new Error(`The cluster was stopped, so ${name} cannot be restarted.`);
      await named(name).start();
    },
    stop,
  };
}
