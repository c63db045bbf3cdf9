import { combat, economy, inventory, match } from '@fragua/contracts';
import {
  DAY,
  type Goods,
  HOUR,
  type Instant,
  type ItemAsset,
  MINUTE,
  type PlayerId,
  type PublicEvent,
  Random,
  SECOND,
} from '@fragua/kernel';
import { type LogPage, logPageOf, type LogQuery, type PublishedEvent, rowsToScan } from '@fragua/runtime';
import type { z } from 'zod';

export const NOW = Date.parse('2030-03-01T00:00:00Z');
export const WEEK_AGO = NOW - 7 * DAY;

export interface Resident {
  readonly id: PlayerId;
  readonly user: string;
  readonly joined: Instant;
  /** Coins earned in the last week and not yet passed on. */
  purse: number;
}

export interface Ware {
  readonly item: ItemAsset;
  readonly value: number;
  priceAt(at: Instant): number;
}

export interface Bout {
  readonly rounds: number;
  readonly secondsPerRound: number;
  readonly reason: 'leader_fell' | 'surrender' | 'timeouts';
  readonly stake?: number;
}

export function coins(quantity: number): Goods {
  return [{ asset: 'coins', quantity: Math.max(1, Math.round(quantity)) }];
}

export function repeat<T>(count: number, make: (n: number) => T): T[] {
  return Array.from({ length: count }, (_, n) => make(n));
}

/** A made-up guild that exists only as public events, each held to its schema. It knows nothing of the detectors. */
export class Town {
  readonly random: Random;
  readonly residents = new Map<PlayerId, Resident>();
  readonly wares: Ware[] = [];
  private readonly logs = new Map<string, PublishedEvent[]>();
  private isSorted = false;
  private ids = 0;

  constructor(seed: string | number) {
    this.random = new Random(`town ${seed}`);
  }

  /** Log-normal, as people's delays and prices are. */
  around(median: number, sigma: number): number {
    const normal = Math.sqrt(-2 * Math.log(1 - this.random.next())) * Math.cos(2 * Math.PI * this.random.next());
    return median * Math.exp(sigma * normal);
  }

  one<T>(options: readonly T[]): T {
    const picked = this.random.pick(options);
    if (picked === undefined) throw new Error('there is nothing to pick');
    return picked;
  }

  some<T>(options: readonly T[], count: number): T[] {
    return this.random.shuffle(options).slice(0, count);
  }

  /** A time in the last week at which all of these had joined. */
  when(...present: Resident[]): Instant {
    return this.random.between(Math.max(WEEK_AGO, ...present.map(({ joined }) => joined)), NOW - HOUR);
  }

  join(joinedDaysAgo: number, accountDaysBefore: number): Resident {
    const joined = NOW - joinedDaysAgo * DAY;
    const created = Math.round(joined - accountDaysBefore * DAY) - Date.UTC(2015, 0, 1);
    const user = String((BigInt(created) << 22n) + BigInt(this.residents.size));
    const resident = { id: `p-${this.residents.size}`, user, joined, purse: 0 };
    this.residents.set(resident.id, resident);
    return resident;
  }

  announce<D extends z.ZodType>(event: PublicEvent<D>, at: Instant, data: z.input<D>): void {
    if (at > NOW) return;
    const { name: type, version, service } = event;
    const entry = { id: this.nextId(), type, version, guild: 'town', at: Math.round(at), data: event.data.parse(data) };
    if (!this.logs.get(service)?.push(entry)) this.logs.set(service, [entry]);
    this.isSorted = false;
  }

  daily(who: Resident, at: Instant, streak: number): void {
    const goods = this.earn(who, at, 100 + 10 * Math.min(streak - 1, 6));
    this.announce(economy.dailyClaimed, at, { exchange: this.nextId(), player: who.id, goods, streak });
  }

  act(who: Resident, activity: 'fight' | 'gather', at: Instant): void {
    const place = { player: who.id, area: 'wood', level: 1 };
    if (activity === 'fight') {
      const rewards = this.earn(who, at, this.random.int(3, 12));
      this.announce(combat.mobDefeated, at, { ...place, mob: 'wolf', tags: [], boss: false, rewards });
    } else {
      const goods: Goods = [{ asset: 'item:log', quantity: 1 }];
      this.announce(combat.resourceGathered, at, { ...place, exchange: this.nextId(), tool: null, goods });
    }
  }

  pay(from: Resident, to: Resident, amount: number, at: Instant): void {
    this.announce(economy.paymentMade, at, { exchange: this.nextId(), from: from.id, to: to.id, goods: coins(amount) });
  }

  give(from: Resident, to: Resident, goods: Goods, at: Instant): void {
    this.announce(inventory.giftGiven, at, { exchange: this.nextId(), from: from.id, to: to.id, goods });
  }

  trade(from: Resident, to: Resident, offered: Goods, wanted: Goods, at: Instant): void {
    this.announce(inventory.tradeMade, at, { exchange: this.nextId(), from: from.id, to: to.id, offered, wanted });
  }

  sell(seller: Resident, buyer: Resident, { item }: Ware, quantity: number, asked: number, at: Instant): void {
    if (seller === buyer) return;
    const price = Math.max(1, Math.round(asked));
    this.announce(inventory.listingSold, at, {
      exchange: this.nextId(),
      listing: this.nextId(),
      seller: seller.id,
      buyer: buyer.id,
      item,
      quantity,
      goods: [{ asset: item, quantity }],
      price,
      fee: Math.floor(0.05 * price * quantity),
      left: 0,
    });
  }

  /** Answers when the next could begin. */
  duel(winner: Resident, loser: Resident, { rounds, secondsPerRound, reason, stake = 0 }: Bout, at: Instant): Instant {
    if (winner === loser) return at;
    const players: [PlayerId, PlayerId] = this.random.chance(0.5) ? [winner.id, loser.id] : [loser.id, winner.id];
    const duel = { match: this.nextId(), players, stake: Math.round(stake) };
    const end = at + rounds * secondsPerRound * SECOND;
    this.announce(match.matchStarted, at, { ...duel, decks: ['a', 'b'], first: players[0] });
    this.announce(match.matchEnded, end, { ...duel, winner: winner.id, reason, rounds, ratings: null, byTimer: false });
    return end + this.around(MINUTE, 0.7);
  }

  /** One service's log, as that service would answer for it. */
  read(service: string, query: LogQuery): Promise<LogPage> {
    if (!this.isSorted) for (const log of this.logs.values()) log.sort((a, b) => a.at - b.at);
    this.isSorted = true;
    const log = this.logs.get(service) ?? [];
    const { after, before, types } = query;
    const top = Math.min(log.length, (before ?? Infinity) - 1);
    const rows = repeat(Math.max(0, Math.min(rowsToScan(query), top - after)), (n) => {
      const position = before === undefined ? after + 1 + n : top - n;
      const event = log[position - 1];
      return { position, event: event && (types?.includes(event.type) ?? true) ? event : null };
    });
    return Promise.resolve(logPageOf(query, rows, { head: log.length, pruned: 0 }));
  }

  private earn(who: Resident, at: Instant, amount: number): Goods {
    if (at >= WEEK_AGO && at <= NOW) who.purse += amount;
    return coins(amount);
  }

  private nextId(): string {
    return `e${++this.ids}`;
  }
}
