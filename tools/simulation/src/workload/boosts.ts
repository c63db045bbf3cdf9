import { combat } from '@fragua/contracts';
import { nothing, recorded } from './claims';
import type { Deed, Visit } from './visit';

/** It is retired exactly once, by `end` or by itself, so that is claimed here. */
function start(visit: Visit): Promise<unknown> {
  const multipliers = visit.oneOf({ xp: 2 }, { coins: 1.5 }, { xp: 1.25, coins: 3, drops: 2 });
  return visit.administer(combat.startBoost, { ...multipliers, seconds: combat.MIN_BOOST_SECONDS }, () => [
    ...recorded('ContentDefined'),
    ...recorded('ContentRetired'),
  ]);
}

function end(visit: Visit): Promise<unknown> {
  return visit.administer(combat.boosts.retire, { name: visit.oneOf('quick-1', 'quick-2') }, nothing);
}

export const BOOSTS: readonly Deed[] = [
  {
    name: 'boost',
    weight: 1,
    run: (visit) => Promise.all([start(visit), visit.random.chance(0.5) && visit.oneOf(start, end)(visit)]),
  },
];
