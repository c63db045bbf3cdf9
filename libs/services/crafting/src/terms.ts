import { type crafting, type Item, type Mutation, recipeOf, smeltProductOf } from '@fragua/contracts';
import { goodsOf, itemAsset, sumGoods } from '@fragua/kernel';

/** The terms of crafting one unit, unless the item has no recipe or that is switched off. */
export function craftingTerms(item: Item): crafting.Process | undefined {
  const recipe = recipeOf(item);
  if (!recipe) return undefined;
  const { crafting_time: seconds, success_rate: successRate, level_req: level } = item.metadata;
  const asset = itemAsset(item.key);
  return {
    kind: 'craft',
    item: asset,
    product: asset,
    inputs: goodsOf({ items: recipe }),
    seconds,
    successRate,
    level,
  };
}

/** The terms of smelting one unit. An item's `success_rate` and `level_req` are about crafting it, so neither applies. */
export function smeltingTerms(item: Item, fuelItem: string): crafting.Process | undefined {
  const product = smeltProductOf(item);
  if (product === null) return undefined;
  const asset = itemAsset(item.key);
  const inputs = sumGoods([
    { asset, quantity: 1 },
    { asset: itemAsset(fuelItem), quantity: item.metadata.fuel_cost },
  ]);
  const seconds = item.metadata.smelting_time;
  return { kind: 'smelt', item: asset, product: itemAsset(product), inputs, seconds, successRate: 1, level: 1 };
}

export function mutationTerms(mutation: Mutation): crafting.MutationTerms {
  const { level, ...cost } = mutation.requirements;
  return {
    from: itemAsset(mutation.from_item),
    to: itemAsset(mutation.to_item),
    cost: goodsOf(cost),
    level,
    successRate: mutation.success_rate,
    keepOnFail: mutation.keep_on_fail,
  };
}
