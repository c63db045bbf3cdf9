import { solve } from 'yalps';
import type { Budget, Sliced } from './sliced';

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

/**
 * Finds mixes of activities that gain and use nothing up. Each activity that gains is a linear programme over its own
 * neighbourhood, which keeps the problems small in a large world.
 *
 * @returns a mix whenever there is one, but not every mix: one activity of each is set aside before it goes on
 */
export function* endlessMixes<A extends Activity>(activities: readonly A[], budget: Budget): Sliced<Mix<A>[]> {
  const [makers, users] = [new Map<string, A[]>(), new Map<string, A[]>()];
  for (const activity of activities) {
    for (const [resource, amount] of activity.uses) {
      const index = amount < 0 ? makers : users;
      if (!index.get(resource)?.push(activity)) index.set(resource, [activity]);
    }
    yield;
  }

  /** All that can supply it, and where one of those makes several things, all that can turn the others into gain. */
  function neighbourhoodOf(seed: A): Set<A> {
    const found = new Set([seed]);
    const [needed, spare] = [new Set<string>(), new Set<string>()];
    for (const activity of found) {
      const made = resourcesOf(activity, -1);
      for (const resource of resourcesOf(activity, 1))
        if (needed.size < needed.add(resource).size) makers.get(resource)?.forEach((maker) => found.add(maker));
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
    return found;
  }

  const mixes: Mix<A>[] = [];
  const [covered, setAside] = [new Set<A>(), new Set<A>()];
  for (const seed of activities) {
    if (budget.isSpent) break;
    if (seed.gain <= 0 || covered.has(seed)) continue;
    const near = [...neighbourhoodOf(seed)];
    for (const activity of near) covered.add(activity);
    for (;;) {
      yield;
      const mix = budget.isSpent
        ? undefined
        : bestMix(
            near.filter((activity) => !setAside.has(activity)),
            budget,
          );
      const [best] = [...(mix ?? [])].sort(([a, aTimes], [b, bTimes]) => b.gain * bTimes - a.gain * aTimes);
      if (!mix || !best) break;
      mixes.push(mix);
      setAside.add(best[0]);
    }
  }
  return mixes;
}

/** The mix that gains most for one unit of effort, if any gains. */
function bestMix<A extends Activity>(activities: readonly A[], budget: Budget): Mix<A> | undefined {
  const resources = new Set(activities.flatMap(({ uses }) => [...uses.keys()]));
  const cells = activities.length * (resources.size + 1);
  budget.spend(cells > MAX_CELLS ? Infinity : 1 + (cells * resources.size) / CELLS_PER_STEP);
  if (cells > MAX_CELLS) return undefined;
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
  if (status !== 'optimal') budget.spend(Infinity);
  return status === 'optimal' && result > 0 ? new Map(variables) : undefined;
}
