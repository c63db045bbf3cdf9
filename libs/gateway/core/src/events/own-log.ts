import { PUBLIC_EVENTS } from '@fragua/contracts';
import type { Actor, GuildId, Instant, PublicEvent } from '@fragua/kernel';
import { currentTrace, type Database, LIMITS, type LogEntry, newId, publishEntry, SqlEventLog } from '@fragua/runtime';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { z } from 'zod';
import { CleanUps } from '../clean-ups';
import { GatewayParts } from '../parts';
import { type Act, isStaff, StaffLog } from '../staff/staff-log';
import { EventFeed } from './feed';
import { Reading } from './reading';

const staffFieldsSchema = z.looseObject({ by: z.string().optional(), reason: z.string().nullish() });

/** The gateway's public events. It has no outbox: a reader of its own log puts them on the bus. */
@Injectable()
export class OwnLog implements OnModuleDestroy {
  private readonly publisher: Reading;

  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(SqlEventLog) private readonly log: SqlEventLog,
    @Inject(StaffLog) private readonly staffLog: StaffLog,
    @Inject(EventFeed) feed: EventFeed,
    @Inject(CleanUps) cleanUps: CleanUps,
  ) {
    const act = (entry: LogEntry): Promise<void> => publishEntry(parts.bus, { ...entry, source: 'gateway' });
    this.publisher = new Reading(parts, feed, { name: 'bus', events: PUBLIC_EVENTS, sources: ['gateway'], act });
    cleanUps.add({ hourly: (_database, now) => this.prune(now - LIMITS.logLife) });
  }

  /** The last statement of the transaction that makes the change. A staff event also goes into the staff log, as `by`'s act. */
  async announce<D extends z.ZodType>(
    within: Database,
    guild: GuildId,
    event: PublicEvent<D>,
    data: z.input<D>,
    { actor, ...logged }: { readonly actor?: Actor } & Pick<Act, 'reason' | 'channel'> = {},
  ): Promise<void> {
    const { name: type, version } = event;
    if (event.staff) {
      const { by, reason, ...details } = staffFieldsSchema.parse(data);
      const author = actor ?? { role: 'admin', player: by };
      if (!actor || isStaff(actor))
        await this.staffLog.record(within, { guild, actor: author }, { act: type, details, reason, ...logged });
    }
    return this.log.append(within, {
      id: newId(),
      type,
      version,
      guild,
      at: this.parts.clock.now(),
      data: event.data.parse(data),
      trace: currentTrace(),
    });
  }

  /** After that transaction. What this misses, a scan finds. It never rejects. */
  publish(guild: GuildId): Promise<void> {
    return this.publisher.wake('gateway', guild, Number.MAX_SAFE_INTEGER);
  }

  startScanning(): void {
    this.publisher.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.publisher.stop();
  }

  private async prune(before: Instant): Promise<void> {
    for (const guild of await this.log.guildsOlderThan(before))
      await this.log.prune(guild, before, await this.publisher.passed('gateway', guild));
  }
}
