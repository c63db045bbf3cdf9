import { type GuildId, MINUTE, type PlayerId } from '@fragua/kernel';
import type { Database } from '@fragua/runtime';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { isPlayerId } from '../identity/people';

/** The channel in which each player last played, which is where their notices go. */
export class Places {
  private readonly written = new LRUCache<PlayerId, string>({ max: 50_000, ttl: 10 * MINUTE });

  constructor(private readonly database: Database) {}

  async note(guild: GuildId, player: PlayerId, channel: string): Promise<void> {
    // Nothing is kept of someone who has just been erased.
    if (!isPlayerId(player) || this.written.get(player) === channel) return;
    await sql`
      insert into gateway.discord_places (guild, player, channel) values (${guild}, ${player}, ${channel})
      on conflict (guild, player) do update set channel = excluded.channel`.execute(this.database);
    this.written.set(player, channel);
  }

  async of(guild: GuildId, player: PlayerId): Promise<string | undefined> {
    const { rows } = await sql<{ channel: string }>`
      select channel from gateway.discord_places where guild = ${guild} and player = ${player}`.execute(this.database);
    return rows[0]?.channel;
  }
}
