import { newId } from '../new-id';
import { epochOf, isSameEpoch, newEpoch } from './epoch';

const [newcomer, released, restored] = [epochOf('progress', undefined), newId(), newEpoch()];

it.each([
  ['a new service, and one that was never restored', newcomer, epochOf('economy', undefined), true],
  ['a new service, and one that the first release restored', newcomer, released, true],
  ['two services of one restore', epochOf('progress', restored), epochOf('economy', restored), true],
  ['a new service, and one that was restored since', newcomer, restored, false],
  ['two restores', restored, newEpoch(), false],
  ["both sides of the first release's restore", undefined, released, false],
  ['both sides of a restore', undefined, restored, false],
])('compares %s', (_what, one, other, same) =>
  expect([isSameEpoch(one, other), isSameEpoch(other, one)]).toEqual([same, same]),
);
