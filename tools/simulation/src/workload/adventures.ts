import { combat } from '@fragua/contracts';
import type { Goods, ItemAsset } from '@fragua/kernel';
import { type Claim, moved, recorded } from './claims';
import type { Deed, Visit } from './visit';

const MAX_MOVES = 5;

export function one(asset: ItemAsset | null): Goods {
  return asset === null ? [] : [{ asset, quantity: 1 }];
}

function played({ firstWin }: combat.FightReport): Claim[] {
  return [...recorded('MovePlayed'), ...(firstWin ? recorded('FirstWinPaid') : [])];
}

function use(visit: Visit): Promise<unknown> {
  return visit.play(combat.use, { item: visit.oneOf('potion', 'tonic') }, ({ exchange, item, report }) => [
    ...moved('use', exchange, { player: visit.me, lost: one(item), gained: report?.rewards }),
    ...(report ? played(report) : []),
  ]);
}

function equip(visit: Visit): Promise<unknown> {
  const item = visit.oneOf('dagger', 'dagger', 'sword', 'shield');
  return visit.play(combat.equip, { item }, ({ exchange, worn, displaced }) =>
    moved('equip', exchange, { player: visit.me, lost: one(worn.asset), gained: one(displaced) }),
  );
}

async function fight(visit: Visit): Promise<void> {
  const claims = (report: combat.FightReport): Claim[] => {
    const { rewards: gained, firstWin } = report;
    const paid =
      gained.length > 0 ? moved(firstWin ? 'first_win' : 'loot', undefined, { player: visit.me, gained }) : [];
    return [...played(report), ...paid];
  };
  const opens = (report: combat.FightReport): Claim[] => [
    ...recorded('FightOpened'),
    ...(report.rounds > 0 ? claims(report) : []),
  ];
  const outing = visit.oneOf(combat.explore, combat.hunt, combat.challengeBoss);
  const opened = await visit.play(outing, { area: outing === combat.challengeBoss ? 'den' : 'cellar' }, opens);
  if (opened?.ending) return;
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    const move = visit.oneOf(
      combat.attack,
      combat.attack,
      combat.skill,
      combat.defend,
      combat.auto,
      combat.auto,
      combat.flee,
    );
    const playing = visit.random.chance(0.15)
      ? visit.play(combat.skill, { name: 'Stab' }, claims)
      : visit.play(move, {}, claims);
    const [report] = await Promise.all([playing, visit.random.chance(0.15) && use(visit)]);
    if (report?.ending !== null) return;
  }
}

export const ADVENTURES: readonly Deed[] = [
  { name: 'fight', weight: 8, run: fight },
  { name: 'use', weight: 3, run: use },
  { name: 'equip', weight: 5, run: (visit) => Promise.all([equip(visit), visit.random.chance(0.3) && equip(visit)]) },
  {
    name: 'unequip',
    weight: 2,
    run: (visit) =>
      visit.play(combat.unequip, { slot: visit.oneOf('weapon', 'armor') }, ({ exchange, item }) =>
        moved('unequip', exchange, { player: visit.me, gained: one(item) }),
      ),
  },
  {
    name: 'repair',
    weight: 3,
    run: (visit) =>
      visit.play(combat.repair, visit.oneOf({}, { item: 'dagger' }), ({ exchange, paid }) =>
        moved('repair', exchange, { player: visit.me, lost: paid }),
      ),
  },
];
