import { solve } from 'yalps';
import type { Budget } from './budget';

/** The solver's tableau is dense and it does not pause, so one problem has at most this many cells. */
const MAX_CELLS = 250_000;
/** The budget counts steps of a walk. The solver works through this many cells in the time of one. */
const CELLS_PER_STEP = 200;
const GAIN = Symbol('gain');
const TOTAL = Symbol('total');

/** One thing that can be done any number of times. */
export interface Activity {
  readonly gain: number;
  /** By resource: what it uses up, or below zero what it makes. */
  readonly uses: ReadonlyMap<string, number>;
}

/** How often to do each activity. */
export type Mix<A> = Map<A, number>;

function resourcesOf({ uses }: Activity, sign: 1 | -1): string[] {
  return [...uses].flatMap(([resource, amount]) => (amount * sign > 0 ? [resource] : []));
}

function indexBy<A extends Activity>(activities: readonly A[], sign: 1 | -1): Map<string, A[]> {
  const index = new Map<string, A[]>();
  for (const activity of activities)
    for (const resource of resourcesOf(activity, sign))
      if (!index.get(resource)?.push(activity)) index.set(resource, [activity]);
  return index;
}

/** An activity, together with selling whatever it makes that is good for nothing else. */
interface Folded<A> extends Activity {
  readonly parts: Mix<A>;
}

/** Most of a world's items are only ever sold, and this leaves the solver no row for any of them. */
function foldSales<A extends Activity>(activities: readonly A[]): Folded<A>[] {
  const sales = new Map<string, A>();
  for (const [resource, [only, another]] of indexBy(activities, 1))
    if (only && !another && only.uses.size === 1 && only.gain > 0) sales.set(resource, only);
  const gone = new Set(sales.values());
  const folded: Folded<A>[] = [];
  for (const activity of activities.filter((each) => !gone.has(each))) {
    const [uses, parts] = [new Map(activity.uses), new Map([[activity, 1]])];
    for (const [resource, amount] of activity.uses) {
      const sale = sales.get(resource);
      if (sale && uses.delete(resource) && amount < 0) parts.set(sale, -amount / (sale.uses.get(resource) ?? 1));
    }
    const gain = [...parts].reduce((sum, [part, times]) => sum + part.gain * times, 0);
    folded.push({ gain, uses, parts });
  }
  return folded;
}

/**
 * Finds mixes of activities that gain and use nothing up. Each activity that gains is a linear programme over its own
 * neighbourhood, which keeps the problems small in a large world.
 *
 * @returns a mix whenever there is one, but not every mix: one activity of each is set aside before it goes on
 */
export function endlessMixes<A extends Activity>(all: readonly A[], budget: Budget): Mix<A>[] {
  const activities = foldSales(all);
  const [makers, users] = [indexBy(activities, -1), indexBy(activities, 1)];

  /** All that can supply it; and where one of those makes several things, all that can turn the others into gain. */
  function neighbourhoodOf(seed: Folded<A>, withByProducts: boolean): Folded<A>[] {
    const found = new Set([seed]);
    const [needed, spare] = [new Set<string>(), new Set<string>()];
    for (const activity of found) {
      for (const resource of resourcesOf(activity, 1))
        if (needed.size < needed.add(resource).size) makers.get(resource)?.forEach((maker) => found.add(maker));
      const made = withByProducts ? resourcesOf(activity, -1) : [];
      const offers = new Set(made.length > 1 || activity.gain > 0 ? made : []);
      for (const resource of offers) {
        if (spare.size === spare.add(resource).size) continue;
        for (const user of users.get(resource) ?? []) {
          found.add(user);
          for (const further of resourcesOf(user, -1)) offers.add(further);
        }
      }
    }
    budget.spend(found.size);
    return [...found];
  }

  const mixes: Mix<A>[] = [];
  const [covered, crowded, setAside] = [new Set<Activity>(), new Set<Activity>(), new Set<Activity>()];
  for (const seed of activities) {
    if (budget.isSpent) break;
    if (seed.gain <= 0 || covered.has(seed)) continue;
    let near = neighbourhoodOf(seed, !crowded.has(seed));
    if (!crowded.has(seed) && cellsOf(near) > MAX_CELLS) {
      // Only a loop that needs a by-product as well is missed by looking at what supplies each seed.
      budget.skip();
      for (const activity of near) crowded.add(activity);
      near = neighbourhoodOf(seed, false);
    }
    if (cellsOf(near) > MAX_CELLS) continue;
    for (const activity of near) covered.add(activity);
    while (!budget.isSpent) {
      const mix = [
        ...bestMix(
          near.filter((activity) => !setAside.has(activity)),
          budget,
        ),
      ];
      const [best] = mix.toSorted(([a, aTimes], [b, bTimes]) => b.gain * bTimes - a.gain * aTimes);
      if (!best) break;
      setAside.add(best[0]);
      const whole: Mix<A> = new Map();
      for (const [{ parts }, times] of mix)
        for (const [part, share] of parts) whole.set(part, (whole.get(part) ?? 0) + share * times);
      mixes.push(whole);
    }
  }
  return mixes;
}

function resourcesIn(activities: readonly Activity[]): Set<string> {
  return new Set(activities.flatMap(({ uses }) => [...uses.keys()]));
}

function cellsOf(activities: readonly Activity[]): number {
  return activities.length * (resourcesIn(activities).size + 1);
}

/** The mix that gains most for one unit of effort. It is empty if none gains. */
function bestMix<A extends Activity>(activities: readonly A[], budget: Budget): Mix<A> {
  const resources = resourcesIn(activities);
  budget.spend(activities.length + (cellsOf(activities) * resources.size) / CELLS_PER_STEP);
  const { status, result, variables } = solve<A, string | symbol>(
    {
      direction: 'maximize',
      objective: GAIN,
      constraints: [[TOTAL, { max: 1 }], ...[...resources].map((resource) => [resource, { max: 0 }] as const)],
      variables: activities.map(
        (activity) => [activity, [[GAIN, activity.gain], [TOTAL, 1], ...activity.uses]] as const,
      ),
    },
    { precision: 1e-14, checkCycles: true },
  );
  if (status !== 'optimal') budget.skip();
  return new Map(status === 'optimal' && result > 0 ? variables : []);
}
