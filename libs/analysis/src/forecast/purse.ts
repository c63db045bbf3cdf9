import type { Asset } from '@fragua/kernel';
import type { Lookup } from '../check/lookup';
import type { Budget } from '../check/budget';
import type { Step } from '../check/steps';
import { worthOf } from './outing';

const MAX_DEPTH = 8;
const MAX_WAYS = 4;
const MAX_TRIES = 200;

/** What getting something would use up, and how long the workshop would take over it. */
export interface Plan {
  readonly spent: ReadonlyMap<Asset, number>;
  readonly seconds: number;
}

/** What a player has. Loot counts among the coins at its sale price until it is used, so nothing need be sold. */
export class Purse {
  private readonly held = new Map<Asset, number>();
  private tries = 0;

  constructor(
    private readonly lookup: Lookup,
    private readonly sources: ReadonlyMap<string, readonly Step[]>,
    private readonly budget: Budget,
  ) {}

  count(asset: Asset): number {
    return this.held.get(asset) ?? 0;
  }

  add(asset: Asset, quantity: number): void {
    if (asset !== 'coins') this.held.set(asset, this.count(asset) + quantity);
    this.held.set('coins', this.count('coins') + quantity * worthOf(asset, this.lookup));
  }

  /** A way to get it from what is held, by buying and making at the mean cost. */
  plan(asset: Asset, quantity: number, level: number): Plan | undefined {
    this.tries = 0;
    const plan = this.extend({ spent: new Map(), seconds: 0 }, asset, quantity, level, []);
    this.budget.spend(this.tries / 20);
    return plan;
  }

  pay({ spent }: Plan): void {
    for (const [asset, quantity] of spent) this.held.set(asset, this.count(asset) - quantity);
  }

  private extend(plan: Plan, asset: Asset, quantity: number, level: number, above: readonly Asset[]): Plan | undefined {
    if (++this.tries > MAX_TRIES || above.length > MAX_DEPTH || above.includes(asset)) return undefined;
    const spent = new Map(plan.spent);
    const spend = (what: Asset, amount: number): void => void spent.set(what, (spent.get(what) ?? 0) + amount);
    const used = asset === 'coins' ? quantity : Math.min(quantity, this.count(asset) - (spent.get(asset) ?? 0));
    if (asset !== 'coins') spend(asset, used);
    spend('coins', used * worthOf(asset, this.lookup));
    if ((spent.get('coins') ?? 0) > Math.max(0, this.count('coins'))) return undefined;
    if (used >= quantity) return { ...plan, spent };

    for (const step of this.sources.get(asset)?.slice(0, MAX_WAYS) ?? []) {
      const times = Math.max(1, (quantity - used) / (step.gives.find((lot) => lot.asset === asset)?.quantity ?? 1));
      if (step.level > level || times > step.limit) continue;
      const made = step.takes.reduce<Plan | undefined>(
        (soFar, lot) => soFar && this.extend(soFar, lot.asset, lot.quantity * times, level, [...above, asset]),
        { spent, seconds: plan.seconds + step.seconds * times },
      );
      if (made) return made;
    }
    return undefined;
  }
}
