import { economy, overLimit, refuse, shortfall } from '@fragua/contracts';
import {
  type Aggregate,
  burnsOf,
  burntOf,
  cappedMovementSchema,
  CEILING,
  chargedSchema,
  DAY,
  done,
  type EventOf,
  fields,
  type Goods,
  handle,
  type Holder,
  type Holding,
  holdingAfter,
  type Instant,
  ledgerRows,
  type Listed,
  MAX_BALANCE,
  MAX_HOLDING,
  MOVED,
  type Movement,
  type Packings,
  pageOfProjection,
  type PlayerId,
  projection,
  quantityOf,
  readLedger,
  readLedgerFromEvents,
  type Refusal,
  type Sent,
  sentAfter,
  storedEvent,
} from '@fragua/kernel';

export interface Wallet {
  readonly coins: number;
  readonly gems: number;
}

const walletEvents = [
  storedEvent('WalletCredited', { ...cappedMovementSchema.shape, ...chargedSchema.shape }),
  storedEvent('WalletDebited', { ...cappedMovementSchema.shape, ...chargedSchema.shape }),
];
type WalletEvent = EventOf<typeof walletEvents>;

/** By cause, what a wallet gained less what it lost. */
export type Flows = Readonly<Record<string, number>>;

/** A wallet with the flows of the last day on which it changed. */
interface WalletDay extends Wallet {
  readonly day: number;
  readonly flows: Readonly<Record<economy.Currency, Flows>>;
  readonly beyond?: Readonly<Record<economy.Currency, Holding['beyond']>>;
  readonly sent?: Sent;
}

const CURRENCIES = economy.currencySchema.options;
const NO_FLOWS: WalletDay['flows'] = { coins: {}, gems: {} };

/**
 * A row for each currency and wallet, ranked by the balance, with the flows of the last day on which that changed. It is
 * the only row that a movement of coins writes. A total for the guild would be a row that every purchase fights over.
 */
export const standings = projection<{ readonly day: number; readonly flows: Flows }>('richest');
/** A wallet's earlier days, ranked by the day. Each is written when a later one begins. */
export const walletDays = projection<Pick<WalletDay, 'flows'> & { readonly player: PlayerId }>('wallet-days');

export function playerOf(standing: Listed<unknown>): PlayerId {
  return standing.key.slice(standing.key.indexOf('/') + 1);
}

/** Days since 1970, in UTC: a replay must not depend on the guild's time zone, which can change. */
export function dayOf(at: Instant): number {
  return Math.floor(at / DAY);
}

function withFlow(flows: Flows, cause: string, change: number): Flows {
  return change === 0 ? flows : { ...flows, [cause]: (flows[cause] ?? 0) + change };
}

function holdingOf(wallet: WalletDay, asset: string): Holding {
  const currency = asset === 'gems' ? asset : 'coins';
  return { quantity: wallet[currency], beyond: wallet.beyond?.[currency] };
}

function moved(
  wallet: WalletDay,
  currency: economy.Currency,
  flows: Flows,
  { gained = [], lost = [], burnt, cause }: Movement,
): { holding: Holding; flows: Flows } {
  const change = quantityOf(gained, currency) - quantityOf(lost, currency);
  const burn = burntOf(burnt, currency);
  return {
    holding: holdingAfter(holdingOf(wallet, currency), change, burn),
    flows: withFlow(withFlow(flows, cause, change), CEILING, -Number(burn ?? 0)),
  };
}

export const wallets: Aggregate<WalletDay, WalletEvent> = {
  name: 'wallet',
  events: walletEvents,
  packings: { WalletCredited: fields(MOVED), WalletDebited: fields(MOVED) } satisfies Packings<WalletEvent>,
  initial: { coins: 0, gems: 0, day: 0, flows: NO_FLOWS },
  snapshotVersion: 4,
  evolve(wallet, event, at = 0) {
    // A replica whose clock is behind must not open yesterday again.
    const day = Math.max(wallet.day, dayOf(at));
    const flows = day === wallet.day ? wallet.flows : NO_FLOWS;
    const coins = moved(wallet, 'coins', flows.coins, event);
    const gems = moved(wallet, 'gems', flows.gems, event);
    const sent = sentAfter(wallet.sent, event);
    const next = {
      coins: coins.holding.quantity,
      gems: gems.holding.quantity,
      day,
      flows: { coins: coins.flows, gems: gems.flows },
      ...(sent && { sent }),
    };
    const beyond = { coins: coins.holding.beyond, gems: gems.holding.beyond };
    return beyond.coins || beyond.gems ? { ...next, beyond } : next;
  },
  project(change) {
    const { id, version, before, state, event } = change;
    const { day, flows } = state;
    // Gems move rarely, so finding them among the events could take a whole stream.
    const rows = state.gems === before.gems && !burntOf(event.burnt, 'gems') ? [] : ledgerRows(change);
    for (const currency of CURRENCIES) {
      const rank = state[currency];
      if (rank === before[currency]) continue;
      const group = rank > 0 ? currency : 'empty';
      rows.push(standings.put({ key: `${currency}/${id}`, group, rank, data: { day, flows: flows[currency] } }));
    }
    if (version > 1 && day > before.day)
      rows.push(
        walletDays.put({ key: `${id}/${before.day}`, rank: before.day, data: { player: id, flows: before.flows } }),
      );
    return rows;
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
    const obstacle =
      shortfall(player, goods, (asset) => balanceOf(wallet.state, asset)) ??
      overLimit({ player, charges: memo.charges }, 'coins', wallet.state.sent, work.now);
    if (obstacle) return obstacle;
    const burns = burnsOf('take', goods, ({ asset }) => holdingOf(wallet.state, asset));
    wallet.append({ type: 'WalletDebited', lost: goods, ...burns, ...memo });
    return done(goods);
  },
  async give(work, { player, goods }, memo) {
    const wallet = await work.load(wallets, player);
    const burns = burnsOf('give', goods, ({ asset }) => holdingOf(wallet.state, asset));
    wallet.append({ type: 'WalletCredited', gained: goods, ...burns, ...memo });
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
    const { rows, next } = await pageOfProjection(work, standings, currency, paging);
    // A row that a version without a ceiling wrote may rank above it.
    return done({
      rows: rows.map((row) => ({ player: playerOf(row), amount: Math.min(row.rank, MAX_HOLDING) })),
      next,
    });
  }),
  handle(economy.history, (work, { player, currency, ...paging }) =>
    currency === 'gems'
      ? readLedger(work, player, paging, currency)
      : readLedgerFromEvents(work, wallets, player, paging, currency),
  ),
];
