import { erase, tablesOfGateway } from '@fragua/gateway/core';
import { DAY, type GuildId } from '@fragua/kernel';
import { anyOf } from '@fragua/runtime';
import type { Kysely } from 'kysely';
import type { Bot } from './bot';
import { shardKeyOf } from './snowflake';
import type { DiscordTables } from './storage';

const GRACE = 30 * DAY;

/** Erases the people of a server some time after the bot was removed from it, unless it has been invited back. */
export class Departures {
  private readonly tables: Kysely<DiscordTables>;

  constructor(private readonly bot: Bot) {
    this.tables = tablesOfGateway<DiscordTables>(bot.gateway.database);
  }

  async note(guild: GuildId): Promise<void> {
    await this.tables
      .insertInto('discord_departures')
      .values({ guild, since: this.bot.gateway.clock.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async cancel(guilds: readonly GuildId[]): Promise<void> {
    await this.tables.deleteFrom('discord_departures').where('guild', '=', anyOf(guilds)).execute();
  }

  /** Finds the removals and returns that happened while the bot was off. A guild that never used the bot has no place. */
  async catchUp(): Promise<void> {
    const played = await this.tables.selectFrom('discord_places').select('guild').distinct().execute();
    for (const { guild } of played) if (this.isGone(guild)) await this.note(guild);
    const noted = await this.tables.selectFrom('discord_departures').select('guild').execute();
    await this.cancel(noted.flatMap(({ guild }) => (this.bot.guild(guild) ? guild : [])));
  }

  async eraseOverdue(): Promise<void> {
    const { gateway } = this.bot;
    const overdue = await this.tables
      .selectFrom('discord_departures')
      .select('guild')
      .where('since', '<=', gateway.clock.now() - GRACE)
      .execute();
    for (const { guild } of overdue) {
      if (!this.isGone(guild)) continue;
      await erase(gateway, guild, 'everyone');
      await this.cancel([guild]);
    }
  }

  /** Only a gateway that is logged in with the guild's shard can know. A guild with an outage stays in the cache. */
  private isGone(guild: GuildId): boolean {
    const shards = this.bot.connection.session?.shards;
    return shards !== undefined && shards.ids.includes(shardKeyOf(guild) % shards.count) && !this.bot.guild(guild);
  }
}
