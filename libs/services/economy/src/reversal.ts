import { economy, inventory, match, refuse } from '@fragua/contracts';
import {
  type Answer,
  done,
  type Exchange,
  exchanges,
  type Goods,
  goodsOf,
  isItem,
  itemAsset,
  itemKeysIn,
  type Leg,
  type PlayerId,
  quantityOf,
  sumGoods,
  type Transfer,
  type Work,
} from '@fragua/kernel';
import { z } from 'zod';
import { wallets } from './wallet';

const purchaseTerms = z.object({
  player: z.string(),
  offer: z.string(),
  quantity: z.int(),
  role: economy.soldRoleSchema.optional(),
});

/** An exchange of the economy's own. Only the inventory knows which copies it took from a bag. */
async function ownDealing(
  work: Work,
  id: string,
  { cause, takes }: { cause: string; takes: readonly Leg[] },
  { decided, closed }: Exchange,
): Promise<inventory.Dealing> {
  const unfinished: inventory.Dealing = { cause, stage: 'open', taken: [], given: [] };
  if (!closed || decided?.type !== 'ExchangeAccepted') return closed ? { ...unfinished, stage: 'refused' } : unfinished;
  const money = takes.filter(({ service }) => service !== 'inventory');
  if (money.length === takes.length) return { cause, stage: 'done', taken: money, given: decided.gives };
  const there = await work.ask(inventory.dealing, { exchange: id });
  // A repeated attempt reuses the first one's answer, which may be from before the take.
  if (there.status === 'refused' || there.data.taken.length === 0) return unfinished;
  return { cause, stage: 'done', taken: [...money, ...there.data.taken], given: decided.gives };
}

async function dealingOf(work: Work, id: string, known: Exchange): Promise<Answer<inventory.Dealing>> {
  if (known.opened) return done(await ownDealing(work, id, known.opened, known));
  const [stop] = known.stops.values();
  if (stop?.cause === economy.PAYOUT) return work.ask(match.pot, { exchange: id });
  // Any other that can be undone is at home in the inventory.
  return stop && !economy.UNDOABLE.includes(stop.cause)
    ? done({ cause: stop.cause, stage: 'elsewhere', taken: [], given: [] })
    : work.ask(inventory.dealing, { exchange: id });
}

function byPlayer(transfers: readonly Transfer[], lotsOf: (goods: Goods) => Goods): Transfer[] {
  return [...new Set(transfers.map(({ player }) => player))]
    .map((player) => {
      const goods = transfers.flatMap((transfer) => (transfer.player === player ? transfer.goods : []));
      return { player, goods: sumGoods(lotsOf(goods)) };
    })
    .filter(({ goods }) => goods.length > 0);
}

/** Goods given with no wear were new, whereas a take with none would accept any copy. */
function veryCopies(goods: Goods): Goods {
  return goods.flatMap((lot) => (lot.asset === 'xp' ? [] : isItem(lot.asset) ? { ...lot, wear: lot.wear ?? 0 } : lot));
}

/** The inverse of an exchange that was done: it takes what that one gave, and gives what it took. */
export async function reversalOf(work: Work, undoes: string): Promise<Answer<economy.Reversal>> {
  const known = await work.read(exchanges, undoes);
  const dealing = await dealingOf(work, undoes, known);
  if (dealing.status === 'refused') return dealing;
  const { cause, stage, taken, given } = dealing.data;
  if (!economy.UNDOABLE.includes(cause)) return refuse('not_undoable', { cause, reason: 'kind' });
  if (stage !== 'done') return refuse('not_undoable', { cause, reason: stage === 'refused' ? stage : 'open' });

  const [takes, gives] = [byPlayer(given, veryCopies), byPlayer(taken, (goods) => goods)];
  const sale = cause === 'purchase' ? purchaseTerms.parse(known.opened?.terms) : undefined;
  if (takes.length + gives.length === 0 && !sale?.role)
    return refuse('not_undoable', { cause, reason: cause === economy.PAYOUT ? 'no_winner' : 'only_xp' });
  const keptXp = given.reduce((sum, { goods }) => sum + quantityOf(goods, 'xp'), 0);
  const restocks = sale ? { offer: sale.offer, buyer: sale.player, quantity: sale.quantity } : null;
  return done({ undoes, cause, takes, gives, keptXp, restocks, ...(sale?.role && { role: sale.role }) });
}

/** What a player no longer has of the very lots that they were given. */
export function spentOf(player: PlayerId, wanted: Goods, holdings: Goods): economy.Spent[] {
  return [...new Set(wanted.map(({ asset }) => asset))].flatMap((asset) => {
    const withWear = (wear: number | undefined): number =>
      quantityOf(
        holdings.filter((lot) => lot.wear === wear),
        asset,
      );
    const held = wanted
      .filter((lot) => lot.asset === asset)
      .reduce((sum, { quantity, wear }) => sum + Math.min(quantity, withWear(wear)), 0);
    const needed = quantityOf(wanted, asset);
    return held < needed ? [{ player, asset, needed, held, others: quantityOf(holdings, asset) - held }] : [];
  });
}

export async function spentSince(work: Work, takes: readonly Transfer[]): Promise<Answer<economy.Spent[]>> {
  const spent: economy.Spent[] = [];
  for (const { player, goods } of takes) {
    const items = itemKeysIn(goods).map(itemAsset);
    const bag = items.length > 0 ? await work.ask(inventory.copies, { player, items }) : done({ copies: [] });
    if (bag.status === 'refused') return bag;
    const { coins, gems } = await work.read(wallets, player);
    spent.push(...spentOf(player, goods, [...goodsOf({ coins, gems }), ...bag.data.copies]));
  }
  return done(spent);
}
