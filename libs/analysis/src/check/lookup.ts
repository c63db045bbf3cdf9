import type { Item, Mob, Multipliers, Settings, World } from '@fragua/contracts';
import { salePrice } from '@fragua/economy';
import { type Asset, isItem, itemKeyOf, quantityOf } from '@fragua/kernel';

/** A world with its entries found by key and its settings filled in. */
export interface Lookup {
  readonly world: World;
  readonly settings: Settings;
  readonly items: ReadonlyMap<string, Item>;
  readonly mobs: ReadonlyMap<string, Mob>;
  /** Under which fights and gathering are reckoned. A survey has that of the boosts that are always on. */
  readonly boost: Multipliers;
}

/** The coins that one unit is, or sells for. */
export function worthOf(asset: Asset, { items, settings }: Lookup): number {
  const item = isItem(asset) ? items.get(itemKeyOf(asset)) : undefined;
  if (!item || item.type === 'key_item') return Number(asset === 'coins');
  return quantityOf(salePrice(item, settings.sellPercent), 'coins');
}
