import { z } from 'zod';
import { longLots } from './short-forms';

/*
 * The audit's own reading of stored events. It imports nothing from the services or the kernel, so that a fault in
 * their code cannot hide itself here.
 */

export const SCHEMAS = ['economy', 'inventory', 'combat', 'crafting', 'match', 'progress'] as const;

/** One row of a service's `events` table, with its stream's name taken apart. */
export interface Row {
  readonly service: string;
  readonly aggregate: string;
  readonly id: string;
  readonly version: number;
  readonly type: string;
  readonly data: unknown;
}

const lot = z.object({ asset: z.string(), quantity: z.int().positive(), wear: z.int().nonnegative().default(0) });
const lots = z.preprocess(longLots, z.array(lot));
export type Lots = z.infer<typeof lots>;

const legs = z.array(z.object({ player: z.string(), goods: lots }));
export type Legs = z.infer<typeof legs>;

const burn = lot.extend({ quantity: z.string().regex(/^[1-9]\d*$/) });
export const movement = z.object({
  exchange: z.string(),
  gained: lots.default([]),
  lost: lots.default([]),
  burnt: z.array(burn).default([]),
});
export const undoOpened = z.object({ terms: z.object({ undoes: z.string() }) });
export const decided = z.object({ gives: legs });
/** In its long form. It holds the decision and the closing too, if they were made in its transaction. */
export const opened = z.object({
  cause: z.string(),
  terms: z.unknown().optional(),
  takes: legs,
  gives: legs,
  decided: decided.extend({ type: z.enum(['ExchangeAccepted', 'ExchangeRefused']) }).optional(),
  closed: z.boolean().default(false),
});
export const offerSold = z.object({
  offer: z.string(),
  revision: z.int(),
  buyer: z.string(),
  quantity: z.int().positive(),
  exchange: z.string(),
});
export const offerRestocked = offerSold.omit({ revision: true }).extend({ undoes: z.string() });
export const offersDefined = z.object({
  entries: z.array(
    z.object({
      key: z.string(),
      revision: z.int(),
      definition: z.object({ stock: z.int().nullable(), perUserLimit: z.int().nullable() }),
    }),
  ),
});

export function movesGoods({ data }: Row): boolean {
  return typeof data === 'object' && data !== null && ('gained' in data || 'lost' in data);
}

export function streamOf({ service, aggregate, id }: Row): string {
  return `${service} ${aggregate}/${id}`;
}

export interface Problem {
  readonly code:
    | 'unbalanced'
    | 'negative'
    | 'exchange_mismatch'
    | 'unknown_exchange'
    | 'unknown_cause'
    | 'unknown_asset'
    | 'wear_mismatch'
    | 'bad_undo'
    | 'oversold'
    | 'over_limit'
    | 'missing_events'
    | 'unreadable_event';
  readonly guild: string;
  readonly message: string;
}

/** How many are reported, the first ones. */
export const MAX_PROBLEMS = 1000;

export type Report = (code: Problem['code'], message: string) => void;
