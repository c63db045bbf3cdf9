import { DAY, type GuildId, MINUTE, type PlayerId, SECOND } from '@fragua/kernel';
import { InFlight, type Unsubscribe } from '@fragua/runtime';
import { sql } from 'kysely';
import type { z } from 'zod';
import type { Gateway } from '../gateway';
import type { Shards } from './config';
import { logFailure } from './failures';
import { shardKeyOf } from './snowflake';

const ADDED = 'fragua.gateway.deliveries';
const POLL = SECOND;
/** How long a delivery is left to the gateway that took it. */
const LEASE = MINUTE;
const LONGEST_WAIT = 10 * MINUTE;
const MAX_IN_HAND = 50;
/** Longer than the broker keeps an event, so that no repeat of one finds its delivery forgotten. */
const REMEMBERED = 8 * DAY;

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

/** After `later`, or a failure, it is tried again, each time after a longer wait. */
export type Courier<P> = (delivery: Delivery<P> & { readonly tries: number }) => Promise<'delivered' | 'later'>;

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

  constructor(
    private readonly gateway: Gateway,
    private readonly shards: () => Shards | undefined,
  ) {}

  carry<P>(kind: DeliveryKind<P>, courier: Courier<P>): void {
    this.couriers.set(kind.name, (row) => courier({ ...row, parcel: kind.parcel.parse(JSON.parse(row.parcel)) }));
  }

  async add<P>(kind: DeliveryKind<P>, { id, guild, player, parcel }: Delivery<P>): Promise<void> {
    const { database, clock, bus } = this.gateway;
    await sql`
      insert into gateway.discord_deliveries (id, guild, player, shard_key, kind, parcel, due, expires)
      values (${id}, ${guild}, ${player}, ${shardKeyOf(guild)}, ${kind.name}, ${JSON.stringify(parcel)},
        ${clock.now()}, ${clock.now() + kind.life})
      on conflict (id) do nothing`.execute(database);
    bus.signal(ADDED, '');
  }

  /** Ends the waits of a guild's deliveries of one kind, as what held them up may have changed. */
  async hurry(kind: DeliveryKind<unknown>, guild: GuildId): Promise<void> {
    await sql`
      update gateway.discord_deliveries set due = ${this.gateway.clock.now()}
      where due is not null and tries > 0 and kind = ${kind.name} and guild = ${guild}`.execute(this.gateway.database);
    this.wake();
  }

  start(): void {
    const { bus, clock, database } = this.gateway;
    this.timer = setInterval(() => this.wake(), POLL);
    this.deafen = bus.listen(ADDED, () => this.wake());
    this.gateway.hourly(async () => {
      await sql`
        update gateway.discord_deliveries set due = null, parcel = null
        where due is not null and expires < ${clock.now()}`.execute(database);
      await sql`delete from gateway.discord_deliveries where expires < ${clock.now() - REMEMBERED}`.execute(database);
    });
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
    const { rows } = await sql<Row>`
      with taken as (
        update gateway.discord_deliveries set due = ${now + LEASE} where id in (
          select id from gateway.discord_deliveries
          where due <= ${now} and expires >= ${now} and kind = any(${[...this.couriers.keys()]}::text[])
            and shard_key % ${count} = any(${ids}::bigint[]) and id <> all(${[...this.inHand]}::text[])
          order by due, place limit ${limit} for update skip locked)
        returning *)
      select id, guild, player, kind, parcel, tries from taken order by place`.execute(this.gateway.database);
    return rows;
  }

  private async deliver(row: Row): Promise<void> {
    const { database, clock, log } = this.gateway;
    let outcome: 'delivered' | 'later' | undefined;
    try {
      outcome = await this.couriers.get(row.kind)?.(row);
    } catch (error) {
      logFailure(log, `could not deliver a ${row.kind}; trying again`, error);
    }
    const wait = Math.min(LONGEST_WAIT, SECOND * 2 ** row.tries);
    const change =
      outcome === 'delivered' ? sql`due = null, parcel = null` : sql`due = ${clock.now() + wait}, tries = tries + 1`;
    await sql`update gateway.discord_deliveries set ${change} where id = ${row.id} and due is not null`.execute(
      database,
    );
  }
}
