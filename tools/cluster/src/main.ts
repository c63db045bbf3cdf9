import { loadDotEnv } from '@fragua/runtime';
import { startClusterDatabase, StartError, startLocalCluster } from '@fragua/servers';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { type Flags, leftInShared, ownDatabases, readFlags } from './flags';

const notify = (line: string): void => console.error(`fragua: ${line}`);

interface Running {
  stop(): Promise<void>;
}

async function runDatabase({ folder }: Flags, signal: AbortSignal): Promise<Running> {
  const onCrash = (how: string): void => notify(`postgres ended (${how}).`);
  const database = await startClusterDatabase({ folder, programs: __dirname, signal, onCrash });
  console.log(`The cluster's Postgres runs alone, with data in ${resolve(folder)}.
As its superuser: DATABASE_URL=${database.url} npm run fragua -- restore FILE
Ctrl-C stops it.`);
  return database;
}

async function runCluster(flags: Flags, signal: AbortSignal): Promise<Running> {
  const cluster = await startLocalCluster({
    ...flags,
    env: process.env,
    envOf: ownDatabases(process.env),
    programs: __dirname,
    restartCrashed: true,
    signal,
    onOutput: ({ stream, text }) => process[stream].write(`${text}\n`),
    onNotice: notify,
  });
  for (const variable of ['DATABASE_URL', 'NATS_URL']) {
    if (process.env[variable]) notify(`${variable} is set but not used: the cluster runs servers of its own.`);
  }
  leftInShared(process.env).forEach(notify);
  console.log(`
The cluster is ready at ${cluster.url}: ${cluster.names.length} processes, with data in ${resolve(flags.folder)}.
Audit it or back it up: DATABASE_URL=${cluster.databaseUrlOf('audit')} npm run fragua -- audit
Hear its events: NATS_URL=${cluster.natsUrlOf('subscriber')} node examples/subscriber.mjs
Ctrl-C stops it.`);
  return cluster;
}

async function run(signal: AbortSignal): Promise<void> {
  loadDotEnv();
  const flags = readFlags(process.argv.slice(2), process.env);
  if (!flags) return;
  const running = await (flags.databaseOnly ? runDatabase : runCluster)(flags, signal);
  if (!signal.aborted) await once(signal, 'abort');
  await running.stop();
}

const interruption = new AbortController();
// npm forwards the Ctrl-C that the terminal has already sent, so a second signal must not cut the stop short.
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => interruption.abort());
// A closed terminal or pipe is no reason to stop the game.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

run(interruption.signal).catch((error: unknown) => {
  if (error === interruption.signal.reason) return;
  if (error instanceof StartError) notify(error.message);
  else console.error(error);
  process.exitCode = 1;
});
