import { isPlayerId, tablesOfGateway } from '@fragua/gateway/core';
import { type GuildId, MINUTE, type PlayerId } from '@fragua/kernel';
import type { Database } from '@fragua/runtime';
import type { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import type { DiscordTables } from './storage';

/** The channel in which each player last played, which is where their notices go. */
export class Places {
  private readonly written = new LRUCache<PlayerId, string>({ max: 50_000, ttl: 10 * MINUTE });

  private readonly tables: Kysely<DiscordTables>;

  constructor(database: Database) {
    this.tables = tablesOfGateway<DiscordTables>(database);
  }

  async note(guild: GuildId, player: PlayerId, channel: string): Promise<void> {
    // Nothing is kept of someone who has just been erased.
    if (!isPlayerId(player) || this.written.get(player) === channel) return;
    await this.tables
      .insertInto('discord_places')
      .values({ guild, player, channel })
      .onConflict((conflict) => conflict.columns(['guild', 'player']).doUpdateSet({ channel }))
      .execute();
    this.written.set(player, channel);
  }

  /** Where the most of a guild's players last played. */
  async busiest(guild: GuildId): Promise<string | undefined> {
    return (
      await this.tables
        .selectFrom('discord_places')
        .select('channel')
        .where('guild', '=', guild)
        .groupBy('channel')
        .orderBy(({ fn }) => fn.countAll(), 'desc')
        .orderBy('channel')
        .limit(1)
        .executeTakeFirst()
    )?.channel;
  }

  async of(guild: GuildId, player: PlayerId): Promise<string | undefined> {
    return (
      await this.tables
        .selectFrom('discord_places')
        .select('channel')
        .where(({ and }) => and({ guild, player }))
        .executeTakeFirst()
    )?.channel;
  }
}
