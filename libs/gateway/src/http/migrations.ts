import { type Migrations, statements } from '@fragua/runtime';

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
};
