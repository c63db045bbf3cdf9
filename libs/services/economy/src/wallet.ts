import { economy, refuse, shortfall } from '@fragua/contracts';
import {
  type Aggregate,
  DAY,
  done,
  type Goods,
  handle,
  type Holder,
  type Instant,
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

/** For each currency and cause, what a wallet gained less what it lost. */
type Flows = Readonly<Record<economy.Currency, Readonly<Record<string, number>>>>;

/** A wallet with the flows of the last day on which it changed. */
interface WalletDay extends Wallet {
  readonly day: number;
  readonly flows: Flows;
}

const CURRENCIES = economy.currencySchema.options;
const NO_FLOWS: Flows = { coins: {}, gems: {} };

export const richest = view<PlayerId>('richest');
/** A row for each wallet and day, ranked by the day. A total for the guild would be a row that every purchase fights over. */
export const walletDays = view<Wallet & { readonly player: PlayerId; readonly flows: Flows }>('wallet-days');

/** Days since 1970, in UTC: a replay must not depend on the guild's time zone, which can change. */
export function dayOf(at: Instant): number {
  return Math.floor(at / DAY);
}

export const wallets: Aggregate<WalletDay, WalletEvent> = {
  name: 'wallet',
  initial: { coins: 0, gems: 0, day: 0, flows: NO_FLOWS },
  fold: 2,
  evolve(wallet, { gained = [], lost = [], cause }, at = 0) {
    // A replica whose clock is behind must not open yesterday again.
    const day = Math.max(wallet.day, dayOf(at));
    const next = { ...wallet, day, flows: { ...(day === wallet.day ? wallet.flows : NO_FLOWS) } };
    for (const currency of CURRENCIES) {
      const change = quantityOf(gained, currency) - quantityOf(lost, currency);
      if (change === 0) continue;
      next[currency] += change;
      next.flows[currency] = { ...next.flows[currency], [cause]: (next.flows[currency][cause] ?? 0) + change };
    }
    return next;
  },
  project(change) {
    const { id, state, event } = change;
    const moved = CURRENCIES.filter((currency) => quantityOf(event.gained ?? event.lost ?? [], currency) > 0);
    const ranks = moved.map((currency) => {
      const key = `${currency}/${id}`;
      return state[currency] > 0
        ? richest.put({ key, group: currency, rank: state[currency], data: id })
        : richest.remove(key);
    });
    const { day, ...standing } = state;
    const today = walletDays.put({ key: `${id}/${day}`, rank: day, data: { player: id, ...standing } });
    return [...ledgerRows(change), ...ranks, today];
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
  handle(economy.wallet, async (work, { player }) => {
    const { coins, gems } = await work.read(wallets, player);
    return done({ coins, gems });
  }),
  handle(
    economy.checkCeiling,
    async (work, { player, adding }) => overCeiling(player, await work.read(wallets, player), adding) ?? done({}),
  ),
  handle(economy.richest, async (work, { currency, ...paging }) => {
    const { rows, next } = await pageOfView(work, richest, currency, paging);
    return done({ rows: rows.map(({ data, rank }) => ({ player: data, amount: rank })), next });
  }),
  handle(economy.history, (work, { player, currency, ...paging }) => readLedger(work, player, paging, currency)),
];
