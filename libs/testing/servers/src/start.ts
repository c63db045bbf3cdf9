import { freshDatabase, startLocalNats, startLocalPostgres } from '@fragua/servers';
import { provider } from './provider';
import type { TestPostgres, TestServer } from './test-server';

/** Loaded only where Docker runs, as testcontainers takes long to import. */
async function containers(): Promise<typeof import('./containers') | undefined> {
  const from = provider();
  if (from.kind === 'none') throw new Error(from.reason);
  return from.kind === 'docker' ? import('./containers') : undefined;
}

/** A real, empty Postgres. Call it inside `describeWithServers`. */
export async function startPostgres(): Promise<TestPostgres> {
  const server = await ((await containers())?.startPostgresContainer() ?? startLocalPostgres());
  return { url: server.url, stop: () => server.stop(), freshDatabase: () => freshDatabase(server.url) };
}

/** A real, empty NATS server with JetStream. Call it inside `describeWithServers`. */
export async function startNats(): Promise<TestServer> {
  return (await containers())?.startNatsContainer() ?? startLocalNats();
}
