import { usualPrice } from './browsing';
import { feeOn } from './listing';

it.each([
  [1, 5, 1],
  [20, 5, 1],
  [21, 5, 2],
  [100, 7, 7],
  [100, 0, 0],
  [9, 100, 9],
  [999_999_999_999_901, 99, 989_999_999_999_902],
])('charges on %i at %i percent a fee of %i', (total, percent, fee) => expect(feeOn(total, percent)).toBe(fee));

it('takes the usual price from unworn sales, and is not moved by one large one', () => {
  const sale = (price, more = {}) => ({ at: 0, quantity: 1, price, ...more });
  expect(
    usualPrice([sale(9), sale(5000, { quantity: 99 }), sale(10), sale(1, { wear: 3 }), sale(1, { wear: 3 })]),
  ).toBe(10);
  expect(usualPrice([sale(1, { wear: 3 })])).toBeNull();
});
