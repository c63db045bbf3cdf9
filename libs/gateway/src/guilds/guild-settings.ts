import { type GatewaySettings, gatewaySettingsSchema } from '@fragua/contracts';
import { type GuildId, SECOND } from '@fragua/kernel';
import { type Bus, type Clock, type Database, RECEIPT_LIFE, type Unsubscribe } from '@fragua/runtime';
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
    private readonly clock: Clock,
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

  /** Like a service's command it acts once for its id, so a repeated message cannot undo a later change. */
  async change(guild: GuildId, values: Partial<GatewaySettings>, id: string): Promise<void> {
    await sql`
      with first_time as (
        insert into gateway.setting_receipts (id, expires) values (${`${guild}/${id}`}, ${this.clock.now() + RECEIPT_LIFE})
        on conflict do nothing returning 1)
      insert into gateway.guilds as known (guild, settings)
      select ${guild}, ${JSON.stringify(values)}::text::jsonb from first_time
      on conflict (guild) do update set settings = known.settings || excluded.settings`.execute(this.database);
    this.cache.delete(guild);
    this.bus.signal(CHANGED, guild);
  }

  async forgetReceipts(): Promise<void> {
    await sql`delete from gateway.setting_receipts where expires <= ${this.clock.now()}`.execute(this.database);
  }
}
