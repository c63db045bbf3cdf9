const WHOLE = /^(\d{1,15}|[1-9]\d{0,2}([., ])\d{3}(\2\d{3}){0,3})$/;

/** A whole number from 1 to `most`, as the chat reads it: `10.000` and `10,000` are ten thousand, and `1,5` is none. */
export function amountIn(text: string, most: number): number | undefined {
  const amount = WHOLE.test(text.trim()) ? Number(text.replace(/\D/g, '')) : 0;
  return amount >= 1 && amount <= most ? amount : undefined;
}
