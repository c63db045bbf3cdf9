import { SERVICES } from '@fragua/kernel';
import { createHmac } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Program } from './cluster';
import { StartError } from './start-error';

const PROGRAMS = [...SERVICES, 'gateway'] as const;

export type PostgresRole = Program | 'audit';
export type NatsUser = Program | 'subscriber';

/** The folder `infra` of the checkout that holds these built programs, or else of the working folder. */
export function findInfra(programs: string = 'dist'): string {
  const places = [resolve(programs, '..', 'infra'), resolve('infra')];
  const found = places.find((place) => existsSync(join(place, 'nats', 'nats.conf')));
  if (found) return found;
  throw new StartError(`${places[0]} is missing: it holds the configuration of Postgres and NATS.`);
}

/** The roles and users that `infra/` declares. Their passwords follow from the superuser's, so they last as it does. */
export class Logins {
  constructor(
    private readonly superuserUrl: string,
    private readonly infra: string = findInfra(),
  ) {}

  async createRoles(): Promise<void> {
    // Loaded late: services import this library, and telemetry must instrument pg first.
    const { Client } = await import('pg');
    const options = [...PROGRAMS, 'audit'].map((role) => `-c fragua.${role}_password=${this.passwordOf(role)}`);
    const client = new Client({ connectionString: this.superuserUrl, options: options.join(' ') });
    await client.connect();
    await client.query(readFileSync(join(this.infra, 'postgres', 'roles.sql'), 'utf8')).finally(() => client.end());
  }

  /** What `startLocalNats` needs to know these users. */
  natsSettings(): { readonly configFile: string; readonly env: Record<string, string> } {
    const passwords = [...PROGRAMS, 'subscriber'].map((user): [string, string] => [
      `${user.toUpperCase()}_PASSWORD`,
      `"${this.passwordOf(user)}"`,
    ]);
    return { configFile: join(this.infra, 'nats', 'nats.conf'), env: Object.fromEntries(passwords) };
  }

  databaseUrl(role: PostgresRole): string {
    return withLogin(this.superuserUrl, `fragua_${role}`, this.passwordOf(role));
  }

  natsUrl(server: string, user: NatsUser): string {
    return withLogin(server, user, this.passwordOf(user));
  }

  private passwordOf(name: string): string {
    return createHmac('sha256', new URL(this.superuserUrl).password).update(name).digest('hex').slice(0, 48);
  }
}

function withLogin(url: string, username: string, password: string): string {
  return Object.assign(new URL(url), { username, password }).href;
}
