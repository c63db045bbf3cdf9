import { type Exchange, exchanges, type Leg, type ServiceName } from '@fragua/kernel';
import { trace } from '@opentelemetry/api';
import type { Commit } from '../commit/committer';
import { isMeasuring } from './instruments';
import { metrics } from './metrics';

const CURRENCIES = ['coins', 'gems'] as const;
/** These take without giving, or give without taking, but the coins lie in a duel's pot meanwhile. */
const THROUGH_THE_POT = new Set(['stake', 'payout']);

function total(legs: readonly Leg[], currency: string): number {
  return legs.flatMap(({ goods }) => goods).reduce((sum, lot) => sum + (lot.asset === currency ? lot.quantity : 0), 0);
}

/** Counts the exchanges that a commit closed. Only home closes one, and only once, so no replica counts it again. */
export function countExchanges(service: ServiceName, { heads }: Commit): void {
  if (!isMeasuring()) return;
  for (const { stream, state } of heads) {
    if (stream.split('/')[1] !== exchanges.name) continue;
    // The stream's name holds the aggregate's, so the state is of its type. Nothing is appended to a closed one.
    const { opened, decided, closed } = state as Exchange;
    if (!opened || !decided || !closed) continue;
    const { cause } = opened;
    // The dashboards find a source's traces by it.
    trace.getActiveSpan()?.setAttribute('fragua.cause', cause);
    const accepted = decided.type === 'ExchangeAccepted';
    metrics.exchanges(1, { service, cause, outcome: accepted ? 'done' : 'refused' });
    if (!accepted || THROUGH_THE_POT.has(cause)) continue;
    for (const currency of CURRENCIES) {
      const made = total(decided.gives, currency) - total(opened.takes, currency);
      if (made !== 0) (made > 0 ? metrics.created : metrics.destroyed)(Math.abs(made), { currency, source: cause });
    }
  }
}

/** Prometheus sees no increase in the first sample of a series, so a rare source needs a zero before it. */
export function startCurrenciesAtZero(causes: readonly string[]): void {
  for (const source of causes.filter((cause) => !THROUGH_THE_POT.has(cause))) {
    for (const currency of CURRENCIES) {
      metrics.created(0, { currency, source });
      metrics.destroyed(0, { currency, source });
    }
  }
}
