import { type GuildId, MINUTE, type Reply, SECOND, type ServiceName } from '@fragua/kernel';
import { call, RECEIPT_LIFE, receiptQuery } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { type RawBuilder, sql } from 'kysely';
import { type CommandHook, judgesOneTry, type Outgoing } from '../command-hooks';
import { unlessOutage } from '../outages';
import { GatewayParts } from '../parts';
import { jsonb } from '../tables';
import { abridged, playersIn } from './abridging';
import { actOf, outcomeFor } from './command-acts';
import { lacking } from './rights';
import { isStaff, StaffLog } from './staff-log';

/** Until then the gateway that sent a command is left to settle its entry. */
const PATIENCE = 10 * SECOND;
/** A command that has no receipt by then never arrived. */
const GIVEN_UP_AFTER = 10 * MINUTE;
const AT_A_TIME = 200;

interface Unsettled {
  readonly guild: GuildId;
  readonly id: string;
  readonly act: string;
  readonly author: string | null;
}

/**
 * Logs the commands that staff send to services. The entry is stored first, under the command's id, and the reply
 * confirms or removes it. Where no reply came, the service's receipt does.
 */
@Injectable()
export class StaffCommands implements CommandHook {
  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(StaffLog) private readonly log: StaffLog,
  ) {}

  async sending<T>(command: Outgoing, send: () => Promise<Reply<T>>): Promise<Reply<T>> {
    const { contract, caller } = command;
    const { guild, id, actor } = caller;
    const isStaffs = contract.access === 'admin' || (contract.right !== undefined && !lacking(actor, contract.right));
    if (!isStaffs || !isStaff(actor) || id === undefined) return send();

    const { database, bus, clock } = this.parts;
    const act = await actOf(bus, command);
    await this.log
      .insertion(database, caller, act, contract.service)
      .onConflict((conflict) =>
        conflict
          .columns(['guild', 'id'])
          .doUpdateSet((eb) => ({ tries: eb('staff_log.tries', '+', 1), sent: clock.now() })),
      )
      .execute();
    const reply = await send();
    await unlessOutage(this.settle({ guild, id, act: act.act, author: actor.player ?? null }, reply));
    return reply;
  }

  /** Settles the entries whose reply was lost to a crash or an outage. One that outlasts its receipt stays unconfirmed. */
  async catchUp(): Promise<void> {
    const { bus, clock } = this.parts;
    const now = clock.now();
    const down = new Set<ServiceName>();
    for (let after: number | undefined = 0; after !== undefined;) {
      const rows = await this.unsettledAfter(after, now);
      for (const { awaits, sent, ...entry } of rows) {
        if (down.has(awaits)) continue;
        const { guild, id } = entry;
        const receipt = await call(bus, receiptQuery(awaits), { guild, actor: { role: 'service' } }, { id });
        if (receipt.status !== 'done') down.add(awaits);
        else if (receipt.data) await this.settle(entry, receipt.data);
        else if (sent < now - GIVEN_UP_AFTER) await this.remove(entry, sql`sent = ${sent}`);
      }
      after = rows[AT_A_TIME - 1]?.place;
    }
  }

  private unsettledAfter(
    place: number,
    now: number,
  ): Promise<(Unsettled & { awaits: ServiceName; sent: number; place: number })[]> {
    return this.log.tables
      .selectFrom('staff_log')
      .select(['guild', 'id', 'act', 'author', 'awaits', 'sent', 'place'])
      .where('awaits', 'is not', null)
      .where('place', '>', place)
      .where('sent', '<=', now - PATIENCE)
      .where('at', '>', now - RECEIPT_LIFE + GIVEN_UP_AFTER)
      .orderBy('place')
      .limit(AT_A_TIME)
      .$narrowType<{ awaits: ServiceName }>()
      .execute();
  }

  private async settle(entry: Unsettled, reply: Reply<unknown>): Promise<void> {
    if (reply.status === 'pending') return;
    const { guild, id, act, author } = entry;
    const update = this.log.tables
      .updateTable('staff_log')
      .where(({ and }) => and({ guild, id }))
      .where('awaits', 'is not', null);
    if (reply.status === 'refused') {
      if (!judgesOneTry(reply)) return this.remove(entry);
      await update.set((eb) => ({ tries: eb('tries', '-', 1) })).execute();
      return this.remove(entry, sql`tries <= 0`);
    }
    const outcome = outcomeFor(act, author, reply.data);
    if (!outcome) return this.remove(entry);
    const both = sql`jsonb_array_elements(subjects || ${jsonb(playersIn(outcome))})`;
    await update
      .set({
        awaits: null,
        details: sql`details || ${jsonb(abridged(outcome))}`,
        subjects: sql`(select coalesce(jsonb_agg(distinct value), '[]') from ${both})`,
      })
      .execute();
  }

  /** A confirmed entry is never removed. */
  private async remove({ guild, id }: Unsettled, provided: RawBuilder<boolean> = sql`true`): Promise<void> {
    await this.log.tables
      .deleteFrom('staff_log')
      .where(({ and }) => and({ guild, id }))
      .where('awaits', 'is not', null)
      .where(provided)
      .execute();
  }
}
