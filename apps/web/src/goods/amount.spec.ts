import { amountIn } from './amount';

it.each([
  ['7', 7],
  [' 10.000 ', 10_000],
  ['10,000', 10_000],
  ['1 000 000', 1_000_000],
  ...['', '0', '-1', '1,5', '1.000,000', '1e3', '10.00', '1000001'].map((text) => [text, undefined]),
])('reads "%s" as %s', (text, amount) => expect(amountIn(text, 1_000_000)).toBe(amount));
