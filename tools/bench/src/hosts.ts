import { freePort, startCluster } from '@fragua/servers';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { SERVER_ENV } from './http';

/** A running game, in either mode. */
export interface Host {
  readonly url: string;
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

export async function clusterHost(databaseUrl: string, natsUrl: string, env: Env = {}): Promise<Host> {
  const cluster = await startCluster({ databaseUrl, natsUrl, programs: __dirname, env: { ...SERVER_ENV, ...env } });
  return {
    url: cluster.url,
    stop: () => cluster.stop(),
    dead: () => cluster.names.filter((name) => cluster.pid(name) === undefined),
    memory: () => Object.fromEntries(cluster.names.map((name) => [name, megabytes(cluster.pid(name))])),
  };
}

/** The script behind `npm start`, with its check that all is installed and built. Resolves when it says how to play. */
export async function embeddedHost(folder: string, env: Env = {}): Promise<Host> {
  const port = await freePort();
  const script = join(__dirname, '..', 'tools', 'setup', 'launch.mjs');
  // It starts in the data folder, so that no `.env` reaches it.
  const child = spawn(process.execPath, [script, 'cli', 'start', '--port', String(port)], {
    cwd: folder,
    env: { PATH: process.env.PATH, ...SERVER_ENV, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  await Promise.race([once(child.stdout, 'data'), closed]);
  if (child.exitCode !== null) throw new Error('fragua start ended');
  return {
    url: `http://127.0.0.1:${port}`,
    memory: () => ({ embedded: megabytes(child.pid) }),
    dead: () => ((child.exitCode ?? child.signalCode) === null ? [] : ['embedded']),
    async stop() {
      child.kill();
      await closed;
    },
  };
}
