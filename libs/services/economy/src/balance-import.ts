import { economy, refuse } from '@fragua/contracts';
import {
  type Aggregate,
  done,
  type EventOf,
  type ExchangeKind,
  goodsOf,
  handle,
  pageOfProjection,
  type PlayerId,
  projection,
  storedEvent,
} from '@fragua/kernel';
import { z } from 'zod';
import { overCeiling, type Wallet, wallets } from './wallet';

const arrivalEvents = [
  storedEvent('BalanceImported', { coins: z.int(), gems: z.int(), exchange: z.string() }),
  storedEvent('ImportUndone', { exchange: z.string() }),
];

const imported = projection<Wallet & { readonly player: PlayerId }>('imported');

/** What a player brought from another bot. It is kept for ever, so no file pays them twice, however late it comes. */
export const arrivals: Aggregate<Wallet | null, EventOf<typeof arrivalEvents>> = {
  name: 'arrival',
  events: arrivalEvents,
  initial: null,
  evolve: (_state, event) => (event.type === 'BalanceImported' ? { coins: event.coins, gems: event.gems } : null),
  project: ({ id, at, state }) => [
    state ? imported.put({ key: id, rank: at, data: { player: id, ...state } }) : imported.remove(id),
  ],
};

export const balanceImport: ExchangeKind<null> = { name: 'import' };

export const balanceImportHandlers = [
  handle(economy.importBalance, async (work, { player, coins, gems }) => {
    const goods = goodsOf({ coins, gems });
    if (goods.length === 0) return refuse('invalid_amount', {});
    const arrival = await work.load(arrivals, player);
    if (arrival.state) return refuse('already_imported', { player, ...arrival.state });
    const tooRich = overCeiling(player, await work.read(wallets, player), goods);
    if (tooRich) return tooRich;
    const exchange = work.open(balanceImport, { gives: [{ player, goods }], by: work.actor.player, terms: null });
    arrival.append({ type: 'BalanceImported', coins, gems, exchange });
    work.announce(economy.balanceImported, { exchange, player, goods, by: work.actor.player });
    return done({ exchange, player, coins, gems });
  }),

  handle(economy.importers, async (work, { players }) => {
    const brought = await Promise.all(players.map((player) => work.read(arrivals, player)));
    return done({ players: players.filter((_, place) => brought[place]) });
  }),

  handle(economy.importedBalances, async (work, paging) => {
    const { rows, next } = await pageOfProjection(work, imported, '', paging);
    return done({ rows: rows.map(({ data }) => data), next });
  }),
];
