import { combat, economy, GEM_WORTH, inventory, match, rewardEarned } from '@fragua/contracts';
import {
  DAY,
  type Goods,
  type Instant,
  isItem,
  type ItemAsset,
  type PlayerId,
  type PublicEvent,
  quantityOf,
  SECOND,
} from '@fragua/kernel';
import type { LogEntry } from '@fragua/runtime';
import type { z } from 'zod';
import type { Activity, OddSale, TradedWins, Way } from './report';
import { addTo, median, pairKey } from './statistics';

/** Where nobody earned anything. It is the daily reward of a new guild. */
const PLAIN_INCOME = 100;

export interface Transfer {
  readonly at: Instant;
  readonly from: PlayerId;
  readonly to: PlayerId;
  readonly way: Way;
  readonly goods: Goods;
}

export type Sale = Omit<OddSale, 'usual' | 'basis'>;
export type Duel = TradedWins['duels'][number] & { readonly loser: PlayerId };

/** One player's acts of one kind, the latest first. */
export interface Series {
  readonly player: PlayerId;
  readonly activity: Activity;
  readonly times: Instant[];
}

export function moneyIn(goods: Goods): number {
  return quantityOf(goods, 'coins') + GEM_WORTH * quantityOf(goods, 'gems');
}

/** What the detectors need of a guild's events. They are noted from the latest back, and the lists are in that order. */
export class Observations {
  readonly transfers: Transfer[] = [];
  readonly sales = new Map<ItemAsset, Sale[]>();
  /** By pair. */
  readonly duels = new Map<string, Duel[]>();
  readonly series = new Map<string, Series>();
  readonly firstSeen = new Map<PlayerId, Instant>();
  /** Coins and gems that came from play, and on how many days. */
  readonly earnings = new Map<PlayerId, { money: number; days: number; day: number }>();
  /** Those that came from staff. They are kept apart, as one large grant would set the scale of a small guild. */
  readonly grants = new Map<PlayerId, number>();
  readonly items = new Set<ItemAsset>();
  /** Set once the window is read. Older events tell only who was there and what things cost. */
  inHistory = false;
  private readonly awaitingStart = new Map<string, Duel>();
  private kept = 0;

  /** Answers how much more is kept for it: one for the event, and one for each lot. */
  note({ type, data, at }: LogEntry): number {
    const before = this.kept++;
    READERS.get(type)?.(this, data, at);
    return this.kept - before;
  }

  /** What the middle player earns on a day of play. It sets the scale of an amount, in any economy. */
  dailyIncome(): number {
    return median([...this.earnings.values()].map(({ money, days }) => money / days)) ?? PLAIN_INCOME;
  }

  seen(player: PlayerId, at: Instant): void {
    if (at < (this.firstSeen.get(player) ?? Infinity)) this.firstSeen.set(player, at);
  }

  earned(player: PlayerId, goods: Goods, at: Instant): void {
    this.seen(player, at);
    const money = moneyIn(goods);
    if (this.inHistory || money === 0) return;
    const day = Math.floor(at / DAY);
    const known = this.earnings.get(player) ?? { money: 0, days: 0, day: Infinity };
    const days = known.days + Number(day < known.day);
    this.earnings.set(player, { money: known.money + money, days, day: Math.min(day, known.day) });
  }

  granted(player: PlayerId, goods: Goods, at: Instant): void {
    this.seen(player, at);
    if (!this.inHistory) this.grants.set(player, (this.grants.get(player) ?? 0) + moneyIn(goods));
  }

  /** Acts at different places have cooldowns of their own, so each place has its own rhythm. */
  acted(player: PlayerId, activity: Activity, at: Instant, place: string = ''): void {
    this.seen(player, at);
    if (this.inHistory) return;
    const key = `${player} ${activity} ${place}`;
    const times = this.series.get(key)?.times;
    if (!times) this.series.set(key, { player, activity, times: [at] });
    // One move can kill several mobs.
    else if (times.at(-1) !== at) times.push(at);
  }

