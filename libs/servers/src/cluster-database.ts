import { join, resolve } from 'node:path';
import { Lifetime } from './lifetime';
import type { LocalServer, LocalServerOptions } from './local-server';
import { lockFolder } from './lock-folder';
import { findInfra, Logins } from './logins';
import { startLocalPostgres } from './postgres';

export interface ClusterDatabaseOptions extends LocalServerOptions {
  /** The cluster's data folder. */
  readonly folder: string;
  readonly programs?: string;
}

/** A local cluster's Postgres with its roles, and no program that would write to it. `url` is the superuser's. */
export async function startClusterDatabase({
  folder,
  programs,
  ...options
}: ClusterDatabaseOptions): Promise<Pick<LocalServer, 'url' | 'stop'>> {
  const infra = findInfra(programs);
  const lifetime = new Lifetime();
  try {
    lifetime.onEnd(lockFolder(resolve(folder)).release);
    const postgres = await startLocalPostgres({ ...options, folder: join(resolve(folder), 'postgres') });
    lifetime.onEnd(() => postgres.stop());
    await new Logins(postgres.url, infra).createRoles();
    return { url: postgres.url, stop: () => lifetime.end() };
  } catch (error) {
    await lifetime.end();
    throw error;
  }
}
