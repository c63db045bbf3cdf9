import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findNats } from './binaries';
import { runServer, type LocalServer, type LocalServerOptions } from './local-server';
import { LOOPBACK } from './ports';
import { ServerFolder, type Launch } from './server-folder';

export interface LocalNatsOptions extends LocalServerOptions {
  /** A nats-server configuration file, for users and permissions. It must leave JetStream's `store_dir` unset. */
  readonly configFile?: string;
  /** Values for the `$VARIABLES` of that file. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface LocalNats extends LocalServer {
  /** Kills the server and deletes every stream, consumer and message. `restart` then brings it back empty. */
  wipe(): Promise<void>;
}

/** Starts nats-server with JetStream on loopback. */
export async function startLocalNats(options: LocalNatsOptions = {}): Promise<LocalNats> {
  const program = findNats();
  const folder = new ServerFolder(options.folder);
  const store = join(folder.path, 'store');
  const config = options.configFile === undefined ? [] : ['--config', resolve(options.configFile)];
  const prepare = (port: number): Launch => ({
    program,
    args: [...config, '--addr', LOOPBACK, '--port', String(port), '--jetstream', '--store_dir', store],
    env: { ...options.env },
    stopSignal: 'SIGINT',
  });

  try {
    const server = await runServer({ name: 'NATS', readyLine: 'Server is ready', prepare }, folder, options);
    return {
      ...server,
      url: `nats://${LOOPBACK}:${server.port}`,
      async wipe() {
        await server.kill();
        rmSync(store, { recursive: true, force: true });
      },
    };
  } catch (error) {
    folder.close();
    throw error;
  }
}
