import { combat, gatewaySettingsSchema, progress } from '@fragua/contracts';
import type { GuildId } from '@fragua/kernel';
import { call, type Database, newId } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { CleanUps } from './clean-ups';
import { unlessOutage } from './outages';
import { GatewayParts } from './parts';
import { Resumable } from './resumable';
import { tablesOfGateway } from './tables';

/** Tells `progress` and `combat` which topics are off, until they have heard. Quests and raids start with no gateway at hand. */
@Injectable()
export class TopicNews extends Resumable {
  constructor(
    @Inject(GatewayParts) protected readonly parts: GatewayParts,
    @Inject(CleanUps) cleanUps: CleanUps,
  ) {
    super(cleanUps, 'topics could not be told');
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
    if (!(await unlessOutage(this.send(guild)))) this.expectWork();
  }

  protected catchUp(): Promise<void> {
    return this.tell();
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
      const replies = await Promise.all([
        call(this.parts.bus, progress.noteTopics, caller, { edition, off }),
        call(this.parts.bus, combat.switchRaids, caller, { edition, isOff: off.includes('raids') }),
      ]);
      if (replies.some(({ status }) => status !== 'done')) return false;
      await tables.updateTable('guilds').set({ topics_told: edition }).where('guild', '=', guild).execute();
    }
    return true;
  }
}
