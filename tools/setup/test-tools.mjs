// Prints which of the programs that some suites need are here. A suite without its program is skipped, and Nx must not
// replay that result once the program has been installed.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const folders = (process.env.PATH ?? '').split(delimiter);
const programs = ['psql', 'postgres', 'nats-server', 'chromium', 'promtool', 'docker', 'docker-compose'];
console.log(programs.filter((name) => folders.some((folder) => existsSync(join(folder, name)))).join());
