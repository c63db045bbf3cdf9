import { economy, inventory } from '@fragua/contracts';
import { type Amount, type Asset, goodsOf } from '@fragua/kernel';
import { moved, recorded } from './claims';
import type { Deed, Visit } from './visit';

export function buy(visit: Visit, item: string, quantity: Amount): Promise<unknown> {
  return visit.play(economy.buy, { item, quantity }, ({ exchange, paid, received }) =>
    moved('purchase', exchange, { player: visit.me, lost: paid, gained: received }),
  );
}

export function pay(visit: Visit, amount: Amount): Promise<unknown> {
  const currency = visit.oneOf('coins', 'coins', 'coins', 'gems');
  return visit.play(economy.pay, { to: visit.other, amount, currency }, ({ exchange, to, goods }) =>
    moved('payment', exchange, { player: visit.me, lost: goods }, { player: to, gained: goods }),
  );
}

function sell(visit: Visit, item: string): Promise<unknown> {
  return visit.play(economy.sell, { item, quantity: visit.amount(2) }, ({ exchange, sold, received }) =>
    moved('sale', exchange, { player: visit.me, lost: sold, gained: received }),
  );
}

function give(visit: Visit, item: string): Promise<unknown> {
  return visit.play(inventory.give, { to: visit.other, item, quantity: visit.amount(2) }, ({ exchange, to, goods }) =>
    moved('gift', exchange, { player: visit.me, lost: goods }, { player: to, gained: goods }),
  );
}

function anyItem(visit: Visit): string {
  return visit.oneOf('ore', 'ore', 'coal', 'ingot', 'glass', 'tonic', 'dagger', 'sword', 'shield');
}

async function trade(visit: Visit): Promise<unknown> {
  const side = (): { asset: Asset; quantity: Amount }[] =>
    visit
      .oneOf<Asset[]>(['coins'], ['item:ore'], ['coins', 'item:coal'], ['item:dagger'])
      .map((asset) => ({ asset, quantity: asset === 'coins' ? visit.oneOf<Amount>(25, 'half', 'all') : 1 }));
  const terms = { to: visit.other, offered: side(), wanted: side() };
  const proposed = await visit.play(inventory.proposeTrade, terms, () => recorded('TradeProposed'));
  if (!proposed) return undefined;
  const { trade: id } = proposed;
  const accept = (): Promise<unknown> =>
    visit.theirs.play(inventory.acceptTrade, { trade: id }, ({ exchange, from, to, offered, wanted }) =>
      moved(
        'trade',
        exchange,
        { player: from, lost: offered, gained: wanted },
        { player: to, lost: wanted, gained: offered },
      ),
    );
  const withdraw = (): Promise<unknown> =>
    visit.play(inventory.declineTrade, { trade: id, to: visit.other }, () => recorded('TradeWithdrawn'));
  const meanwhile = visit.oneOf(undefined, undefined, accept, withdraw, () => pay(visit, 'all'));
  return Promise.all([accept(), meanwhile?.()]);
}

export const DEALINGS: readonly Deed[] = [
  {
    name: 'buy',
    weight: 14,
    run: (visit) => buy(visit, visit.oneOf('ore', 'coal', 'tonic', 'chest', 'dagger', 'shield'), visit.amount(2)),
  },
  {
    name: 'rush the shop',
    weight: 2,
    run(visit) {
      const item = visit.oneOf('dagger', 'shield', 'chest');
      return Promise.all([buy(visit, item, 'all'), buy(visit.theirs, item, 'all'), pay(visit, 'half')]);
    },
  },
  { name: 'sell', weight: 8, run: (visit) => sell(visit, anyItem(visit)) },
  {
    name: 'sell what is being given away',
    weight: 3,
    run: (visit) => Promise.all([sell(visit, 'ore'), give(visit, 'ore'), give(visit.theirs, 'ore')]),
  },
  { name: 'pay', weight: 7, run: (visit) => pay(visit, visit.amount(40)) },
  { name: 'give', weight: 6, run: (visit) => give(visit, anyItem(visit)) },
  { name: 'trade', weight: 7, run: trade },
  {
    name: 'open a chest',
    weight: 4,
    run: (visit) =>
      visit.play(inventory.open, { item: 'chest', quantity: visit.amount(1) }, ({ exchange, opened, loot }) =>
        moved('chest', exchange, { player: visit.me, lost: opened, gained: loot }),
      ),
  },
  {
    name: 'claim the daily reward',
    weight: 3,
    run: (visit) =>
      visit.play(economy.daily, {}, ({ coins, gems }) =>
        moved('daily', undefined, { player: visit.me, gained: goodsOf({ coins, gems }) }),
      ),
  },
  {
    name: 'chat',
    weight: 2,
    internal: true,
    run: (visit) =>
      visit.administer(economy.rewardMessage, { player: visit.me }, ({ coins }) =>
        moved('chat', undefined, { player: visit.me, gained: goodsOf({ coins }) }),
      ),
  },
  {
    name: 'look around',
    weight: 5,
    run: (visit) =>
      visit.oneOf<() => Promise<unknown>>(
        () => visit.look(economy.wallet, { player: visit.me }),
        () => visit.look(inventory.bag, { player: visit.me }),
        () => visit.look(economy.shop, {}),
        () => visit.look(economy.history, { player: visit.me }),
      )(),
  },
];
