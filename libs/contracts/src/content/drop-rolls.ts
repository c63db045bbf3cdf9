import { type Asset, assetSchema, type Goods, itemAsset, type Random, sumGoods } from '@fragua/kernel';
import { z } from 'zod';
import { type Drops, type DropTable, isDropTable } from './drops';

/** Says whether an item can be had. One that is undefined or retired is skipped, and picking it is a failed pick. */
export type Obtainable = (itemKey: string) => boolean;

export const dropOddsSchema = z.object({
  asset: assetSchema,
  chance: z.number().describe('That one roll gives at least one.'),
  min: z.int().describe('The least, when it drops.'),
  max: z.int().describe('The most, when it drops.'),
  mean: z.number().describe('Per roll, counting the rolls that give none.'),
});
export type DropOdds = z.infer<typeof dropOddsSchema>;

interface Line {
  readonly asset: Asset;
  readonly chance: number;
  readonly min: number;
  readonly max: number;
}

const FALLBACK = { asset: 'coins', quantity: 1 } as const;
const anything: Obtainable = () => true;

/** One roll. With no drops, a failed pick, or nothing from a table that names no coins, it gives 1 coin. */
export function rollDrops(drops: Drops | null, random: Random, obtainable: Obtainable = anything): Goods {
  if (drops !== null && isDropTable(drops)) {
    const goods = sumGoods(
      linesOf(drops, obtainable)
        .filter(({ chance }) => random.chance(chance))
        .map(({ asset, min, max }) => ({ asset, quantity: random.int(min, max) })),
    );
    return goods.length === 0 && drops.coins === null ? [{ ...FALLBACK }] : goods;
  }
  const pick = random.weighted(optionsOf(drops), ({ weight }) => weight);
  return [pick && obtainable(pick.itemKey) ? { asset: itemAsset(pick.itemKey), quantity: pick.qty } : { ...FALLBACK }];
}

/** What one `rollDrops` really gives, the fallback coin included: one row for each asset that can come up. */
export function dropOdds(drops: Drops | null, obtainable: Obtainable = anything): DropOdds[] {
  const odds = drops !== null && isDropTable(drops) ? tableOdds(drops, obtainable) : pickOdds(drops, obtainable);
  return odds.filter(({ chance }) => chance > 0);
}

function linesOf({ coins, gems, items }: DropTable, obtainable: Obtainable): Line[] {
  const lines: Line[] = [];
  if (coins) lines.push({ asset: 'coins', chance: 1, ...coins });
  if (gems) lines.push({ asset: 'gems', chance: 1, ...gems });
  for (const [key, drop] of Object.entries(items)) if (obtainable(key)) lines.push({ asset: itemAsset(key), ...drop });
  return lines;
}

function optionsOf(drops: Exclude<Drops, DropTable> | null): { itemKey: string; qty: number; weight: number }[] {
  if (Array.isArray(drops)) return drops;
  return Object.entries(drops ?? {}).map(([itemKey, qty]) => ({ itemKey, qty, weight: 1 }));
}

function exactly(asset: Asset, quantity: number, chance: number): DropOdds {
  return { asset, chance, min: quantity, max: quantity, mean: chance * quantity };
}

function tableOdds(table: DropTable, obtainable: Obtainable): DropOdds[] {
  const odds = linesOf(table, obtainable).map(({ asset, chance, min, max }) => ({
    asset,
    // A range that starts at 0 can come up and still give nothing.
    chance: min === 0 ? (chance * max) / (max + 1) : chance,
    min: Math.max(1, min),
    max,
    mean: (chance * (min + max)) / 2,
  }));
  if (table.coins !== null) return odds;
  const emptyHanded = odds.reduce((product, { chance }) => product * (1 - chance), 1);
  return [...odds, exactly(FALLBACK.asset, FALLBACK.quantity, emptyHanded)];
}

function pickOdds(drops: Exclude<Drops, DropTable> | null, obtainable: Obtainable): DropOdds[] {
  const options = optionsOf(drops).filter(({ weight }) => weight > 0);
  if (options.length === 0) return [exactly(FALLBACK.asset, FALLBACK.quantity, 1)];

  const total = options.reduce((sum, { weight }) => sum + weight, 0);
  const odds = new Map<Asset, DropOdds>();
  for (const { itemKey, qty, weight } of options) {
    const { asset, quantity } = obtainable(itemKey) ? { asset: itemAsset(itemKey), quantity: qty } : FALLBACK;
    const known = odds.get(asset) ?? exactly(asset, quantity, 0);
    odds.set(asset, {
      asset,
      chance: Math.min(1, known.chance + weight / total),
      min: Math.min(known.min, quantity),
      max: Math.max(known.max, quantity),
      mean: known.mean + (quantity * weight) / total,
    });
  }
  return [...odds.values()];
}
