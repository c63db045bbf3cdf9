import { SERVICES } from '@fragua/kernel';
import { join, resolve } from 'node:path';
import { missingServers } from './binaries';
import { type Cluster, type ClusterOptions, startCluster } from './cluster';
import { Lifetime } from './lifetime';
import type { LocalServer, LocalServerOptions } from './local-server';
import { lockFolder } from './lock-folder';
import { findInfra, Logins, type NatsUser, type PostgresRole } from './logins';
import { type LocalNats, startLocalNats } from './nats';
import { LOOPBACK, requireFreePort } from './ports';
import { startLocalPostgres } from './postgres';
import { Revival } from './revival';
import { StartError } from './start-error';

export interface LocalClusterOptions extends Omit<ClusterOptions, 'databaseUrl' | 'natsUrl'> {
  /** Where the data is kept between runs. Without it, the data is deleted on `stop`. */
  readonly folder?: string;
}

export interface LocalCluster extends Cluster {
  /** Its `url` is the superuser's. */
  readonly postgres: LocalServer;
  /** Its `url` has no login, and the server asks for one. */
  readonly nats: LocalNats;
  databaseUrlOf(role: PostgresRole): string;
  natsUrlOf(user: NatsUser): string;
}

/** A cluster with a Postgres and a NATS server of its own, set up from `infra/`. `stop` ends all of them. */
export async function startLocalCluster(options: LocalClusterOptions = {}): Promise<LocalCluster> {
  const missing = missingServers();
  if (missing.length > 0) throw new StartError(missing.join(' '));
  const infra = findInfra(options.programs);

  const lifetime = new Lifetime();
  const stop = (): Promise<void> => lifetime.end();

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
    lifetime.onEnd(() => {
      revival.cancel();
      return server.stop();
    });
    return server;
  }

  try {
    if (folder !== undefined) lifetime.onEnd(lockFolder(folder).release);
    // Checked now as well, so that a taken port is reported before the slow steps.
    if (options.port !== undefined) await requireFreePort(options.port, options.host ?? LOOPBACK);
    const postgres = await supervised('postgres', startLocalPostgres);
    const logins = new Logins(postgres.url, infra);
    await logins.createRoles();
    const nats = await supervised('nats', (server) => startLocalNats({ ...server, ...logins.natsSettings() }));
    const databaseUrlOf = (role: PostgresRole): string => logins.databaseUrl(role);
    const natsUrlOf = (user: NatsUser): string => logins.natsUrl(nats.url, user);
    const envOf = Object.fromEntries(
      [...SERVICES, 'gateway' as const].map((program) => [
        program,
        {
          DATABASE_URL: databaseUrlOf(program),
          NATS_URL: natsUrlOf(program),
          NATS_CREDS: '',
          ...options.envOf?.[program],
        },
      ]),
    );
    const env = { ...options.env, AUDIT_DATABASE_URL: options.env?.['AUDIT_DATABASE_URL'] || databaseUrlOf('audit') };
    const cluster = await startCluster({ ...options, env, envOf, databaseUrl: postgres.url, natsUrl: nats.url });
    lifetime.onEnd(cluster.stop);
    return { ...cluster, postgres, nats, databaseUrlOf, natsUrlOf, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
