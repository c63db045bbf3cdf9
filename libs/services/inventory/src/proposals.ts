import { inventory, refuse } from '@fragua/contracts';
import {
  type Aggregate,
  type Answer,
  done,
  type EventOf,
  type Instant,
  MINUTE,
  type PlayerId,
  projection,
  storedEvent,
} from '@fragua/kernel';
import { z } from 'zod';

export const TRADE_LIFE = 10 * MINUTE;
const MAX_WAITING = 25;

const proposalEvents = [
  storedEvent('TradeProposed', { trade: inventory.tradeSchema }),
  storedEvent('TradeAccepted', { trade: z.string(), exchange: z.string() }),
  storedEvent('TradeDeclined', { trade: z.string() }),
  storedEvent('TradeWithdrawn', { trade: z.string(), why: z.literal('blocked').optional() }),
];

/** The recent trades that one player has not answered. One that was withdrawn or replaced is no longer `open`. */
export type Proposals = readonly { readonly trade: inventory.Trade; readonly open: boolean }[];

/** By proposer, those to whom they have proposed, ranked by when the latest proposal lapses. It only says where to look. */
export const proposedTo = projection<PlayerId>('proposed_to');

/** The stream's id is the player to whom they are made. */
export const proposals: Aggregate<Proposals, EventOf<typeof proposalEvents>> = {
  name: 'trades',
  events: proposalEvents,
  initial: [],
  evolve(state, event) {
    if (event.type === 'TradeWithdrawn')
      return state.map((old) => (old.trade.trade === event.trade ? { ...old, open: false } : old));
    if (event.type !== 'TradeProposed') return state.filter((old) => old.trade.trade !== event.trade);
    const { trade } = event;
    const recent = state.filter((old) => old.trade.lapsesAt > trade.lapsesAt - TRADE_LIFE).slice(1 - MAX_WAITING);
    return [
      ...recent.map((old) => (old.trade.from === trade.from ? { ...old, open: false } : old)),
      { trade, open: true },
    ];
  },
  project({ event }) {
    if (event.type !== 'TradeProposed') return [];
    const { from, to, lapsesAt } = event.trade;
    return [proposedTo.put({ key: `${from}/${to}`, group: from, rank: lapsesAt, data: to })];
  },
};

export function waiting(state: Proposals, now: Instant): inventory.Trade[] {
  return state.flatMap(({ trade, open }) => (open && now < trade.lapsesAt ? [trade] : []));
}

/**
 * Without an id, a trade is meant only if it is the only one that the player can have been shown lately. Otherwise a
 * worse one could be swapped in just before they say yes.
 */
export function meant(state: Proposals, id: string | undefined, now: Instant): Answer<inventory.Trade> {
  const trades = waiting(state, now).filter(({ trade }) => trade === (id ?? trade));
  const [first] = trades;
  if (!first) return refuse('no_trade', {});
  const others = state.some(({ trade }) => trade !== first && trade.lapsesAt > first.lapsesAt - TRADE_LIFE);
  return id === undefined && others ? refuse('which_trade', { trades }) : done(first);
}
