import { economy, inventory } from '@fragua/contracts';
import { goodsOf } from '@fragua/kernel';
import { moved } from './claims';
import { buy, pay } from './dealings';
import { duel } from './duels';
import type { Deed, Visit } from './visit';

/** Undoes one of a player's latest dealings, which may still be on its way, while they play on or a second admin does too. */
async function undo(visit: Visit, causes: readonly string[] = economy.UNDOABLE): Promise<unknown> {
  const latest = { player: visit.me, limit: 6 };
  const history = await (!causes.includes('gift') || visit.random.chance(0.5)
    ? visit.look(economy.history, latest)
    : visit.look(inventory.history, latest));
  const line = visit.random.pick(history?.rows.filter(({ cause }) => causes.includes(cause)) ?? []);
  if (!line) return undefined;
  const reverse = (): Promise<unknown> =>
    visit.administer(economy.undo, { exchange: line.exchange, reason: 'a mistake' }, ({ exchange, takes, gives }) =>
      moved(
        'undo',
        exchange,
        ...takes.map(({ player, goods }) => ({ player, lost: goods })),
        ...gives.map(({ player, goods }) => ({ player, gained: goods })),
      ),
    );
  const meanwhile = visit.oneOf(
    undefined,
    reverse,
    reverse,
    () => pay(visit, 'all'),
    () => buy(visit.theirs, 'dagger', 'all'),
  );
  return Promise.all([reverse(), meanwhile?.()]);
}

function importBalance(visit: Visit): Promise<unknown> {
  return visit.administer(economy.importBalance, { player: visit.me, coins: 80 }, ({ exchange, player, coins }) =>
    moved('import', exchange, { player, gained: goodsOf({ coins }) }),
  );
}

export const BOOKKEEPING: readonly Deed[] = [
  { name: 'undo', weight: 6, run: undo },
  {
    name: 'undo a pot',
    weight: 2,
    async run(visit) {
      await duel(visit);
      return Promise.all([visit, visit.theirs].map((side) => undo(side, ['payout'])));
    },
  },
  {
    name: 'import a balance twice',
    weight: 1,
    run: (visit) => Promise.all([importBalance(visit), importBalance(visit)]),
  },
];
