import { economy, refuse, shortfall } from '@fragua/contracts';
import {
  type Aggregate,
  done,
  type Goods,
  handle,
  type Holder,
  ledgerRows,
  MAX_BALANCE,
  type Movement,
  pageOfView,
  type PlayerId,
  quantityOf,
  readLedger,
  type Refusal,
  view,
} from '@fragua/kernel';

export interface Wallet {
  readonly coins: number;
  readonly gems: number;
}

export type WalletEvent = Movement & { readonly type: 'WalletCredited' | 'WalletDebited' };

const CURRENCIES = economy.currencySchema.options;
const richest = view<PlayerId>('richest');

export const wallets: Aggregate<Wallet, WalletEvent> = {
  name: 'wallet',
  initial: { coins: 0, gems: 0 },
  evolve: ({ coins, gems }, { gained = [], lost = [] }) => ({
    coins: coins + quantityOf(gained, 'coins') - quantityOf(lost, 'coins'),
    gems: gems + quantityOf(gained, 'gems') - quantityOf(lost, 'gems'),
  }),
  project(change) {
    const { id, state, event } = change;
    const moved = CURRENCIES.filter((currency) => quantityOf(event.gained ?? event.lost ?? [], currency) > 0);
    const ranks = moved.map((currency) => {
      const key = `${currency}/${id}`;
      return state[currency] > 0
        ? richest.put({ key, group: currency, rank: state[currency], data: id })
        : richest.remove(key);
    });
    return [...ledgerRows(change), ...ranks];
  },
};

export function balanceOf(wallet: Wallet, asset: string): number {
  return asset === 'coins' || asset === 'gems' ? wallet[asset] : 0;
}

/** Checked at the quote only, as a give never refuses. */
export function overCeiling(player: PlayerId, wallet: Wallet, adding: Goods): Refusal | undefined {
  const asset = CURRENCIES.find(
    (currency) => quantityOf(adding, currency) > Math.max(0, MAX_BALANCE - wallet[currency]),
  );
  return asset && refuse('balance_limit', { player, asset, limit: MAX_BALANCE });
}

export const walletHolder: Holder = {
  async take(work, { player, goods }, memo) {
    const wallet = await work.load(wallets, player);
    const short = shortfall(player, goods, (asset) => balanceOf(wallet.state, asset));
    if (short) return short;
    wallet.append({ type: 'WalletDebited', lost: goods, ...memo });
    return done(goods);
  },
  async give(work, { player, goods }, memo) {
    (await work.load(wallets, player)).append({ type: 'WalletCredited', gained: goods, ...memo });
  },
};

export const walletHandlers = [
  handle(economy.wallet, async (work, { player }) => done(await work.read(wallets, player))),
  handle(
    economy.checkCeiling,
    async (work, { player, adding }) => overCeiling(player, await work.read(wallets, player), adding) ?? done({}),
  ),
  handle(economy.richest, async (work, { currency, ...paging }) => {
    const { rows, next } = await pageOfView(work, richest, currency, paging);
    return done({ rows: rows.map(({ data, rank }) => ({ player: data, amount: rank })), next });
  }),
  handle(economy.history, (work, { player, ...paging }) => readLedger(work, player, paging)),
];
