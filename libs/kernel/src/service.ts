import type { z } from 'zod';
import type { Aggregate } from './aggregate';
import type { Charged } from './allowance';
import type { Contract } from './contract';
import type { Answer } from './decision';
import type { Memo, Transfer } from './exchange';
import type { Goods } from './goods';
import type { ServiceName } from './ids';
import type { Reaction } from './reaction';
import type { ExchangeKind, Timer, Work } from './work';

export interface Handler {
  readonly contract: Contract;
  run(work: Work, input: unknown): Promise<Answer<unknown>>;
}

/** Where a service keeps players' goods. */
export interface Holder {
  /** Removes all of the goods and returns the very lots, or refuses and appends nothing. */
  take(work: Work, transfer: Transfer, memo: Memo & Charged): Promise<Answer<Goods>>;
  /** Cannot refuse, and asks no other service. */
  give(work: Work, transfer: Transfer, memo: Memo & Charged): Promise<void>;
}

/** A service's rules, with nothing of SQL, NATS or Nest in them. The runtime does the rest. */
export interface Service {
  readonly name: ServiceName;
  /** Every kind of stream that it appends to, so that projections and snapshots can be rebuilt. */
  readonly aggregates: readonly Aggregate[];
  readonly handlers: readonly Handler[];
  readonly exchanges: readonly ExchangeKind[];
  readonly timers: readonly Timer[];
  readonly reactions?: readonly Reaction[];
  readonly holder?: Holder;
}

/** The input has passed the contract's schema, and the actor its access level, before `run` is called. */
export function handle<I extends z.ZodType, R extends z.ZodType>(
  contract: Contract<I, R>,
  run: (work: Work, input: z.output<I>) => Promise<Answer<z.output<R>>>,
): Handler {
  return { contract, run };
}
