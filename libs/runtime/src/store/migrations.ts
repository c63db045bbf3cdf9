import { type Migrations, statements } from '../database/migrate';
import { logStatements } from '../event-log/log-tables';
import { commitFunction } from './commit-function';
import { batchCommitFunction, loggingCommitFunction, retiredBatchFunction } from './earlier-commit-functions';
import { checkFunction, loadFunction } from './read-functions';

/**
 * The tables of one service. Payloads are `json`, not `jsonb`, which would reorder keys and refuse some text that
 * players can type. Times are milliseconds since 1970.
 */
export function storeMigrations(schema: string): Migrations {
  const s = `"${schema}"`;
  return {
    '001-event-store': statements(
      `create table ${s}.events (
        stream text collate "C" not null,
        version integer not null check (version > 0),
        type text not null,
        schema smallint not null,
        at bigint not null,
        data json not null,
        primary key (stream, version))`,
      `create function ${s}.refuse_change() returns trigger language plpgsql as $$
        begin raise exception 'events are append-only'; end $$`,
      `create trigger append_only before update or delete or truncate on ${s}.events
        for each statement execute function ${s}.refuse_change()`,
      `create table ${s}.receipts (key text collate "C" primary key, expires bigint not null, data json not null)`,
      `create index on ${s}.receipts (expires)`,
      `create table ${s}.outbox (
        id text collate "C" primary key,
        due bigint not null,
        attempts integer not null default 0,
        data json not null)`,
      `create index on ${s}.outbox (due)`,
      `create table ${s}.snapshots (
        stream text collate "C" primary key,
        version integer not null,
        fold integer not null,
        state bytea not null)`,
      `create table ${s}.views (
        guild text collate "C" not null,
        view text collate "C" not null,
        key text collate "C" not null,
        grp text collate "C" not null,
        rank double precision not null,
        data json not null,
        primary key (guild, view, key))`,
      `create index on ${s}.views (guild, view, grp, rank, key)`,
      `create table ${s}.unreadable (at bigint not null, reason text not null, message json not null)`,
      `create table ${s}.secrets (name text primary key, value text not null)`,
    ),
    '002-commit-function': statements(`drop function if exists ${s}.commit_batch`, batchCommitFunction(s)),
    '003-event-log': statements(
      ...logStatements(s),
      `create table ${s}.checkpoints (
        guild text collate "C" not null,
        subscription text collate "C" not null,
        position bigint not null,
        primary key (guild, subscription)) with (fillfactor = 50)`,
      loggingCommitFunction(s),
    ),
    '004-one-commit-function': statements(`drop function ${s}.commit_and_log`, commitFunction(s)),
    '005-shorter-events': statements(`drop function ${s}.commit_batch`, retiredBatchFunction(s)),
    '006-read-functions': statements(loadFunction(s), checkFunction(s)),
  };
}
