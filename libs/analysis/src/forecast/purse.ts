import type { Asset } from '@fragua/kernel';
import { type Lookup, worthOf } from '../check/lookup';
import type { Budget } from '../check/budget';
import type { Step } from '../check/steps';

const MAX_DEPTH = 8;
const MAX_WAYS = 4;
const MAX_TRIES = 200;
/** So many of each item are kept for the workshop, unless something better needs the coins. */
const KEPT = 20;

/** What getting something would use up, and how long the workshop would take over it. */
export interface Plan {
  readonly spent: ReadonlyMap<Asset, number>;
  readonly seconds: number;
  /** Each after those that supply it. */
  readonly moves: readonly (readonly [step: Step, times: number])[];
}

const NOTHING: Plan = { spent: new Map(), seconds: 0, moves: [] };

/** What a player has. Loot counts among the coins at its sale price until it is used, so nothing need be sold. */
export class Purse {
  private readonly held = new Map<Asset, number>();
  private readonly taken = new Map<Step, number>();
  private tries = 0;

  constructor(
    private readonly lookup: Lookup,
    private readonly sources: ReadonlyMap<string, readonly Step[]>,
    private readonly budget: Budget,
  ) {}

  /** The coins that the player can spend without selling what they keep. */
  get cash(): number {
    this.budget.spend(this.held.size / 100);
    const kept = [...this.held].filter(([asset]) => asset !== 'coins');
    return kept.reduce(
      (left, [asset, n]) => left - Math.min(n, KEPT) * worthOf(asset, this.lookup),
      this.count('coins'),
    );
  }

  count(asset: Asset): number {
    return this.held.get(asset) ?? 0;
  }

  add(asset: Asset, quantity: number): void {
    if (asset !== 'coins') this.held.set(asset, this.count(asset) + quantity);
    this.held.set('coins', this.count('coins') + quantity * worthOf(asset, this.lookup));
  }

  /** A way to get it from what is held, by buying and making at the mean cost. */
  plan(asset: Asset, quantity: number, level: number): Plan | undefined {
    return this.search(() => this.extend(NOTHING, asset, quantity, level, []));
  }

  /** A way to take this very step so many times. */
  planStep(step: Step, times: number, level: number): Plan | undefined {
    return this.search(() => this.through(NOTHING, step, times, level, []));
  }

  pay({ spent, moves }: Plan): void {
    for (const [step, times] of moves) this.taken.set(step, (this.taken.get(step) ?? 0) + times);
    for (const [asset, quantity] of spent) this.held.set(asset, this.count(asset) - quantity);
  }

  private search(find: () => Plan | undefined): Plan | undefined {
    this.tries = 0;
    const plan = this.budget.isSpent ? undefined : find();
    this.budget.spend(this.tries / 10);
    return plan;
  }

  private through(plan: Plan, step: Step, times: number, level: number, above: readonly Asset[]): Plan | undefined {
    if (step.level > level || times + (this.taken.get(step) ?? 0) > step.limit) return undefined;
    const supplied = step.takes.reduce<Plan | undefined>(
      (soFar, lot) => soFar && this.extend(soFar, lot.asset, lot.quantity * times, level, above),
      { ...plan, seconds: plan.seconds + step.seconds * times },
    );
    return supplied && { ...supplied, moves: [...supplied.moves, [step, times]] };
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
      const made = this.through({ ...plan, spent }, step, times, level, [...above, asset]);
      if (made) return made;
    }
    return undefined;
  }
}
