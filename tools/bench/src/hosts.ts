import { freePort, startCluster } from '@fragua/servers';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { SERVER_ENV } from './http';
import { linkPrograms } from './programs';

/** A running game, in either mode. */
export interface Host {
  readonly url: string;
  /** False for another checkout's programs, which may be older. */
  readonly isOwn: boolean;
  /** Resident megabytes, by process. */
  memory(): Record<string, number>;
  /** The processes that have ended. */
  dead(): string[];
  stop(): Promise<void>;
}

type Env = Readonly<Record<string, string>>;

function megabytes(pid: number | undefined): number {
  return Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024);
}

/** `programs` is another checkout's `dist`. */
export async function clusterHost(
  databaseUrl: string,
  natsUrl: string,
  env: Env = {},
  programs?: string,
): Promise<Host> {
  const other = programs === undefined ? undefined : linkPrograms(programs);
  const cluster = await startCluster({
    databaseUrl,
    natsUrl,
    programs: other?.folder ?? __dirname,
    env: { ...SERVER_ENV, ...env },
  }).finally(() => other?.remove());
  const names = cluster.names.filter((name) => !other?.absent.includes(name));
  return {
    url: cluster.url,
    isOwn: !other,
    stop: () => cluster.stop(),
    dead: () => names.filter((name) => cluster.pid(name) === undefined),
    memory: () => Object.fromEntries(names.map((name) => [name, megabytes(cluster.pid(name))])),
  };
}

/**
 * The script behind `npm start`, with its check that all is installed and built. Another checkout's `programs` run
 * without that, so that nothing there is changed. Resolves when it says how to play.
 */
export async function embeddedHost(folder: string, env: Env = {}, programs?: string): Promise<Host> {
  const port = await freePort();
  const cli = programs ? [join(programs, 'cli.js')] : [join(__dirname, '..', 'tools', 'setup', 'launch.mjs'), 'cli'];
  // It starts in the data folder, so that no `.env` reaches it.
  const child = spawn(process.execPath, [...cli, 'start', '--port', String(port)], {
    cwd: folder,
    env: { PATH: process.env.PATH, ...SERVER_ENV, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  if (child.exitCode !== null) throw new Error('fragua start ended');
  return {
    url: `http://127.0.0.1:${port}`,
    isOwn: !programs,
    memory: () => ({ embedded: megabytes(child.pid) }),
    dead: () => ((child.exitCode ?? child.signalCode) === null ? [] : ['embedded']),
    async stop() {
      child.kill();
      await closed;
    },
  };
}
