import { type CleanUp, provideCleanUp, tablesOfGateway } from '@fragua/gateway/core';
import { DAY, type GuildId, type Instant, type PlayerId } from '@fragua/kernel';
import { anyOf, type Migrations, statements } from '@fragua/runtime';
import { Module } from '@nestjs/common';
import type { Generated } from 'kysely';
import { isSnowflake, shardKeyOf } from './snowflake';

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
  '042-deliveries-for-nobody': statements(`alter table gateway.discord_deliveries alter column player drop not null`),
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
    /** Null for what must outlive its player's erasure. */
    player: PlayerId | null;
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

/** Its rows are kept, as they tell whose roles an erasure must look at. */
export const ROLE_KIND = 'role';
/** Its parcel is all that is left of an erased person's id, until their roles are off or its life is over. */
export const FORFEIT_KIND = { name: 'forfeit', life: 7 * DAY };

const cleanUp: CleanUp = {
  async beforeErasing(within, guild, people, now) {
    if (!isSnowflake(guild)) return;
    const tables = tablesOfGateway<DiscordTables>(within);
    const rows = await tables
      .selectFrom('discord_deliveries')
      .select('player')
      .distinct()
      .where('kind', '=', ROLE_KIND)
      .where('player', '=', anyOf(people.map(({ player }) => player)))
      .execute();
    const holders = new Set(rows.map(({ player }) => player));
    const terms = {
      guild,
      shard_key: shardKeyOf(guild),
      kind: FORFEIT_KIND.name,
      due: now,
      expires: now + FORFEIT_KIND.life,
    };
    const forfeits = people
      .filter(({ player }) => holders.has(player))
      .map(({ player, user }) => ({
        ...terms,
        id: `forfeit.${player}`,
        parcel: JSON.stringify({ user, former: player }),
      }));
    if (forfeits.length > 0) await tables.insertInto('discord_deliveries').values(forfeits).execute();
  },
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
      .where('kind', '!=', ROLE_KIND)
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
