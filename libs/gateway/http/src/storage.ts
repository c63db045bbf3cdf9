import { type CleanUp, tablesOfGateway } from '@fragua/gateway/core';
import { DAY, type GuildId, type Instant, type PlayerId, type rightSchema } from '@fragua/kernel';
import { anyOf, type Migrations, RECEIPT_LIFE, statements } from '@fragua/runtime';
import type { ColumnType } from 'kysely';
import type { z } from 'zod';
import type { DailyLimit, Scope } from './access/bearer';

export const httpMigrations: Migrations = {
  '004-http': statements(
    `create table gateway.tokens (
      id text primary key,
      hash text not null unique,
      guild text not null,
      scope text not null,
      player text,
      label text,
      made_by text references gateway.tokens (id) on delete cascade,
      created bigint not null,
      expires bigint,
      revoked bigint)`,
    `create index on gateway.tokens (guild, created, id)`,
    `create index on gateway.tokens (made_by) where made_by is not null`,
    `create table gateway.idempotency_keys (
      key text primary key,
      fingerprint text not null,
      command text not null,
      expires bigint not null)`,
    `create index on gateway.idempotency_keys (expires)`,
    `create table gateway.pending_requests (
      id text primary key,
      guild text not null,
      player text,
      request text not null,
      expires bigint not null)`,
  ),
  '036-token-rights': statements(
    `alter table gateway.tokens add column rights jsonb, add column daily_limit jsonb`,
    `create table gateway.granted_days (
      token text not null references gateway.tokens (id) on delete cascade,
      day integer not null,
      coins bigint not null,
      gems bigint not null,
      xp bigint not null,
      items bigint not null,
      primary key (token, day))`,
    `create table gateway.grant_claims (
      id text primary key,
      token text not null references gateway.tokens (id) on delete cascade,
      day integer not null,
      tries integer not null)`,
    `create index on gateway.grant_claims (day)`,
  ),
};

export interface HttpTables {
  tokens: {
    id: string;
    hash: string;
    guild: GuildId;
    scope: Scope;
    player: PlayerId | null;
    label: string | null;
    made_by: string | null;
    created: Instant;
    expires: Instant | null;
    revoked: Instant | null;
    rights: ColumnType<z.infer<typeof rightSchema>[] | null, unknown, never>;
    daily_limit: ColumnType<DailyLimit | null, unknown, never>;
  };
  /** What a granting token has granted, or may have, on a day counted from 1970. */
  granted_days: { token: string; day: number } & DailyLimit;
  /** The grants that are counted there. `tries` is how many sendings of one may have had effect. */
  grant_claims: { id: string; token: string; day: number; tries: number };
  idempotency_keys: { key: string; fingerprint: string; command: string; expires: Instant };
  pending_requests: { id: string; guild: GuildId; player: PlayerId | null; request: string; expires: Instant };
}

/** Longer than an idempotency key lives, so that repeating the request that made a token cannot bring it back. */
const TOKEN_KEPT_AFTER_END = 30 * DAY;

export const httpCleanUp: CleanUp = {
  async hourly(database, now) {
    const tables = tablesOfGateway<HttpTables>(database);
    await tables
      .deleteFrom('tokens')
      .where(({ fn }) => fn('least', ['expires', 'revoked']), '<', now - TOKEN_KEPT_AFTER_END)
      .execute();
    const forgotten = Math.floor((now - RECEIPT_LIFE) / DAY) - 1;
    await tables.deleteFrom('grant_claims').where('day', '<', forgotten).execute();
    await tables.deleteFrom('granted_days').where('day', '<', forgotten).execute();
    await tables.deleteFrom('idempotency_keys').where('expires', '<', now).execute();
    await tables.deleteFrom('pending_requests').where('expires', '<', now).execute();
  },
  async erasing(within, { guild, holdsId, holdsIdOrName }) {
    const tables = tablesOfGateway<HttpTables>(within);
    // The commands themselves still finish; only the way to their late replies goes.
    const requests = await tables
      .selectFrom('pending_requests')
      .select(['id', 'request'])
      .where('guild', '=', guild)
      .execute();
    const naming = requests.flatMap(({ id, request }) => (holdsId(request) ? id : []));
    await tables.deleteFrom('pending_requests').where('id', '=', anyOf(naming)).execute();
    const tokens = await tables
      .selectFrom('tokens')
      .select(['id', 'label'])
      .where('guild', '=', guild)
      .where('label', 'is not', null)
      .execute();
    const labelled = tokens.flatMap(({ id, label }) => (holdsIdOrName(label ?? '') ? id : []));
    await tables.updateTable('tokens').set({ label: null }).where('id', '=', anyOf(labelled)).execute();
  },
};
