import { Random } from '@fragua/kernel';
import { endOf, finishedUnits, refundOf, roll } from './workshop';

const job = {
  number: 1,
  quantity: 3,
  startedAt: 1000,
  process: {
    seconds: 0.1,
    inputs: [
      { asset: 'item:hoz', quantity: 2 },
      { asset: 'item:carbon', quantity: 1 },
    ],
  },
  held: [
    { asset: 'item:hoz', quantity: 3 },
    { asset: 'item:carbon', quantity: 3 },
    { asset: 'item:hoz', quantity: 1, wear: 9 },
    { asset: 'item:hoz', quantity: 2, wear: 4 },
  ],
};

it.each([0, 0.05, 0.5, 0.8, 0.95, 1])('succeeds at a rate of %d', (rate) => {
  const units = 20_000;
  const { made, failed } = roll(units, rate, new Random(`rate ${rate}`));
  expect(made + failed).toBe(units);
  expect(Math.abs(made - units * rate)).toBeLessThanOrEqual(4 * Math.sqrt(units * rate * (1 - rate)));
});

it('rolls the units of a batch independently', () => {
  const random = new Random('pairs');
  const split = Array.from({ length: 4000 }, () => roll(2, 0.5, random)).filter(({ made }) => made === 1);
  expect(split.length / 4000).toBeCloseTo(0.5, 1);
});

it('finishes a unit only when its whole time is up', () => {
  expect([0, 1099, 1100, 1299, 1300, 9999].map((now) => finishedUnits(job, now))).toEqual([0, 0, 1, 2, 3, 3]);
  expect(endOf(job)).toBe(1300);
});

it('refunds the very copies, the most worn having been used first', () => {
  expect(refundOf(job, 0)).toEqual(expect.arrayContaining(job.held));
  expect(refundOf(job, 1)).toEqual([
    { asset: 'item:hoz', quantity: 1, wear: 4 },
    { asset: 'item:hoz', quantity: 3 },
    { asset: 'item:carbon', quantity: 2 },
  ]);
  expect(refundOf(job, 3)).toEqual([]);
});
