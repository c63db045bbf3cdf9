import { join, resolve } from 'node:path';
import { missingServers } from './binaries';
import { startCluster, type Cluster, type ClusterOptions } from './cluster';
import type { LocalServer, LocalServerOptions } from './local-server';
import { lockFolder } from './lock-folder';
import { startLocalNats, type LocalNats } from './nats';
import { LOOPBACK, requireFreePort } from './ports';
import { startLocalPostgres } from './postgres';
import { Revival } from './revival';
import { StartError } from './start-error';

export interface LocalClusterOptions extends Omit<ClusterOptions, 'databaseUrl' | 'natsUrl'> {
  /** Where the data is kept between runs. Without it, the data is deleted on `stop`. */
  readonly folder?: string;
}

export interface LocalCluster extends Cluster {
  readonly postgres: LocalServer;
  readonly nats: LocalNats;
}

/** A cluster together with a Postgres and a NATS server of its own. `stop` ends all of them. */
export async function startLocalCluster(options: LocalClusterOptions = {}): Promise<LocalCluster> {
  const missing = missingServers();
  if (missing.length > 0) throw new StartError(missing.join(' '));

  const undo: (() => void | Promise<void>)[] = [];
  let stopping: Promise<void> | undefined;
  async function unwind(): Promise<void> {
    const step = undo.pop();
    try {
      await step?.();
    } finally {
      if (step) await unwind();
    }
  }
  const stop = (): Promise<void> => (stopping ??= unwind());

  const folder = options.folder === undefined ? undefined : resolve(options.folder);
  const notify = (line: string): void => options.onNotice?.(line);

  async function supervised<Server extends LocalServer>(
    name: string,
    start: (options: LocalServerOptions) => Promise<Server>,
  ): Promise<Server> {
    const revival = new Revival(name, () => server.restart(), notify);
    const server: Server = await start({
      folder: folder && join(folder, name),
      signal: options.signal,
      onCrash: (how) => (options.restartCrashed ? revival.crashed(how) : notify(`${name} ended (${how}).`)),
    });
    undo.push(() => {
      revival.cancel();
      return server.stop();
    });
    return server;
  }

  try {
    if (folder !== undefined) undo.push(lockFolder(folder).release);
    // Checked now as well, so that a taken port is reported before the slow steps.
    if (options.port !== undefined) await requireFreePort(options.port, options.host ?? LOOPBACK);
    const postgres = await supervised('postgres', startLocalPostgres);
    const nats = await supervised('nats', startLocalNats);
    const cluster = await startCluster({ ...options, databaseUrl: postgres.url, natsUrl: nats.url });
    undo.push(cluster.stop);
    return { ...cluster, postgres, nats, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
