import type { Pace } from '@fragua/gateway/core';
import { type Goods, type Instant, isItem, type ItemAsset, type PlayerId } from '@fragua/kernel';
import { moneyIn, type Sale } from './observations';
import type { OddSale } from './report';
import { median, pairKey, sum } from './statistics';

/** Of one item. However much somebody deals with their own accounts, they cannot set its price. */
const SALES_OF_A_PLAYER = 3;
const FEWEST_SALES = 3;
/** On each side in time, so that the usual price follows a market that moves. */
const NEAREST = 10;

type Usual = Pick<OddSale, 'usual' | 'basis'>;

/** What items cost between other people than the two who are dealing. */
export class UsualPrices {
  private readonly samples = new Map<ItemAsset, Sale[]>();

  private constructor(private readonly values: ReadonlyMap<ItemAsset, number>) {}

  static async of(
    sales: ReadonlyMap<ItemAsset, readonly Sale[]>,
    values: ReadonlyMap<ItemAsset, number>,
    pace: Pace,
  ): Promise<UsualPrices> {
    const prices = new UsualPrices(values);
    for (const [item, all] of sales) {
      const counts = new Map<PlayerId, number>();
      const countOf = (player: PlayerId): number => counts.get(player) ?? 0;
      const sample = all.filter(({ seller, buyer }) => {
        if (Math.max(countOf(seller), countOf(buyer)) >= SALES_OF_A_PLAYER) return false;
        counts.set(seller, countOf(seller) + 1).set(buyer, countOf(buyer) + 1);
        return true;
      });
      prices.samples.set(item, sample);
      await pace.betweenParts();
    }
    return prices;
  }

  /** Nothing for an item that has no value and that others hardly sell. */
  at(item: ItemAsset, at: Instant, parties: readonly PlayerId[]): Usual | undefined {
    const sample = this.samples.get(item) ?? [];
    const place = placeOf(at, sample);
    const others = sample
      .slice(Math.max(0, place - NEAREST), place + NEAREST)
      .filter(({ seller, buyer }) => !parties.includes(seller) && !parties.includes(buyer));
    const usual = others.length >= FEWEST_SALES ? median(others.map(({ price }) => price)) : undefined;
    const value = this.values.get(item);
    const isOnePair = new Set(others.map(({ seller, buyer }) => pairKey(seller, buyer))).size === 1;
    if (usual !== undefined && !(isOnePair && value)) return { usual, basis: 'sales' };
    return value ? { usual: value, basis: 'value' } : undefined;
  }

  /** In coins. As against a transfer limit, an item counts as at least 1. */
  worthOf(goods: Goods, at: Instant, parties: readonly PlayerId[]): number {
    const items = goods.map(({ asset, quantity }) =>
      isItem(asset) ? quantity * (this.at(asset, at, parties)?.usual ?? 1) : 0,
    );
    return moneyIn(goods) + sum(items);
  }
}

/** Where a time falls among sales that are listed from the latest back. */
function placeOf(at: Instant, sales: readonly Sale[]): number {
  let [low, high] = [0, sales.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sales[middle]?.at ?? at) > at) low = middle + 1;
    else high = middle;
  }
  return low;
}
