import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPostgres } from './binaries';
import { damageIn, writeManifest } from './data-damage';
import { complaintIn, runServer, type LocalServer, type LocalServerOptions } from './local-server';
import { LOOPBACK } from './ports';
import { handOver, postgresAccount, type Account } from './postgres-account';
import { FOLDER_DESCRIPTOR, ServerFolder, type Launch } from './server-folder';
import { StartError } from './start-error';

export interface LocalPostgresOptions extends LocalServerOptions {
  /** Further settings, as in postgresql.conf. They cannot weaken durability or open the server to the network. */
  readonly settings?: Readonly<Record<string, string | number>>;
}

const SUPERUSER = 'fragua';

const fixedSettings = {
  listen_addresses: LOOPBACK,
  unix_socket_directories: '',
  // A take that was published and then lost would create goods.
  fsync: 'on',
  synchronous_commit: 'on',
  // Readiness is read from the log.
  lc_messages: 'C',
  log_destination: 'stderr',
  logging_collector: 'off',
};

/** Room for the pools of ten replicas of every service, and the gateway's. */
const defaultSettings = { max_connections: 700, timezone: 'UTC' };

/** One installation of Postgres at work in one folder. */
interface Site {
  readonly folder: ServerFolder;
  readonly bin: string;
  readonly account: Account | undefined;
}

/**
 * The path by which Postgres reaches `name` in its folder. The account that root lends it may be unable to enter the
 * folders above, such as /root. Going through the inherited descriptor skips them, so nothing has to be opened up.
 */
function reach({ folder, account }: Site, name: string): string {
  return account && existsSync('/proc/self/fd')
    ? `/proc/self/fd/${FOLDER_DESCRIPTOR}/${name}`
    : join(folder.path, name);
}

function command({ bin, account }: Site, program: string, args: readonly string[]): Launch {
  // A bare environment keeps PGDATA, PGPORT and the like from steering the server, and our secrets from its account.
  const env = { PATH: process.env['PATH'], LC_ALL: 'C' };
  return { program: join(bin, program), args, env, account, stopSignal: 'SIGINT' };
}

/** Builds the data beside its place and moves it in when whole, so an interrupted first start leaves no half. */
async function initialise(site: Site): Promise<void> {
  const { folder, account } = site;
  const draft = join(folder.path, 'data.new');
  const passwordFile = join(folder.path, 'password');
  await folder.vacated();
  for (const path of [draft, passwordFile]) rmSync(path, { recursive: true, force: true });
  mkdirSync(draft, { mode: 0o700 });
  writeFileSync(passwordFile, randomBytes(24).toString('hex'), { mode: 0o600, flush: true });
  if (account) for (const path of [draft, passwordFile]) handOver(path, account);

  const args = [
    `--pgdata=${reach(site, 'data.new')}`,
    `--pwfile=${reach(site, 'password')}`,
    `--username=${SUPERUSER}`,
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale=C',
    ...(folder.temporary ? ['--no-sync'] : []),
  ];
  const initdb = await folder.launch(command(site, 'initdb', args));
  const how = await initdb.process.ended;
  if (initdb.process.child.exitCode !== 0) {
    throw new StartError(`Postgres could not set up ${folder.path}: ${complaintIn(initdb.output()) ?? how}`);
  }
  renameSync(draft, join(folder.path, 'data'));
}

/**
 * Postgres refuses to start while the process named in its lock file seems alive, as a zombie or a reused id does.
 * The folder is vacated by now, so a file that names our own last server is stale. Any other is left to Postgres.
 */
function dropStaleLock(folder: ServerFolder): void {
  const file = join(folder.path, 'data', 'postmaster.pid');
  if (!existsSync(file)) return;
  const [pid] = readFileSync(file, 'utf8').split('\n');
  if (!pid || Number(pid) === folder.recall('pid')) rmSync(file);
}

function readPassword(folder: ServerFolder): string {
  const file = join(folder.path, 'password');
  if (existsSync(file)) return readFileSync(file, 'utf8').trim();
  throw new StartError(`${file} is missing: it holds the password of the Postgres user "${SUPERUSER}".`);
}

/** A port is noted once the server has run, so data that is missing then was lost. */
function refuseDamaged(folder: ServerFolder, data: string): void {
  if (!existsSync(data) && folder.recall('port') === undefined) return;
  const damage = existsSync(data) ? damageIn(data) : 'it is missing';
  if (!damage) return;
  throw new StartError(
    `${data} is damaged: ${damage}. Nothing in it was changed. Put back what was lost, or restore a backup of your own into a new folder, as docs/operators/operations.md shows; a cluster takes none by itself.`,
  );
}

/** Starts Postgres on loopback, setting the folder up if it is new. `url` is the superuser's. */
export async function startLocalPostgres(options: LocalPostgresOptions = {}): Promise<LocalServer> {
  const folder = new ServerFolder(options.folder);
  try {
    const data = join(folder.path, 'data');
    refuseDamaged(folder, data);
    const versionFile = join(data, 'PG_VERSION');
    const version = existsSync(versionFile) ? readFileSync(versionFile, 'utf8').trim() : undefined;
    const site: Site = { folder, bin: findPostgres(version), account: postgresAccount(data) };
    if (site.account) chmodSync(folder.path, 0o711);
    if (!existsSync(data)) await initialise(site);
    // A folder that was copied here has the copier's owner and mode, and Postgres would refuse both.
    if (site.account) handOver(data, site.account);
    chmodSync(data, 0o700);
    const password = readPassword(folder);

    const prepare = (port: number): Launch => {
      dropStaleLock(folder);
      const settings = Object.entries({ ...defaultSettings, ...options.settings, ...fixedSettings, port });
      const flags = settings.flatMap(([name, value]) => ['-c', `${name}=${value}`]);
      return command(site, 'postgres', ['-D', reach(site, 'data'), ...flags]);
    };
    const readyLine = 'database system is ready to accept connections';
    const server = await runServer({ name: 'Postgres', readyLine, prepare }, folder, options);
    return {
      ...server,
      async stop() {
        await server.stop();
        if (!folder.temporary) writeManifest(data);
      },
      url: `postgres://${SUPERUSER}:${encodeURIComponent(password)}@${LOOPBACK}:${server.port}/postgres`,
    };
  } catch (error) {
    folder.close();
    throw error;
  }
}
