import { type Migrations, statements } from '@fragua/runtime';

/** Every table has `guild` and `player`, by which all that it holds of a person can be erased. */
export const discordMigrations: Migrations = {
  '003-discord': statements(
    `create table gateway.discord_places (
      guild text not null,
      player text not null,
      channel text not null,
      primary key (guild, player))`,
    `create table gateway.discord_subjects (
      guild text not null,
      channel text not null,
      subject text not null,
      player text not null,
      message text not null,
      expires bigint not null,
      primary key (guild, channel, subject))`,
    `create table gateway.discord_deliveries (
      id text primary key,
      place bigint generated always as identity,
      guild text not null,
      player text not null,
      shard_key bigint not null,
      kind text not null,
      parcel text,
      tries integer not null default 0,
      due bigint,
      expires bigint not null)`,
    `create index on gateway.discord_deliveries (due) where due is not null`,
    `create index on gateway.discord_deliveries (expires)`,
  ),
};
