import { type CleanUp, provideCleanUp, tablesOfGateway } from '@fragua/gateway/core';
import { DAY, type GuildId, type Instant, type PlayerId } from '@fragua/kernel';
import { anyOf, type Migrations, statements } from '@fragua/runtime';
import { Module } from '@nestjs/common';
import type { Generated } from 'kysely';

/** Every table about people has `guild` and `player`, by which all that it holds of a person can be erased. */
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
  '011-departures': statements(
    `create table gateway.discord_departures (guild text primary key, since bigint not null)`,
  ),
  '018-live-messages': statements(
    `create table gateway.discord_live_messages (
      guild text not null,
      subject text not null,
      channel text,
      message text,
      turn integer not null default 0,
      shown_at bigint not null default 0,
      expires bigint not null,
      primary key (guild, subject))`,
  ),
  '040-threads': statements(
    `create table gateway.discord_threads (
      guild text not null,
      subject text not null,
      channel text not null,
      thread text not null,
      expires bigint not null,
      primary key (guild, subject))`,
  ),
};

export interface DiscordTables {
  discord_places: { guild: GuildId; player: PlayerId; channel: string };
  discord_departures: { guild: GuildId; since: Instant };
  discord_live_messages: {
    guild: GuildId;
    subject: string;
    /** Until there is a message, where it had best go. */
    channel: string | null;
    message: string | null;
    turn: Generated<number>;
    shown_at: Generated<Instant>;
    expires: Instant;
  };
  discord_threads: { guild: GuildId; subject: string; channel: string; thread: string; expires: Instant };
  discord_subjects: {
    guild: GuildId;
    channel: string;
    subject: string;
    player: PlayerId;
    message: string;
    expires: Instant;
  };
  discord_deliveries: {
    id: string;
    place: Generated<number>;
    guild: GuildId;
    player: PlayerId;
    shard_key: number;
    kind: string;
    parcel: string | null;
    tries: Generated<number>;
    due: Instant | null;
    expires: Instant;
  };
}

/** How long a delivery's id is kept after its end, so that an event that is read again does not add it again. */
const REMEMBERED = 8 * DAY;
export const ENDED = { due: null, parcel: null };

const cleanUp: CleanUp = {
  async hourly(database, now) {
    const tables = tablesOfGateway<DiscordTables>(database);
    await tables.deleteFrom('discord_subjects').where('expires', '<', now).execute();
    await tables.deleteFrom('discord_threads').where('expires', '<', now).execute();
    await tables.deleteFrom('discord_live_messages').where('expires', '<', now).execute();
    await tables
      .updateTable('discord_deliveries')
      .set(ENDED)
      .where('due', 'is not', null)
      .where('expires', '<', now)
      .execute();
    await tables
      .deleteFrom('discord_deliveries')
      .where('expires', '<', now - REMEMBERED)
      .execute();
  },
  async erasing(within, { guild, holdsIdOrName }) {
    const tables = tablesOfGateway<DiscordTables>(within);
    // A role that someone has paid for names nobody else, and a name that looks like part of it must not cancel it.
    const waiting = await tables
      .selectFrom('discord_deliveries')
      .select(['id', 'parcel'])
      .where('guild', '=', guild)
      .where('parcel', 'is not', null)
      .where('kind', 'in', ['notice', 'reply'])
      .execute();
    const naming = waiting.flatMap(({ id, parcel }) => (holdsIdOrName(parcel ?? '') ? id : []));
    await tables.updateTable('discord_deliveries').set(ENDED).where('id', '=', anyOf(naming)).execute();
  },
};

/** Its tables are cared for even where no bot is logged in. */
@Module({ providers: [provideCleanUp(cleanUp)] })
export class DiscordStorageModule {}
