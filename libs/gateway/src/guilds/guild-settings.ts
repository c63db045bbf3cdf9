import { type GatewaySettings, gatewaySettingsSchema } from '@fragua/contracts';
import { type GuildId, SECOND } from '@fragua/kernel';
import type { Bus, Database, Unsubscribe } from '@fragua/runtime';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';

const CHANGED = 'fragua.gateway.settings';

/**
 * The settings that the gateway itself reads. They are cached, as every message in a guild needs its prefix; a change
 * is signalled to the other gateways, and one that misses the signal catches up within seconds.
 */
export class GuildSettings {
  private readonly cache = new LRUCache<GuildId, GatewaySettings>({ max: 50_000, ttl: 10 * SECOND });
  readonly stop: Unsubscribe;

  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
  ) {
    this.stop = bus.listen(CHANGED, (guild) => this.cache.delete(guild));
  }

  async of(guild: GuildId): Promise<GatewaySettings> {
    const cached = this.cache.get(guild);
    if (cached) return cached;
    const { rows } = await sql<{
      settings: unknown;
    }>`select settings from gateway.guilds where guild = ${guild}`.execute(this.database);
    const settings = gatewaySettingsSchema.parse(rows[0]?.settings ?? {});
    this.cache.set(guild, settings);
    return settings;
  }

  async change(guild: GuildId, values: Partial<GatewaySettings>): Promise<void> {
    await sql`
      insert into gateway.guilds as known (guild, settings) values (${guild}, ${JSON.stringify(values)}::text::jsonb)
      on conflict (guild) do update set settings = known.settings || excluded.settings`.execute(this.database);
    this.cache.delete(guild);
    this.bus.signal(CHANGED, guild);
  }
}
