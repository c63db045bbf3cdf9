import { Random } from './random';

const ROLLS = 60_000;
const shares = (roll) => {
  const counts = {};
  for (let n = 0; n < ROLLS; n++) {
    const result = roll(n);
    counts[result] = (counts[result] ?? 0) + 1 / ROLLS;
  }
  return counts;
};
const near = (share) => expect.closeTo(share, 1.8);

describe('Random', () => {
  it('repeats for a seed, and differs between seeds', () => {
    const first = (seed) => new Random(seed).shuffle([...'abcdefghijkl']).join('');
    expect(first('one')).toBe(first('one'));
    expect(first('one')).not.toBe(first('eno'));
  });

  it('is even over both ends of a range, also in the first roll of neighbouring seeds', () => {
    const even = { 1: near(1 / 3), 2: near(1 / 3), 3: near(1 / 3) };
    const random = new Random(1);
    expect(shares(() => random.int(1, 3))).toEqual(even);
    expect(shares((seed) => new Random(seed).int(1, 3))).toEqual(even);
  });

  it('follows weights, and never picks one of 0', () => {
    const random = new Random(2);
    expect(shares(() => random.weighted([0, 8, 2], (weight) => weight))).toEqual({ 8: near(0.8), 2: near(0.2) });
    expect(random.weighted([0], (weight) => weight)).toBeUndefined();
  });

  it('shuffles into every order alike', () => {
    const random = new Random(3);
    expect(Object.values(shares(() => random.shuffle([...'abc']).join('')))).toEqual(Array(6).fill(near(1 / 6)));
  });
});
