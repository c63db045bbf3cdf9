import { combat } from '@fragua/contracts';
import { recorded } from './claims';
import type { Deed, Visit } from './visit';

function attack(visit: Visit): Promise<unknown> {
  return visit.play(combat.attackRaid, {}, ({ damage }) => [
    ...recorded('RaidAttacked'),
    ...(damage > 0 ? recorded('BossStruck') : []),
  ]);
}

function start(visit: Visit): Promise<unknown> {
  return visit.administer(combat.startRaid, { raid: visit.oneOf('swarm', 'swarm', 'horde') }, () =>
    recorded('RaidStarted'),
  );
}

export const RAIDS: readonly Deed[] = [
  {
    name: 'raid',
    weight: 4,
    async run(visit) {
      const raid = await visit.look(combat.raid, {});
      if (raid?.status !== 'running') await Promise.all([start(visit), visit.random.chance(0.3) && start(visit)]);
      await Promise.all([attack(visit), attack(visit.theirs), visit.random.chance(0.3) && attack(visit)]);
    },
  },
];
