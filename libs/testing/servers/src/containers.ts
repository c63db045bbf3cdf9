import { randomBytes } from 'node:crypto';
import { GenericContainer, Wait } from 'testcontainers';
import type { TestServer } from './test-server';

// Those of docker-compose.yml. Debian 12's programs, which the local suites use, are the oldest that Fragua supports.
const POSTGRES_IMAGE = 'postgres:17.6-alpine';
const NATS_IMAGE = 'nats:2.11.8-alpine';

export async function startPostgresContainer(): Promise<TestServer> {
  const password = randomBytes(24).toString('hex');
  const container = await new GenericContainer(POSTGRES_IMAGE)
    .withEnvironment({
      POSTGRES_USER: 'fragua',
      POSTGRES_PASSWORD: password,
      POSTGRES_DB: 'postgres',
      POSTGRES_INITDB_ARGS: '--encoding=UTF8 --locale=C',
    })
    .withCommand(['postgres', '-c', 'max_connections=600'])
    .withExposedPorts(5432)
    // The image starts the server once to set it up, and again to serve.
    .withWaitStrategy(Wait.forLogMessage('database system is ready to accept connections', 2))
    .start();
  return {
    url: `postgres://fragua:${password}@${container.getHost()}:${container.getMappedPort(5432)}/postgres`,
    stop: async () => void (await container.stop()),
  };
}

export async function startNatsContainer(): Promise<TestServer> {
  const container = await new GenericContainer(NATS_IMAGE)
    .withCommand(['nats-server', '--jetstream'])
    .withExposedPorts(4222)
    .withWaitStrategy(Wait.forLogMessage('Server is ready'))
    .start();
  return {
    url: `nats://${container.getHost()}:${container.getMappedPort(4222)}`,
    stop: async () => void (await container.stop()),
  };
}
