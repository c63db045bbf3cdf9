import type { GuildId, Instant, PlayerId } from '@fragua/kernel';
import { type Database, logStatements, type Migrations, statements, tablesIn } from '@fragua/runtime';
import { type Generated, type Kysely, type RawBuilder, sql } from 'kysely';

export const GATEWAY_SCHEMA = 'gateway';

export interface CoreTables {
  people: { guild: GuildId; user_id: string; player: PlayerId; name: string | null };
  erasures: { hash: string; stand_in: PlayerId; expires: Instant };
  absences: { guild: GuildId; player: PlayerId };
  /** `user_id` is null for everyone, and once it is finished. */
  erasure_orders: {
    id: string;
    guild: GuildId;
    user_id: string | null;
    erased: number;
    /** Null when the gateway ordered it, as for a guild that removed the bot. */
    ordered_by: 'self' | 'operator' | null;
    finished: boolean;
    expires: Instant;
  };
  /** `unasked` is the erased player, until the economy has said whether they had imported. */
  past_imports: { hash: string; guild: GuildId; unasked: PlayerId | null };
  /** Erased players whose listings are still to be withdrawn. */
  erased_sellers: { guild: GuildId; seller: PlayerId };
  /** `holder` is the person's player, while they have one. `due` is when to withdraw their offers next. */
  blocks: {
    hash: string;
    guild: GuildId;
    holder: PlayerId | null;
    reason: string | null;
    author: PlayerId | null;
    at: Instant;
    until: Instant | null;
    due: Instant | null;
  };
  block_receipts: { id: string; at: Instant; changed: boolean };
  /** Players who were erased while they were blocked. */
  struck_off: { guild: GuildId; former: PlayerId };
  /** What `progress` is still to be told of who may stand on a season's boards. */
  exclusions: { guild: GuildId; contender: PlayerId; command: string; until: Instant | null };
  /** `watched_since` is when `largeTransfer` was set, while it is. Of the changes of `disabledTopics`, the services have heard up to `topics_told`. */
  guilds: {
    guild: GuildId;
    settings: unknown;
    watched_since: Instant | null;
    topics_edition: Generated<number>;
    topics_told: Generated<number>;
  };
  setting_receipts: { id: string; expires: Instant };
  log_positions: { guild: GuildId; subscription: string; position: number };
}

/** The query builder for some of the gateway's tables. Each part names its own. */
export function tablesOfGateway<Tables extends Record<keyof Tables, object> = CoreTables>(
  database: Database,
): Kysely<Tables> {
  return tablesIn<Tables>(database, GATEWAY_SCHEMA);
}

/** A value for a `jsonb` column. It goes as text, as the two databases would each encode an array their own way. */
export function jsonb(value: unknown): RawBuilder<unknown> {
  return sql`${value === null ? null : JSON.stringify(value)}::text::jsonb`;
}

/**
 * The gateway keeps no streams, only plain tables. The migrations of all its parts run in the order of their names, so a new
 * one must sort after every other.
 */
export const coreMigrations: Migrations = {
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
  '005-event-log': statements(
    ...logStatements(GATEWAY_SCHEMA),
    `create table gateway.log_positions (
      guild text not null,
      subscription text not null,
      position bigint not null,
      primary key (guild, subscription))`,
  ),
  '006-erasures': statements(
    `create table gateway.erasure_orders (
      id text primary key,
      guild text not null,
      user_id text,
      erased integer not null,
      finished boolean not null,
      expires bigint not null)`,
    `create table gateway.past_imports (hash text primary key, guild text not null, unasked text)`,
    `create index on gateway.past_imports (unasked) where unasked is not null`,
  ),
  '012-absences': statements(
    `create table gateway.absences (guild text not null, player text not null, primary key (guild, player))`,
  ),
  '018-erased-sellers': statements(
    `create table gateway.erased_sellers (guild text not null, seller text not null, primary key (guild, seller))`,
  ),
  '031-blocks': statements(
    `create table gateway.blocks (
      hash text primary key,
      guild text not null,
      holder text,
      reason text,
      author text,
      at bigint not null,
      until bigint,
      due bigint)`,
    `create index on gateway.blocks (guild, at)`,
    `create index on gateway.blocks (guild) where due is not null`,
    `create table gateway.block_receipts (id text primary key, at bigint not null, changed boolean not null)`,
    `create table gateway.struck_off (guild text not null, former text not null, primary key (guild, former))`,
  ),
  '033-exclusions': statements(
    `create table gateway.exclusions (
      guild text not null,
      contender text not null,
      command text not null,
      until bigint,
      primary key (guild, contender))`,
  ),
  '037-staff-log': statements(
    `create table gateway.staff_log (
      guild text not null,
      id text not null,
      place bigint generated always as identity,
      at bigint not null,
      act text not null,
      author text,
      token text,
      subjects jsonb not null,
      details jsonb not null,
      reason text,
      label text,
      channel text,
      awaits text,
      tries integer not null default 1,
      sent bigint not null,
      primary key (guild, id))`,
    `create index on gateway.staff_log (guild, place)`,
    `create index on gateway.staff_log (guild, author, place) where author is not null`,
    `create index on gateway.staff_log using gin (subjects jsonb_path_ops)`,
    `create index on gateway.staff_log (guild, place) where channel is not null`,
    `create index on gateway.staff_log (place) where awaits is not null`,
    `alter table gateway.guilds add column watched_since bigint`,
    `alter table gateway.erasure_orders add column ordered_by text`,
  ),
  '046-topic-news': statements(
    `alter table gateway.guilds
      add column topics_edition integer not null default 0, add column topics_told integer not null default 0`,
  ),
};
