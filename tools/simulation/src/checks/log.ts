import { goodsSchema, type PlayerId } from '@fragua/kernel';
import { z } from 'zod';
import { count, partsOf, type Records } from './records';

const movement = z.object({ exchange: z.string(), gained: goodsSchema.default([]), lost: goodsSchema.default([]) });
const opening = z.object({
  cause: z.string(),
  terms: z.unknown(),
  decided: z.object({ type: z.string() }).optional(),
  closed: z.boolean().optional(),
});
const ranItsTime = z.object({ cancelled: z.literal(false) });
const UNASKED = ['payout', 'quest', 'achievement', 'raid', 'reset', 'pot_back', 'season'];
const byBlock = z.object({
  actor: z.object({ role: z.literal('service') }),
  terms: z.object({ why: z.literal('removed') }),
});
const expired = z.object({ why: z.literal('expired') });

export interface LoggedExchange {
  cause?: string;
  terms?: unknown;
  /** Opened by a timer, a reaction, a block or the end of a duel, so that no reply tells of it. */
  unasked?: boolean;
  outcome?: 'accepted' | 'refused';
  closed?: boolean;
  /** By `player asset`, what wallets, bags and XP gained, less what they lost. */
  readonly net: Map<string, number>;
}

/** What one guild's events say has happened. */
export class GuildLog {
  readonly exchanges = new Map<string, LoggedExchange>();
  readonly eventCounts = new Map<string, number>();
  /** By match, how many steps were taken. */
  readonly steps = new Map<string, number>();
  /** By `player asset`. */
  readonly holdings = new Map<string, number>();
  /** By `stream asset`, what jobs and pots hold. */
  readonly escrow = new Map<string, number>();
  /** By listing, the units that it holds. */
  readonly listed = new Map<string, number>();

  /** @param nameOf the name by which the workload knows a player */
  constructor(
    records: readonly Records[],
    private readonly nameOf: (player: PlayerId) => string = (player) => player,
  ) {
    for (const { stream, event } of records.flatMap(({ events }) => events)) {
      const { aggregate, id } = partsOf(stream);
      // No reply tells of what a block withdraws.
      if (!('why' in event && event.why === 'blocked')) count(this.eventCounts, event.type);
      if (aggregate === 'exchange') this.readExchange(this.exchange(id), event);
      else if ('gained' in event || 'lost' in event) this.readMovement(aggregate, id, event);
      else if (event.type === 'DuelStarted' || event.type === 'DuelAdvanced') count(this.steps, id);
    }
  }

  private readExchange(exchange: LoggedExchange, event: { type: string }): void {
    if (event.type === 'ExchangeAccepted') exchange.outcome = 'accepted';
    if (event.type === 'ExchangeRefused') exchange.outcome = 'refused';
    if (event.type === 'ExchangeClosed') exchange.closed = true;
    if (event.type !== 'ExchangeOpened') return;
    const { cause, terms, decided, closed } = opening.parse(event);
    if (decided) this.readExchange(exchange, decided);
    if (closed) exchange.closed = true;
    exchange.cause = cause;
    exchange.terms = terms;
    exchange.unasked =
      UNASKED.includes(cause) ||
      (cause === 'job' && ranItsTime.safeParse(terms).success) ||
      (cause === 'delisting' && (expired.safeParse(terms).success || byBlock.safeParse(event).success));
  }

  private readMovement(aggregate: string, id: string, event: unknown): void {
    const { exchange, gained, lost } = movement.parse(event);
    for (const { asset, quantity } of [...gained, ...lost.map((lot) => ({ ...lot, quantity: -lot.quantity }))]) {
      if (aggregate === 'wallet' || aggregate === 'bag' || asset === 'xp') {
        count(this.exchange(exchange).net, `${this.nameOf(id)} ${asset}`, quantity);
        count(this.holdings, `${this.nameOf(id)} ${asset}`, quantity);
      } else if (aggregate === 'listing') count(this.listed, id, quantity);
      else if (aggregate !== 'character') count(this.escrow, `${aggregate}/${id} ${asset}`, quantity);
    }
  }

  private exchange(id: string): LoggedExchange {
    const exchange = this.exchanges.get(id) ?? { net: new Map() };
    this.exchanges.set(id, exchange);
    return exchange;
  }
}

/** Once the game has been left alone for long enough, nothing may be on its way or in a job or a pot. */
export function* restFaults({ exchanges, escrow }: GuildLog): Generator<string> {
  for (const [id, { cause, closed }] of exchanges) if (!closed) yield `hang: ${cause} ${id} never closed`;
  for (const [holding, quantity] of escrow) yield `hang: ${quantity} left in ${holding}`;
}
