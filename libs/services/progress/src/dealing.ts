import { type PlayerId, Random } from '@fragua/kernel';

/**
 * The pool in the order in which this player is dealt from it in the period that begins at `start`. Each quest draws
 * its own lot, so adding or removing one moves no other.
 */
export function inDealingOrder<T extends { readonly key: string }>(
  pool: readonly T[],
  player: PlayerId,
  start: number,
): T[] {
  return pool
    .map((quest) => ({ quest, lot: new Random(`${player}/${start}/${quest.key}`).next() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ quest }) => quest);
}
