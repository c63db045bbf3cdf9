import { type Migrations, statements } from '@fragua/runtime';
import { discordMigrations } from './discord/migrations';
import { editorMigrations } from './editors/migrations';
import { httpMigrations } from './http/migrations';

export const GATEWAY_SCHEMA = 'gateway';

/** The gateway keeps no streams, only plain tables. Migrations run in the order of their names. */
export const gatewayMigrations: Migrations = {
  '001-people': statements(
    `create table gateway.secrets (name text primary key, value text not null)`,
    `create table gateway.people (
      guild text not null,
      user_id text not null,
      player text not null unique,
      name text,
      primary key (guild, user_id))`,
    `create table gateway.erasures (hash text primary key, stand_in text not null, expires bigint not null)`,
    `create table gateway.guilds (guild text primary key, settings jsonb not null)`,
    `create table gateway.setting_receipts (id text primary key, expires bigint not null)`,
    `create table gateway.actions (id text primary key, action text not null, expires bigint not null)`,
    `create index on gateway.actions (expires)`,
  ),
  ...editorMigrations,
  ...discordMigrations,
  ...httpMigrations,
};
