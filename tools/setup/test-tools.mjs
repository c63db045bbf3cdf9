// Prints which of the programs that some suites need are here. A suite without its program is skipped, and Nx must not
// replay that result once the program has been installed.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// Debian puts nats-server and pgbouncer where an ordinary user's PATH does not look.
const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
const programs = [
  'psql',
  'postgres',
  'pgbouncer',
  'openssl',
  'nats-server',
  'chromium',
  'chromium-headless-shell',
  'promtool',
  'docker',
  'docker-compose',
];
console.log(programs.filter((name) => folders.some((folder) => existsSync(join(folder, name)))).join());
