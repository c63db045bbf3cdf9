import { consumableOf, slotOf } from '@fragua/combat';
import type { Goal, Item, Mob, Verb } from '@fragua/contracts';
import { type Goods, isItem, itemKeyOf } from '@fragua/kernel';
import { talliesOf, tallyOf } from '@fragua/progress';
import { levelMark } from './doors';
import type { Step } from './steps';

// What each thing that a player does counts towards.

/** A tally of the progress service, and the units added to it. A mean may be a fraction. */
export type Count = readonly [tally: string, units: number];

export function countsOf(verb: Verb, names: readonly string[] = [], units: number = 1): Count[] {
  return talliesOf(verb, names).map((tally) => [tally, units]);
}

export function countsOfItems(verb: Verb, goods: Goods): Count[] {
  return goods.flatMap(({ asset, quantity }) => (isItem(asset) ? countsOf(verb, [itemKeyOf(asset)], quantity) : []));
}

export function countsOfStep({ verb, takes, gives }: Step): Count[] {
  return countsOfItems(verb, verb === 'open' || verb === 'sell' ? takes : gives);
}

export function countsOfKill({ key, tags }: Mob): Count[] {
  return countsOf('defeat', [key, ...tags]);
}

/** What can be done with an item that turns it into nothing else. */
export function countsOfHandling(item: Item): Count[] {
  if (slotOf(item)) return countsOf('equip', [item.key]);
  return consumableOf(item).status === 'done' ? countsOf('use', [item.key]) : [];
}

export const clearMark = (tally: string, levels: number): string => `${tally} ${levels}`;

/** What a player must be able to come by for this goal, in the terms of `Reach.assets`. */
export function markOf(goal: Goal): string {
  if (goal.do === 'level') return levelMark(goal.count);
  return goal.do === 'clear' ? clearMark(tallyOf(goal), goal.count) : tallyOf(goal);
}

/** For each tally, the steps that add to it. */
export function stepsByTally(steps: readonly Step[]): Map<string, Step[]> {
  const found = new Map<string, Step[]>();
  for (const step of steps)
    for (const tally of new Set(countsOfStep(step).map(([each]) => each)))
      if (!found.get(tally)?.push(step)) found.set(tally, [step]);
  return found;
}
