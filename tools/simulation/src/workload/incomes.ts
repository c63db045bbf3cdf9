import { economy } from '@fragua/contracts';
import { moved } from './claims';
import type { Deed, Visit } from './visit';

function collect(visit: Visit): Promise<unknown> {
  const roles = visit.oneOf<string[]>(['crew'], ['elder'], ['crew', 'elder'], []);
  return visit.administer(economy.collectFor, { player: visit.me, roles }, ({ exchange, goods }) =>
    moved('income', exchange, { player: visit.me, gained: goods }),
  );
}

export const INCOMES: readonly Deed[] = [
  { name: 'collect an income', weight: 2, run: (visit) => Promise.all([collect(visit), collect(visit)]) },
];
