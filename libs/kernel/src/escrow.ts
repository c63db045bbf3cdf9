import type { z } from 'zod';
import { type Deal, memoSchema, type Transfer } from './exchange';
import { type Goods, goodsSchema, sumGoods, times } from './goods';
import type { PlayerId } from './ids';
import type { ExchangeKind, Work } from './work';

/*
 * Goods that belong to no player for a time: a duel's pot, a job's inputs, a listing. As in a two-phase transfer, one
 * exchange puts them on hold and later ones release them, whole or in part. They lie in the stream of what they are for.
 */

/** The fields of an event that puts goods on hold. */
export const holdSchema = memoSchema.extend({ gained: goodsSchema });
export type Hold = z.infer<typeof holdSchema>;

/** The fields of an event that releases some. */
export const releaseSchema = memoSchema.extend({ lost: goodsSchema });
export type Release = z.infer<typeof releaseSchema>;

/** Holds the very copies that an exchange has taken from these players. For its `decide`, which appends the result. */
export function hold({ id, cause, taken }: Deal<unknown>, ...players: readonly PlayerId[]): Hold {
  return { gained: sumGoods(...players.map((player) => taken(player))), exchange: id, cause };
}

export interface Disposal<T> {
  /** Held copies that go to players. */
  readonly pays: readonly Transfer[];
  /** Held copies that are used up. */
  readonly burns?: Goods;
  /** New goods, which were never held. */
  readonly makes?: readonly Transfer[];
  readonly terms: T;
}

/** Opens the exchange that takes goods out of escrow. The caller appends the result to the stream that holds them. */
export function release<T>(work: Work, held: Goods, kind: ExchangeKind<T>, disposal: Disposal<T>): Release {
  const { pays, burns = [], makes = [], terms } = disposal;
  const lost = sumGoods(...pays.map(({ goods }) => goods), burns);
  requireHeld(kind.name, held, lost);
  return { lost, exchange: work.open(kind, { gives: [...makes, ...pays], terms }), cause: kind.name };
}

/** Releases copies into an exchange that is already open, and that gives them on: a purchase, once it has the coins. */
export function releaseWithin({ id, cause }: Pick<Deal<unknown>, 'id' | 'cause'>, held: Goods, lost: Goods): Release {
  requireHeld(cause, held, lost);
  return { lost, exchange: id, cause };
}

function requireHeld(cause: string, held: Goods, lost: Goods): void {
  const lacking = stillHeld(held, lost).find(({ quantity }) => quantity < 0);
  if (lacking) throw new Error(`${cause} releases ${-lacking.quantity} more of ${lacking.asset} than is held`);
}

/** What remains, copy by copy. */
export function stillHeld(held: Goods, released: Goods): Goods {
  const exact = (goods: Goods): Goods => goods.map((lot) => ({ ...lot, wear: lot.wear || undefined }));
  return sumGoods(exact(held), times(exact(released), -1));
}
