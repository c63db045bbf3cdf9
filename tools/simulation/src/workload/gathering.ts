import { combat, inventory } from '@fragua/contracts';
import { moved } from './claims';
import type { Deed, Visit } from './visit';

function gather(visit: Visit): Promise<unknown> {
  const wish = visit.oneOf({}, { tool: 'pickaxe' }, { tool: 'pickaxe' }, { area: 'pit', level: 1 });
  return visit.play(combat.gather, wish, ({ exchange, goods }) =>
    moved('gather', exchange, { player: visit.me, gained: goods }),
  );
}

function repairTool(visit: Visit): Promise<unknown> {
  return visit.play(combat.repair, { item: 'pick' }, ({ exchange, paid }) =>
    moved('repair', exchange, { player: visit.me, lost: paid }),
  );
}

function giveTool(visit: Visit): Promise<unknown> {
  return visit.play(inventory.give, { to: visit.other, item: 'pick' }, ({ exchange, goods }) =>
    moved('gift', exchange, { player: visit.me, lost: goods }, { player: visit.other, gained: goods }),
  );
}

export const GATHERING: readonly Deed[] = [
  {
    name: 'gather',
    weight: 5,
    // Something else often wants the same tool at the same time.
    run: (visit) =>
      Promise.all([gather(visit), visit.random.chance(0.4) && visit.oneOf(gather, giveTool, repairTool)(visit)]),
  },
  { name: 'repair a tool', weight: 2, run: repairTool },
];
