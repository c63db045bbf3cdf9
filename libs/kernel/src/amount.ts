import { z } from 'zod';
import { MAX_AMOUNT } from './goods';

export const quantitySchema = z.int().min(1).max(MAX_AMOUNT);

/** `all` and `half` are shares of what the player has, which only the owning service knows. */
export const amountSchema = z.union([quantitySchema, z.enum(['all', 'half'])]);
export type Amount = z.infer<typeof amountSchema>;

/** May be 0, when there is nothing to take a share of. */
export function resolveAmount(amount: Amount, available: number): number {
  if (typeof amount === 'number') return amount;
  return Math.min(MAX_AMOUNT, amount === 'all' ? available : Math.floor(available / 2));
}

const SHARES = new Map<string, Amount>([
  ['todo', 'all'],
  ['all', 'all'],
  ['max', 'all'],
  ['máx', 'all'],
  ['mitad', 'half'],
  ['half', 'half'],
]);
const PLAIN = /^\d+$/;
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*$/;
const DECIMAL = /^(\d+)[.,](\d{1,3})$/;

/** The one reader of typed amounts: `1000`, `1.000`, `1,000`, `1,5k`, `2 mil`, `x3`, `3x`, `max`, `todo`, `half`. */
export function parseAmount(text: string): Amount | undefined {
  // Only full-width forms are folded: NFKC on the rest would turn `2²` into 22.
  const typed = text
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .trim()
    .toLowerCase();
  const share = SHARES.get(typed);
  if (share) return share;

  const [, digits = '', thousands] = /^[x×]?([\d.,]+)\s*(k|mil)?$/.exec(typed.replace(/^([\d.,]+)[x×]$/, '$1')) ?? [];
  const value = thousands ? inThousands(digits) : whole(digits);
  return value !== undefined && value >= 1 && value <= MAX_AMOUNT ? value : undefined;
}

function whole(digits: string): number | undefined {
  return PLAIN.test(digits) || GROUPED.test(digits) ? Number(digits.replace(/[.,]/g, '')) : undefined;
}

function inThousands(digits: string): number | undefined {
  if (PLAIN.test(digits)) return Number(digits) * 1000;
  // `1.500k` is 1,500 to some and 1,500,000 to others, and the bot never guesses.
  if (GROUPED.test(digits)) return undefined;
  const [, units, fraction] = DECIMAL.exec(digits) ?? [];
  return fraction === undefined ? undefined : Number(units) * 1000 + Number(fraction.padEnd(3, '0'));
}
