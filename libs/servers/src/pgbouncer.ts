import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPgBouncer } from './binaries';
import { type LocalServer, runServer } from './local-server';
import { LOOPBACK } from './ports';
import { handOver, postgresAccount } from './postgres-account';
import { type Launch, ServerFolder } from './server-folder';
import { StartError } from './start-error';

/** Starts PgBouncer on loopback in transaction mode, before every database of that server. `url` has the same login. */
export async function startLocalPgBouncer(postgresUrl: string): Promise<LocalServer> {
  const program = findPgBouncer();
  if (!program) throw new StartError('PgBouncer is not installed: run `sudo apt install pgbouncer`.');
  const { hostname, port: postgresPort, username, password } = new URL(postgresUrl);
  const folder = new ServerFolder(undefined);
  const [settings, users] = [join(folder.path, 'pgbouncer.ini'), join(folder.path, 'users.txt')];
  // Like Postgres, it refuses to run as root.
  const account = postgresAccount(folder.path);

  const prepare = (port: number): Launch => {
    const lines = [
      '[databases]',
      `* = host=${hostname} port=${postgresPort}`,
      '[pgbouncer]',
      `listen_addr = ${LOOPBACK}`,
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = scram-sha-256',
      `auth_file = ${users}`,
      'pool_mode = transaction',
      // Otherwise a lone client keeps getting the same session, which hides whatever depends on that.
      'server_round_robin = 1',
    ];
    writeFileSync(settings, `${lines.join('\n')}\n`);
    writeFileSync(users, `"${decodeURIComponent(username)}" "${decodeURIComponent(password)}"\n`);
    if (account) handOver(folder.path, account);
    return { program, args: [settings], env: {}, account, stopSignal: 'SIGQUIT' };
  };

  try {
    const server = await runServer({ name: 'PgBouncer', readyLine: 'process up', prepare }, folder, {});
    return { ...server, url: Object.assign(new URL(postgresUrl), { host: `${LOOPBACK}:${server.port}` }).href };
  } catch (error) {
    folder.close();
    throw error;
  }
}
