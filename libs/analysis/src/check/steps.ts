import {
  type crafting,
  chestOf,
  ChestRolls,
  type Item,
  type Mutation,
  mutationKey,
  type Offer,
  windowOf,
} from '@fragua/contracts';
import { craftingTerms, mutationTerms, smeltingTerms } from '@fragua/crafting';
import { salePrice, unitGoods, unitPrice } from '@fragua/economy';
import { type Goods, type Instant, itemAsset, itemKeysIn, sumGoods } from '@fragua/kernel';
import type { Lookup } from './lookup';
import type { Spot } from './warning';

/** One way to turn goods into other goods. Quantities are means over many tries, so they may be fractions. */
export interface Step {
  readonly verb: 'buy' | 'craft' | 'smelt' | 'mutate' | 'open' | 'sell';
  /** Where its terms are written. */
  readonly spot: Spot;
  readonly takes: Goods;
  readonly gives: Goods;
  /** The player level needed. */
  readonly level: number;
  readonly seconds: number;
  /** How often one player can take it. */
  readonly limit: number;
}

const FREELY = { level: 1, seconds: 0, limit: Infinity };

function buying(offer: Offer, { settings }: Lookup, now: Instant | undefined): Step[] {
  const hasEnded = now !== undefined && offer.endAt !== null && now > (windowOf(offer, settings.timeZone).end ?? now);
  if (!offer.enabled || offer.stock === 0 || hasEnded) return [];
  const limit = Math.min(offer.stock ?? Infinity, offer.perUserLimit ?? Infinity);
  const spot: Spot = { kind: 'offer', key: offer.id, path: ['price'] };
  return [{ ...FREELY, verb: 'buy', spot, takes: unitPrice(offer), gives: unitGoods(offer), limit }];
}

function mutating(mutation: Mutation): Step {
  const { from, to, cost, level, successRate, keepOnFail } = mutationTerms(mutation);
  return {
    ...FREELY,
    verb: 'mutate',
    spot: { kind: 'mutation', key: mutationKey(mutation), path: [] },
    takes: sumGoods([{ asset: from, quantity: keepOnFail ? successRate : 1 }], cost),
    gives: sumGoods([{ asset: to, quantity: successRate }]),
    level,
  };
}

function usesOf(item: Item, { settings, items }: Lookup): Step[] {
  const at = (...path: string[]): Spot => ({ kind: 'item', key: item.key, path });
  const making = (terms: crafting.Process | undefined, field: string): Step[] => {
    if (!terms) return [];
    const { kind: verb, inputs: takes, product, successRate, level, seconds } = terms;
    const gives = sumGoods([{ asset: product, quantity: successRate }]);
    return [{ ...FREELY, verb, spot: at('metadata', field), takes, gives, level, seconds }];
  };
  const steps = [
    ...making(craftingTerms(item), 'recipe'),
    ...making(smeltingTerms(item, settings.fuelItem), 'smelts_into'),
  ];
  const takes = [{ asset: itemAsset(item.key), quantity: 1 }];
  const chest = chestOf(item);
  if (chest) {
    const odds = new ChestRolls(chest, (key) => items.get(key)?.rarity).odds();
    const gives = odds.map(({ asset, mean }) => ({ asset, quantity: mean }));
    steps.push({ ...FREELY, verb: 'open', spot: at('metadata', 'loot'), takes, gives });
  }
  if (item.type !== 'key_item')
    steps.push({ ...FREELY, verb: 'sell', spot: at('value'), takes, gives: salePrice(item, settings.sellPercent) });
  return steps;
}

/** All that the game would let a player do. It refuses whatever names an item that is not defined. */
export function stepsOf(lookup: Lookup, now: Instant | undefined): Step[] {
  const { world, items } = lookup;
  const steps: Step[] = [];
  const isPossible = ({ takes, gives }: Step): boolean =>
    gives.length > 0 && itemKeysIn([...takes, ...gives]).every((key) => items.has(key));
  for (const offer of world.offers) steps.push(...buying(offer, lookup, now).filter(isPossible));
  for (const item of world.items) steps.push(...usesOf(item, lookup).filter(isPossible));
  for (const mutation of world.mutations) steps.push(...[mutating(mutation)].filter(isPossible));
  return steps;
}

/** For each asset, the steps that take it or those that give it. */
export function stepsBy(side: 'takes' | 'gives', steps: readonly Step[]): Map<string, Step[]> {
  const found = new Map<string, Step[]>();
  for (const step of steps)
    for (const { asset } of step[side])
      found
        .set(asset, found.get(asset) ?? [])
        .get(asset)
        ?.push(step);
  return found;
}
