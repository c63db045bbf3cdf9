import { type Gateway, tablesOfGateway } from '@fragua/gateway/core';
import { type GuildId, type Instant, MINUTE, type PlayerId, SECOND } from '@fragua/kernel';
import { anyOf, InFlight, type Unsubscribe } from '@fragua/runtime';
import { type Kysely, sql } from 'kysely';
import type { z } from 'zod';
import type { Shards } from './config';
import { logFailure } from './failures';
import { shardKeyOf } from './snowflake';
import { type DiscordTables, ENDED } from './storage';

const ADDED = 'fragua.gateway.deliveries';
const POLL = SECOND;
/** How long a delivery is left to the gateway that took it. */
const LEASE = MINUTE;
const LONGEST_WAIT = 10 * MINUTE;
const MAX_IN_HAND = 50;

export interface Delivery<P> {
  /** Adding the same id again adds nothing. */
  readonly id: string;
  readonly guild: GuildId;
  readonly player: PlayerId;
  readonly parcel: P;
}

export interface DeliveryKind<P> {
  readonly name: string;
  readonly parcel: z.ZodType<P>;
  /** For how many milliseconds it is worth trying. */
  readonly life: number;
}

/** After `later`, or a failure, it is tried again, each time after a longer wait. `at` puts it off without counting a try. */
export type Verdict = 'delivered' | 'later' | { readonly at: Instant };

export type Courier<P> = (delivery: Delivery<P> & { readonly tries: number }) => Promise<Verdict>;

interface Row extends Delivery<string> {
  readonly kind: string;
  readonly tries: number;
}

/** What must still reach Discord, kept until it has. Any gateway adds to it; the one with the guild's shard delivers. */
export class Deliveries {
  private readonly couriers = new Map<string, Courier<string>>();
  private readonly busy = new InFlight();
  /** One that waits out a rate limit may outlast its lease, and must not be taken a second time. */
  private readonly inHand = new Set<string>();
  private timer?: NodeJS.Timeout;
  private deafen?: Unsubscribe;
  private looking?: Promise<void>;
  private again = false;
  private readonly tables: Kysely<DiscordTables>;

  constructor(
    private readonly gateway: Gateway,
    private readonly shards: () => Shards | undefined,
  ) {
    this.tables = tablesOfGateway<DiscordTables>(gateway.database);
  }

  carry<P>(kind: DeliveryKind<P>, courier: Courier<P>): void {
    this.couriers.set(kind.name, (row) => courier({ ...row, parcel: kind.parcel.parse(JSON.parse(row.parcel)) }));
  }

  async add<P>(
    kind: DeliveryKind<P>,
    { id, guild, player, parcel }: Delivery<P>,
    notBefore: Instant = 0,
  ): Promise<void> {
    const { clock, bus } = this.gateway;
    const due = Math.max(clock.now(), notBefore);
    await this.tables
      .insertInto('discord_deliveries')
      .values({
        id,
        guild,
        player,
        shard_key: shardKeyOf(guild),
        kind: kind.name,
        parcel: JSON.stringify(parcel),
        due,
        expires: due + kind.life,
      })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .execute();
    bus.signal(ADDED, '');
  }

  /** Ends the waits of a guild's deliveries of one kind, as what held them up may have changed. */
  async hurry(kind: DeliveryKind<unknown>, guild: GuildId): Promise<void> {
    await this.tables
      .updateTable('discord_deliveries')
      .set({ due: this.gateway.clock.now() })
      .where('due', 'is not', null)
      .where('tries', '>', 0)
      .where(({ and }) => and({ kind: kind.name, guild }))
      .execute();
    this.wake();
  }

  start(): void {
    this.timer = setInterval(() => this.wake(), POLL);
    this.deafen = this.gateway.bus.listen(ADDED, () => this.wake());
  }

  wake(): void {
    this.again = true;
    this.looking ??= this.look()
      .catch((error: unknown) => logFailure(this.gateway.log, 'could not read the deliveries', error))
      .finally(() => (this.looking = undefined));
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await this.deafen?.();
    await this.looking;
    await this.busy.idle();
  }

  private async look(): Promise<void> {
    while (this.again) {
      this.again = false;
      const shards = this.shards();
      if (!this.timer || !shards || this.inHand.size >= MAX_IN_HAND) return;
      const rows = await this.take(shards, MAX_IN_HAND - this.inHand.size);
      for (const row of rows) {
        this.inHand.add(row.id);
        this.busy
          .with(() => this.deliver(row))
          .finally(() => this.inHand.delete(row.id))
          .then(() => this.wake())
          .catch((error: unknown) => logFailure(this.gateway.log, 'could not record a delivery', error));
      }
    }
  }

  private async take({ ids, count }: Shards, limit: number): Promise<Row[]> {
    const now = this.gateway.clock.now();
    const waiting = this.tables
      .selectFrom('discord_deliveries')
      .select('id')
      .where('due', '<=', now)
      .where('expires', '>=', now)
      .where('kind', '=', anyOf([...this.couriers.keys()]))
      .where(sql<boolean>`shard_key % ${count} = any(${ids}::bigint[])`)
      .where(({ not, eb }) => not(eb('id', '=', anyOf([...this.inHand]))))
      .orderBy('due')
      .orderBy('place')
      .limit(limit)
      .forUpdate()
      .skipLocked();
    const rows = await this.tables
      .updateTable('discord_deliveries')
      .set({ due: now + LEASE })
      .where('id', 'in', waiting)
      .returning(['id', 'guild', 'player', 'kind', 'parcel', 'tries', 'place'])
      .$narrowType<{ parcel: string }>()
      .execute();
    return rows.sort((a, b) => a.place - b.place).map((row) => ({ ...row, player: row.player ?? '' }));
  }

  private async deliver(row: Row): Promise<void> {
    const { clock, log } = this.gateway;
    let outcome: Verdict | undefined;
    try {
      outcome = await this.couriers.get(row.kind)?.(row);
    } catch (error) {
      logFailure(log, `could not deliver a ${row.kind}; trying again`, error);
    }
    const wait = Math.min(LONGEST_WAIT, SECOND * 2 ** row.tries);
    const again = typeof outcome === 'object' ? { due: outcome.at } : { due: clock.now() + wait, tries: row.tries + 1 };
    const change = outcome === 'delivered' ? ENDED : again;
    await this.tables
      .updateTable('discord_deliveries')
      .set(change)
      .where('id', '=', row.id)
      .where('due', 'is not', null)
      .execute();
  }
}
