import { DAY, type GuildId, type Instant } from '@fragua/kernel';
import { type Database, newId } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { detachBlocks } from '../blocks/erased-blocks';
import { Exclusions } from '../blocks/exclusions';
import { CleanUps } from '../clean-ups';
import type { Gateway } from '../gateway';
import { isOutage } from '../outages';
import { GatewayParts } from '../parts';
import { Resumable } from '../resumable';
import { StaffLog } from '../staff/staff-log';
import { type CoreTables, tablesOfGateway } from '../tables';
import { ErasedSellers } from './erased-sellers';
import { PastImports } from './past-imports';
import { People, PERSON, type Person, type UserId } from './people';
import { ERASURE_WAIT, latestReturn, newStandIn } from './stand-in';
import { erasedIn, removeOrphans, removeOwnRows } from './traces';

const AT_A_TIME = 2000;
/** As long as the `Location` of a 202 works. */
const OUTCOME_LIFE = 7 * DAY;

type Whom = { user: UserId } | 'everyone';
type Orderer = CoreTables['erasure_orders']['ordered_by'];

/**
 * Cuts the link between people and their players. The events stay, under a random id that now leads to nobody, so the
 * books still balance. An order is stored before it is begun, so one that an outage or a crash cuts short goes on unasked.
 */
@Injectable()
export class Erasures extends Resumable {
  /** By id, the orders that the database may not have heard of. */
  private readonly unstored = new Map<string, { guild: GuildId; whom: Whom; by: Orderer }>();

  constructor(
    @Inject(GatewayParts) protected readonly parts: GatewayParts,
    @Inject(People) private readonly people: People,
    @Inject(PastImports) private readonly pastImports: PastImports,
    @Inject(ErasedSellers) private readonly sellers: ErasedSellers,
    @Inject(Exclusions) private readonly exclusions: Exclusions,
    @Inject(StaffLog) private readonly staffLog: StaffLog,
    @Inject(CleanUps) private readonly cleanUps: CleanUps,
  ) {
    super(cleanUps, 'erasures could not be resumed');
  }

  /** Returns how many people there were. One id erases once. */
  async order(id: string, guild: GuildId, whom: Whom, by: Orderer = null): Promise<number> {
    this.unstored.set(id, { guild, whom, by });
    return (await this.finish(id)) ?? 0;
  }

  /** Does what is left of an order, and returns how many people it has erased in all; nothing if there is no such order. */
  finish(id: string): Promise<number | undefined> {
    return this.retriedOnOutage(async () => {
      await this.store(id);
      for (;;) {
        const order = await this.parts.database.transaction().execute((within) => this.advance(within, id));
        if (!order) return undefined;
        // Also when this try found nobody: the commit of the last one may have gone unconfirmed.
        if (order.erased > 0) this.people.announceErasure(order.guild);
        if (!order.finished) continue;
        await this.tellServices();
        return order.erased;
      }
    });
  }

  protected catchUp(): Promise<void> {
    return this.retriedOnOutage(async () => {
      const orders = tablesOfGateway(this.parts.database).selectFrom('erasure_orders').select('id');
      const unfinished = await orders.where('finished', '=', false).execute();
      for (const id of new Set([...this.unstored.keys(), ...unfinished.map((order) => order.id)]))
        await this.finish(id);
      await this.tellServices();
    });
  }

  private async tellServices(): Promise<void> {
    if (!(await this.sellers.withdrawListings())) this.expectWork();
    if (!(await this.exclusions.tell())) this.expectWork();
    await this.pastImports.sift();
  }

  private retriedOnOutage<T>(work: () => Promise<T>): Promise<T> {
    return work().catch((error: unknown) => {
      if (isOutage(error)) this.expectWork();
      throw error;
    });
  }

  private async store(id: string): Promise<void> {
    const { database, clock } = this.parts;
    const order = this.unstored.get(id);
    if (!order) return;
    const { guild, whom, by } = order;
    const user = whom === 'everyone' ? null : whom.user;
    await tablesOfGateway(database)
      .insertInto('erasure_orders')
      .values({
        id,
        guild,
        user_id: user,
        ordered_by: by,
        erased: 0,
        finished: false,
        expires: clock.now() + OUTCOME_LIFE,
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    this.unstored.delete(id);
  }

  /** Erases the order's next people. Its row is locked, so two gateways take turns. */
  private async advance(
    within: Database,
    id: string,
  ): Promise<{ guild: GuildId; erased: number; finished: boolean } | undefined> {
    const tables = tablesOfGateway(within);
    const order = await tables
      .selectFrom('erasure_orders')
      .selectAll()
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirst();
    if (!order || order.finished) return order;
    const { guild, user_id: user } = order;
    const all = tables.selectFrom('people').select('player').where('guild', '=', guild).limit(AT_A_TIME);
    const chosen = user === null ? all : all.where('user_id', '=', user);
    const gone = await tables.deleteFrom('people').where('player', 'in', chosen).returning(PERSON).execute();
    if (gone.length > 0) await this.removeTraces(within, guild, gone);
    const progress = { erased: order.erased + gone.length, finished: gone.length < AT_A_TIME };
    await tables
      .updateTable('erasure_orders')
      .set({ ...progress, user_id: null })
      .where('id', '=', id)
      .execute();
    if (progress.finished && progress.erased > 0) {
      const player = user === null ? undefined : gone[0]?.player;
      const by = order.ordered_by;
      const actor = {
        role: 'service',
        player: by === 'self' ? player : undefined,
        token: by === 'operator' ? by : undefined,
      } as const;
      const act = { act: 'erasure', details: { people: progress.erased, player } };
      await this.staffLog.record(within, { guild, actor, id: `erasure/${id}` }, act);
    }
    return { guild, ...progress };
  }

  private async removeTraces(within: Database, guild: GuildId, gone: readonly Person[]): Promise<void> {
    const until = this.parts.clock.now() + ERASURE_WAIT;
    await tablesOfGateway(within)
      .insertInto('erasures')
      .values(
        gone.map(({ user }) => ({
          hash: this.people.markOf(guild, user),
          stand_in: newStandIn(until),
          expires: until,
        })),
      )
      .onConflict((conflict) =>
        conflict.column('hash').doUpdateSet(({ ref }) => ({ stand_in: ref('excluded.stand_in'), expires: until })),
      )
      .execute();
    await this.pastImports.note(within, guild, gone);
    await this.sellers.note(within, guild, gone);
    const marks = gone.map(({ user }) => this.people.markOf(guild, user));
    const erased = erasedIn(guild, gone);
    await detachBlocks(within, erased, marks, this.parts.clock.now());
    await this.exclusions.note(within, guild, erased.players, null);
    await this.cleanUps.beforeErasing(within, guild, gone);
    await removeOwnRows(within, gone);
    await this.cleanUps.erasing(within, erased);
  }
}

/** Returns how many people there were. After an outage, which it throws, it goes on by itself. */
export function erase(
  gateway: Gateway,
  guild: GuildId,
  whom: Whom,
  id: string = newId(),
  by?: Orderer,
): Promise<number> {
  return gateway.get(Erasures).order(id, guild, whom, by);
}

export async function forgetErasures(database: Database, now: Instant): Promise<void> {
  const tables = tablesOfGateway(database);
  await tables
    .deleteFrom('erasures')
    .where((eb) => eb('expires', '<=', now).or('expires', '>', latestReturn(now)))
    .execute();
  await tables.deleteFrom('erasure_orders').where('finished', '=', true).where('expires', '<=', now).execute();
  await removeOrphans(database);
}