  sent(from: PlayerId, to: PlayerId, way: Way, goods: Goods, at: Instant): void {
    this.seen(from, at);
    this.seen(to, at);
    if (this.inHistory || goods.length === 0) return;
    this.kept += goods.length;
    for (const { asset } of goods) if (isItem(asset)) this.items.add(asset);
    this.transfers.push({ at, from, to, way, goods });
  }

  sold(sale: Sale): void {
    const { seller, buyer, item, quantity, price, at } = sale;
    this.sent(seller, buyer, 'market', [{ asset: item, quantity }], at);
    this.sent(buyer, seller, 'market', [{ asset: 'coins', quantity: price * quantity }], at);
    addTo(this.sales, item, sale);
  }

  ended(duel: Duel): void {
    const { winner, loser, stake, at } = duel;
    this.sent(loser, winner, 'stake', stake > 0 ? [{ asset: 'coins', quantity: stake }] : [], at);
    this.awaitingStart.set(duel.match, duel);
    addTo(this.duels, pairKey(winner, loser), duel);
  }

  started(id: string, at: Instant): void {
    const duel = this.awaitingStart.get(id);
    if (duel) duel.seconds = Math.max(0, duel.at - at) / SECOND;
    this.awaitingStart.delete(id);
  }
}

type Reader = (seen: Observations, data: unknown, at: Instant) => void;

function on<D extends z.ZodType>(
  event: PublicEvent<D>,
  read: (seen: Observations, data: z.output<D>, at: Instant) => void,
): [string, Reader] {
  return [event.name, (seen, data, at) => read(seen, event.data.parse(data), at)];
}

const READERS = new Map<string, Reader>([
  on(economy.paymentMade, (seen, { from, to, goods }, at) => seen.sent(from, to, 'payment', goods, at)),
  on(inventory.giftGiven, (seen, { from, to, goods }, at) => seen.sent(from, to, 'gift', goods, at)),
  on(inventory.tradeMade, (seen, { from, to, offered, wanted }, at) => {
    seen.sent(from, to, 'trade', offered, at);
    seen.sent(to, from, 'trade', wanted, at);
  }),
  on(inventory.listingSold, (seen, { exchange, seller, buyer, item, quantity, price }, at) =>
    seen.sold({ exchange, at, seller, buyer, item, quantity, price }),
  ),
  on(match.matchStarted, (seen, { match: id }, at) => seen.started(id, at)),
  on(match.matchEnded, (seen, { match: id, players, winner, reason, rounds, stake }, at) => {
    const loser = players.find((player) => player !== winner);
    if (winner !== null && loser !== undefined && !players.includes(match.COMPUTER))
      seen.ended({ match: id, at, winner, loser, reason, rounds, stake, seconds: null });
  }),
  on(economy.dailyClaimed, (seen, { player, goods, streak }, at) => {
    seen.earned(player, goods, at);
    seen.acted(player, 'daily', at);
    // A streak reaches back past what the log holds.
    seen.seen(player, at - (streak - 1) * DAY);
  }),
  on(combat.mobDefeated, (seen, { player, rewards }, at) => {
    seen.earned(player, rewards, at);
    seen.acted(player, 'fight', at);
  }),
  on(combat.resourceGathered, (seen, { player, goods, area, level }, at) => {
    seen.earned(player, goods, at);
    seen.acted(player, 'gather', at, `${level} ${area}`);
  }),
  on(combat.raidAttacked, (seen, { player }, at) => seen.acted(player, 'raid', at)),
  on(economy.saleMade, (seen, { player, received }, at) => seen.earned(player, received, at)),
  on(economy.goodsGranted, (seen, { player, goods }, at) => seen.granted(player, goods, at)),
  on(economy.balanceImported, (seen, { player, goods }, at) => seen.granted(player, goods, at)),
  on(inventory.chestOpened, (seen, { player, loot }, at) => seen.earned(player, loot, at)),
  on(rewardEarned, (seen, { player, goods }, at) => seen.earned(player, goods, at)),
  on(economy.purchaseMade, (seen, { player }, at) => seen.seen(player, at)),
]);

export const OBSERVED_TYPES: readonly string[] = [...READERS.keys()];
