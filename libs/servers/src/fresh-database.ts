import { randomBytes } from 'node:crypto';

/** Makes an empty database on the Postgres that `serverUrl` names, and returns its URL with the same login. */
export async function freshDatabase(serverUrl: string): Promise<string> {
  const name = `fresh_${randomBytes(8).toString('hex')}`;
  // Loaded late: services import this library, and telemetry must instrument pg first.
  const { Client } = await import('pg');
  const client = new Client(serverUrl);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return Object.assign(new URL(serverUrl), { pathname: `/${name}` }).href;
}
