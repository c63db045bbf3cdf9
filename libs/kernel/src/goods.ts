import { z } from 'zod';
import type { ServiceName } from './ids';

/** The most that one command may name. */
export const MAX_AMOUNT = 1e12;
/** Checked when a grant or payment is quoted. Rewards and refunds may pass it, up to `MAX_HOLDING`. */
export const MAX_BALANCE = 1e15;
/** The most units that one command rolls, or creates separate copies of. */
export const MAX_UNITS = 1000;

export type ItemAsset = `item:${string}`;
export type Asset = 'coins' | 'gems' | 'xp' | ItemAsset;

export const itemAssetSchema = z.templateLiteral(['item:', z.string()]);
export const assetSchema = z.union([z.enum(['coins', 'gems', 'xp']), itemAssetSchema]);

export const lotSchema = z.object({
  asset: assetSchema,
  quantity: z.int().positive(),
  /**
   * Durability points that each of these copies has lost. Left out, goods are new; in a take it means
   * "any copies, the most worn first".
   */
  wear: z.int().nonnegative().optional(),
});
export type Lot = z.infer<typeof lotSchema>;

export const goodsSchema = z.array(lotSchema);
export type Goods = Lot[];

export function itemAsset(key: string): ItemAsset {
  return `item:${key}`;
}

export function isItem(asset: string): asset is ItemAsset {
  return asset.startsWith('item:');
}

export function itemKeyOf(asset: ItemAsset): string {
  return asset.slice('item:'.length);
}

/** The keys of the items among these goods, each once. */
export function itemKeysIn(goods: Goods): string[] {
  const keys = new Set<string>();
  for (const { asset } of goods) if (isItem(asset)) keys.add(itemKeyOf(asset));
  return [...keys];
}

const KEEPERS: Readonly<Record<Exclude<Asset, ItemAsset>, ServiceName>> = {
  coins: 'economy',
  gems: 'economy',
  xp: 'combat',
};

/** The service that keeps a player's holdings of an asset. A new asset does not compile until it has one. */
export function keeperOf(asset: Asset): ServiceName {
  return isItem(asset) ? 'inventory' : KEEPERS[asset];
}

/** Goods as files and routes write them. */
export interface Amounts {
  readonly coins?: number;
  readonly gems?: number;
  readonly xp?: number;
  readonly items?: Readonly<Record<string, number>>;
}

export function goodsOf({ coins = 0, gems = 0, xp = 0, items = {} }: Amounts): Goods {
  return sumGoods([
    { asset: 'coins', quantity: coins },
    { asset: 'gems', quantity: gems },
    { asset: 'xp', quantity: xp },
    ...Object.entries(items).map(([key, quantity]) => ({ asset: itemAsset(key), quantity })),
  ]);
}

/** Joins like lots, in order of first appearance, and drops empty ones. */
export function sumGoods(...parts: Goods[]): Goods {
  const lots = new Map<string, Lot>();
  for (const part of parts) {
    for (const { asset, quantity, wear } of part) {
      const kind = wear === undefined ? asset : `${wear}/${asset}`;
      const like = lots.get(kind);
      if (like) like.quantity += quantity;
      else lots.set(kind, wear === undefined ? { asset, quantity } : { asset, quantity, wear });
    }
  }
  return [...lots.values()].filter((lot) => lot.quantity !== 0);
}

export function times(goods: Goods, factor: number): Goods {
  return sumGoods(goods.map((lot) => ({ ...lot, quantity: lot.quantity * factor })));
}

export function quantityOf(goods: Goods, asset: Asset): number {
  return goods.reduce((sum, lot) => (lot.asset === asset ? sum + lot.quantity : sum), 0);
}

/** A reward is paid even past the highest balance, so it must stay small beside the range in which sums are exact. */
export function capped(goods: Goods): Goods {
  return goods.map((lot) => ({ ...lot, quantity: Math.min(lot.quantity, MAX_AMOUNT) }));
}

/** False when a product of price and quantity has left the range in which numbers are exact. */
export function isCountable(goods: Goods): boolean {
  return goods.every((lot) => lot.quantity <= MAX_BALANCE);
}
