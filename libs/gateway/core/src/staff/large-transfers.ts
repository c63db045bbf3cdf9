import { economy, GEM_WORTH, inventory, match } from '@fragua/contracts';
import {
  type Goods,
  type GuildId,
  type Instant,
  isItem,
  itemKeyOf,
  itemKeysIn,
  type PlayerId,
  type PublicEvent,
  SECOND,
} from '@fragua/kernel';
import { call, type LogEntry, Outage } from '@fragua/runtime';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { EventFeed, sourcesAmong } from '../events/feed';
import { Reading } from '../events/reading';
import { GuildSettings } from '../guild-settings';
import { GatewayParts } from '../parts';
import { tablesOfGateway } from '../tables';
import { StaffLog } from './staff-log';

interface Passing {
  readonly cause: string;
  readonly from: PlayerId;
  readonly to: PlayerId;
  readonly goods: Goods;
  /** What went the other way. */
  readonly back?: Goods;
  readonly exchange?: string;
}

function passing<D extends z.ZodType>(
  event: PublicEvent<D>,
  read: (data: z.output<D>) => Passing | undefined,
): { event: PublicEvent; read(data: unknown): Passing | undefined } {
  return { event, read: (data) => read(event.data.parse(data)) };
}

const coins = (quantity: number): Goods => [{ asset: 'coins', quantity }];

const PASSINGS = [
  passing(economy.paymentMade, (paid) => ({ cause: 'payment', ...paid })),
  passing(inventory.giftGiven, (given) => ({ cause: 'gift', ...given })),
  passing(inventory.tradeMade, ({ offered, wanted, ...trade }) => ({
    cause: 'trade',
    ...trade,
    goods: offered,
    back: wanted,
  })),
  passing(inventory.listingSold, ({ exchange, buyer, seller, goods, price, quantity }) => {
    return { cause: 'market', exchange, from: buyer, to: seller, goods: coins(price * quantity), back: goods };
  }),
  passing(match.matchEnded, ({ players, winner, stake }) => {
    const loser = players.find((player) => player !== winner);
    return winner && loser && stake > 0 ? { cause: 'payout', from: loser, to: winner, goods: coins(stake) } : undefined;
  }),
];
const EVENTS = PASSINGS.map(({ event }) => event);
const SOURCES = sourcesAmong(EVENTS);

/** Logs what passes between two players, in the guilds that have set `largeTransfer`. No command waits for it. */
@Injectable()
export class LargeTransfers implements OnModuleDestroy {
  private readonly reading: Reading;
  private watched = new Map<GuildId, Instant>();
  private mayStart = true;

  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(GuildSettings) private readonly settings: GuildSettings,
    @Inject(StaffLog) private readonly log: StaffLog,
    @Inject(EventFeed) feed: EventFeed,
  ) {
    this.reading = new Reading(parts, feed, {
      name: 'large-transfers',
      events: EVENTS,
      sources: SOURCES,
      follows: (guild) => this.watched.has(guild),
      act: (entry) => this.weigh(entry),
    });
  }

  /** Learns which guilds to follow, and scans the logs from the first of them on. */
  async follow(): Promise<void> {
    await this.findWatched();
    if (!this.mayStart || this.watched.size === 0) return;
    this.mayStart = false;
    this.reading.start();
  }

  /** Reads a guild's logs to their end, ahead of the next scan. A long backlog goes on after `patience` milliseconds. */
  async catchUp(guild: GuildId, patience: number = SECOND): Promise<void> {
    if ((await this.settings.of(guild)).largeTransfer === null) return;
    if (!this.watched.has(guild)) await this.findWatched();
    const read = SOURCES.map((source) => this.reading.wake(source, guild, Number.MAX_SAFE_INTEGER));
    await Promise.race([Promise.all(read), sleep(patience, undefined, { ref: false })]);
  }

  onModuleDestroy(): Promise<void> {
    this.mayStart = false;
    return this.reading.stop();
  }

  private async findWatched(): Promise<void> {
    const rows = await tablesOfGateway(this.parts.database)
      .selectFrom('guilds')
      .select(['guild', 'watched_since'])
      .where('watched_since', 'is not', null)
      .execute();
    this.watched = new Map(rows.map(({ guild, watched_since: since }) => [guild, since ?? 0]));
  }

  private async weigh({ id, guild, type, at, data }: LogEntry): Promise<void> {
    if (at < (this.watched.get(guild) ?? Infinity)) return;
    const { largeTransfer } = await this.settings.of(guild);
    const passed = PASSINGS.find(({ event }) => event.name === type)?.read(data);
    if (!passed || largeTransfer === null) return;
    const worth = Math.max(await this.worthOf(guild, passed.goods), await this.worthOf(guild, passed.back ?? []));
    if (worth < largeTransfer) return;
    const act = { act: 'large_transfer', details: { ...passed, worth }, at };
    await this.log.record(this.parts.database, { guild, actor: { role: 'service' }, id: `event/${id}` }, act);
  }

  private async worthOf(guild: GuildId, goods: Goods): Promise<number> {
    const keys = itemKeysIn(goods);
    const values = new Map<string, number>();
    if (keys.length > 0) {
      const labels = await call(this.parts.bus, inventory.labels, { guild, actor: { role: 'service' } }, { keys });
      if (labels.status !== 'done') throw new Outage('the inventory did not value a transfer', false);
      for (const { key, value } of labels.data.items) values.set(key, value);
    }
    return goods.reduce((sum, { asset, quantity }) => {
      const each = isItem(asset) ? Math.max(1, values.get(itemKeyOf(asset)) ?? 1) : asset === 'gems' ? GEM_WORTH : 1;
      return sum + each * quantity;
    }, 0);
  }
}
