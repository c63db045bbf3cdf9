import { gatewaySettingsSchema, progress } from '@fragua/contracts';
import { type GuildId, SECOND } from '@fragua/kernel';
import { call, type Database, messageOf, newId } from '@fragua/runtime';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { CleanUps } from './clean-ups';
import { unlessOutage } from './outages';
import { GatewayParts } from './parts';
import { tablesOfGateway } from './tables';

const RETRY_EVERY = 2 * SECOND;

/** Tells `progress` which topics are off, until it has heard. It deals quests with no gateway at hand. */
@Injectable()
export class TopicNews implements OnModuleInit, OnModuleDestroy {
  /** At first it is, as the last process may have died before it told. */
  private mayBeBehind = true;
  private catchingUp?: Promise<void>;
  private timer?: NodeJS.Timeout;

  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(CleanUps) cleanUps: CleanUps,
  ) {
    cleanUps.add({ hourly: () => this.tell() });
  }

  onModuleInit(): void {
    this.timer = setInterval(() => {
      if (!this.mayBeBehind || this.catchingUp) return;
      this.mayBeBehind = false;
      this.catchingUp = this.tell()
        .catch((error: unknown) => this.parts.log.warn({ reason: messageOf(error) }, 'topics could not be told'))
        .finally(() => (this.catchingUp = undefined));
    }, RETRY_EVERY).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.catchingUp;
  }

  /** Within the transaction that changes them. */
  async note(within: Database, guild: GuildId): Promise<void> {
    await tablesOfGateway(within)
      .updateTable('guilds')
      .set((eb) => ({ topics_edition: eb('topics_edition', '+', 1) }))
      .where('guild', '=', guild)
      .execute();
  }

  /** After it. Left out, of every guild. */
  async tell(guild?: GuildId): Promise<void> {
    if (!(await unlessOutage(this.send(guild)))) this.mayBeBehind = true;
  }

  private async send(only?: GuildId): Promise<boolean> {
    const tables = tablesOfGateway(this.parts.database);
    const untold = tables
      .selectFrom('guilds')
      .select(['guild', 'settings', 'topics_edition as edition'])
      .whereRef('topics_told', '<', 'topics_edition');
    const rows = await (only === undefined ? untold : untold.where('guild', '=', only)).execute();
    for (const { guild, settings, edition } of rows) {
      const off = gatewaySettingsSchema.parse(settings).disabledTopics;
      const caller = { guild, actor: { role: 'service' }, id: newId() } as const;
      if ((await call(this.parts.bus, progress.noteTopics, caller, { edition, off })).status !== 'done') return false;
      await tables.updateTable('guilds').set({ topics_told: edition }).where('guild', '=', guild).execute();
    }
    return true;
  }
}
