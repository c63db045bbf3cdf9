import {
  type Amount,
  type Answer,
  type Asset,
  done,
  type Goods,
  type PlayerId,
  quantityOf,
  type Refusal,
  resolveAmount,
} from '@fragua/kernel';
import { refuse } from './refusals';

/** Refuses as `not_enough`, naming everything that is short; nothing when the player has it all. */
export function shortfall(player: PlayerId, needed: Goods, held: (asset: Asset) => number): Refusal | undefined {
  const missing = [...new Set(needed.map(({ asset }) => asset))]
    .map((asset) => ({ asset, needed: quantityOf(needed, asset), held: held(asset) }))
    .filter((line) => line.held < line.needed);
  return missing.length > 0 ? refuse('not_enough', { player, missing }) : undefined;
}

/** Turns `all` or `half` into a number, and refuses an amount that the player does not have. */
export function shareOf(player: PlayerId, asset: Asset, amount: Amount, held: number): Answer<number> {
  const quantity = resolveAmount(amount, held);
  if (quantity === 0 && held > 0) return refuse('not_enough', { player, missing: [{ asset, needed: 2, held }] });
  return shortfall(player, [{ asset, quantity: Math.max(1, quantity) }], () => held) ?? done(quantity);
}
