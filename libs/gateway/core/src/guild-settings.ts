import { type GatewaySettings, gatewaySettingsSchema, refuse, sharedSpelling } from '@fragua/contracts';
import { type GuildId, type Instant, type Refusal, SECOND, settingChanges, settingsChanged } from '@fragua/kernel';
import { type Call, type Database, newId, RECEIPT_LIFE, type Unsubscribe } from '@fragua/runtime';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { OwnLog } from './events/own-log';
import { GatewayParts } from './parts';
import { barredFromSetting } from './staff/rights';
import { tablesOfGateway } from './tables';
import { TopicNews } from './topic-news';

const CHANGED = 'fragua.gateway.settings';

/**
 * The settings that the gateway itself reads. They are cached, as every message in a guild needs its prefix; a change
 * is signalled to the other gateways, and one that misses the signal catches up within seconds.
 */
@Injectable()
export class GuildSettings implements OnModuleDestroy {
  private readonly cache = new LRUCache<GuildId, GatewaySettings>({ max: 50_000, ttl: 10 * SECOND });
  private readonly stop: Unsubscribe;

  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(OwnLog) private readonly log: OwnLog,
    @Inject(TopicNews) private readonly topics: TopicNews,
  ) {
    this.stop = parts.bus.listen(CHANGED, (guild) => this.cache.delete(guild));
  }

  onModuleDestroy(): Promise<void> {
    return this.stop();
  }

  async of(guild: GuildId): Promise<GatewaySettings> {
    const cached = this.cache.get(guild);
    if (cached) return cached;
    const row = await tablesOfGateway(this.parts.database)
      .selectFrom('guilds')
      .select('settings')
      .where('guild', '=', guild)
      .executeTakeFirst();
    const settings = gatewaySettingsSchema.parse(row?.settings ?? {});
    this.cache.set(guild, settings);
    return settings;
  }

  /** Whether nobody has played in the guild, or changed one of these settings. */
  async isUntouched(guild: GuildId): Promise<boolean> {
    const tables = tablesOfGateway(this.parts.database);
    const trace = await tables
      .selectFrom('guilds')
      .select('guild')
      .where('guild', '=', guild)
      .unionAll(tables.selectFrom('people').select('guild').where('guild', '=', guild))
      .limit(1)
      .executeTakeFirst();
    return trace === undefined;
  }

  /** Like a service's command it acts once for its id, so a repeated message cannot undo a later change. */
  async change({ guild, actor, id = newId() }: Call, values: Partial<GatewaySettings>): Promise<Refusal | undefined> {
    const { database, clock, bus } = this.parts;
    const refusal = await database.transaction().execute(async (within) => {
      const tables = tablesOfGateway(within);
      // The update changes nothing. It locks the row, so that two changes at once each tell what they really replaced.
      const { settings } = await tables
        .insertInto('guilds')
        .values({ guild, settings: sql`'{}'` })
        .onConflict((conflict) => conflict.column('guild').doUpdateSet({ guild }))
        .returning('settings')
        .executeTakeFirstOrThrow();
      const current = gatewaySettingsSchema.parse(settings);
      const barred = barredFromSetting(actor, current, values);
      if (barred) return barred;
      const shared = sharedSpelling({ ...current, ...values });
      if (shared !== undefined) return refuse('currency_clash', { name: shared });
      const isFirstTime = await tables
        .insertInto('setting_receipts')
        .values({ id: `${guild}/${id}`, expires: clock.now() + RECEIPT_LIFE })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      if (!isFirstTime) return undefined;
      const isWatched = { ...current, ...values }.largeTransfer !== null;
      const watchedSince = isWatched ? sql<number>`coalesce(watched_since, ${clock.now()})` : null;
      await tables
        .updateTable('guilds')
        .set({ settings: sql`settings || ${JSON.stringify(values)}::text::jsonb`, watched_since: watchedSince })
        .where('guild', '=', guild)
        .execute();
      const changes = settingChanges(current, values);
      if (changes.some(({ name }) => name === 'disabledTopics')) await this.topics.note(within, guild);
      // A log channel still hears that it was replaced or switched off.
      const logged = { actor, channel: current.logChannel };
      if (changes.length > 0)
        await this.log.announce(within, guild, settingsChanged, { changes, by: actor.player }, logged);
      return undefined;
    });
    this.cache.delete(guild);
    bus.signal(CHANGED, guild);
    void this.log.publish(guild);
    if (values.disabledTopics) await this.topics.tell(guild);
    return refusal;
  }
}

export function forgetSettingReceipts(database: Database, now: Instant): Promise<unknown> {
  return tablesOfGateway(database).deleteFrom('setting_receipts').where('expires', '<=', now).execute();
}
