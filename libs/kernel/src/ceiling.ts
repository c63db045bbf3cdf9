import { z } from 'zod';
import { type Asset, assetSchema, type Goods, type Lot, sumGoods } from './goods';

/** The most of one thing that a wallet or a bag keeps, just under 2^53. A give cannot refuse, so the rest is burnt. */
export const MAX_HOLDING = 9e15;

/** The cause under which histories and reports show a burn. */
export const CEILING = 'ceiling';

/** What a movement destroys because it lies above the ceiling. The quantity is in digits, as it may pass 2^53. */
export const burnSchema = z.object({ asset: assetSchema, quantity: z.string(), wear: z.int().optional() });
export type Burn = z.infer<typeof burnSchema>;

/** How much is held of one thing. */
export interface Holding {
  readonly quantity: number;
  /** What a version without a ceiling stored above it, in digits. The holding's next movement burns it. */
  readonly beyond?: string;
}

function exactly({ quantity, beyond = '0' }: Holding): bigint {
  return BigInt(quantity) + BigInt(beyond);
}

export function holdingAfter(holding: Holding, change: number, burnt?: string): Holding {
  const quantity = holding.quantity + change;
  if (quantity <= MAX_HOLDING && !holding.beyond && !burnt) return { quantity };
  const sum = exactly(holding) + BigInt(change) - BigInt(burnt ?? 0);
  return sum > MAX_HOLDING
    ? { quantity: MAX_HOLDING, beyond: String(sum - BigInt(MAX_HOLDING)) }
    : { quantity: Number(sum) };
}

/** The burns that a give or a take must declare, if any. A take comes out of what is left after them. */
export function burnsOf(
  way: 'give' | 'take',
  goods: Goods,
  holdingOf: (lot: Lot) => Holding,
  ceiling: number = MAX_HOLDING,
): { burnt?: Burn[] } {
  const burnt: Burn[] = [];
  for (const lot of sumGoods(goods.map((each) => ({ ...each, wear: each.wear || undefined })))) {
    const [holding, gain] = [holdingOf(lot), way === 'give' ? lot.quantity : 0];
    if (holding.beyond || gain > ceiling - holding.quantity)
      burnt.push({ ...lot, quantity: String(exactly(holding) + BigInt(gain) - BigInt(ceiling)) });
  }
  return burnt.length > 0 ? { burnt } : {};
}

export function burntOf(burnt: readonly Burn[] | undefined, asset: Asset, wear: number = 0): string | undefined {
  return burnt?.find((burn) => burn.asset === asset && (burn.wear ?? 0) === wear)?.quantity;
}
