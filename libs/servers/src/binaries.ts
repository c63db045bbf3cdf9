import { accessSync, constants, existsSync, readdirSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { StartError } from './start-error';

/** Where to look for the servers' programs. */
export interface SearchPlaces {
  readonly folders: readonly string[];
  /** Debian keeps each major version of Postgres in `VERSION/bin` under this folder, off the PATH. */
  readonly postgresVersions: string;
}

export function usualPlaces(): SearchPlaces {
  const path = (process.env['PATH'] ?? '').split(delimiter).filter(Boolean);
  // Debian installs nats-server in /usr/sbin, which an ordinary user's PATH lacks.
  return { folders: [...path, '/usr/local/sbin', '/usr/sbin'], postgresVersions: '/usr/lib/postgresql' };
}

function holds(folder: string, program: string): boolean {
  try {
    accessSync(join(folder, program), constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The folder of `postgres` and `initdb`: the major version `wanted` if Debian's is installed, or else the newest. */
export function findPostgres(wanted?: string, places: SearchPlaces = usualPlaces()): string {
  const versions = existsSync(places.postgresVersions) ? readdirSync(places.postgresVersions) : [];
  const packaged = versions
    .sort((a, b) => Number(b === wanted) - Number(a === wanted) || Number(b) - Number(a))
    .map((version) => join(places.postgresVersions, version, 'bin'));
  const found = [...packaged, ...places.folders].find((bin) => holds(bin, 'postgres') && holds(bin, 'initdb'));
  if (found) return resolve(found);
  throw new StartError(
    'Postgres is not installed: run `sudo apt install postgresql` (macOS: `brew install postgresql`), or put `postgres` and `initdb` on the PATH.',
  );
}

/** The path of `nats-server`. */
export function findNats(places: SearchPlaces = usualPlaces()): string {
  const found = places.folders.find((folder) => holds(folder, 'nats-server'));
  if (found) return resolve(found, 'nats-server');
  throw new StartError(
    'NATS is not installed: run `sudo apt install nats-server` (macOS: `brew install nats-server`), or put `nats-server` on the PATH.',
  );
}

/** The path of `pgbouncer`, if it is installed. */
export function findPgBouncer(places: SearchPlaces = usualPlaces()): string | undefined {
  const found = places.folders.find((folder) => holds(folder, 'pgbouncer'));
  return found && resolve(found, 'pgbouncer');
}

/** For each server that is not installed, the line that says how to install it. */
export function missingServers(places: SearchPlaces = usualPlaces()): string[] {
  return [() => findPostgres(undefined, places), () => findNats(places)].flatMap((find) => {
    try {
      find();
      return [];
    } catch (error) {
      if (error instanceof StartError) return [error.message];
      throw error;
    }
  });
}
