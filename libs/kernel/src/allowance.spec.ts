import { sentAfter, sentOn } from './allowance';

const take = (until, value) => ({ lost: [], charges: [{ until, value, limit: 100 }] });
const refund = (until, value) => ({ charges: [{ until, value, limit: 100 }] });
const after = (...events) => events.reduce(sentAfter, undefined);

describe('what was sent', () => {
  it('is not kept where nothing is charged', () => expect(after({ lost: [] })).toBeUndefined());

  it('adds takes and subtracts refunds', () =>
    expect(sentOn(after(take(1, 30), take(1, 20), refund(1, 30)), 1)).toBe(20));

  it("gives yesterday's refund nothing of today", () =>
    expect(sentOn(after(take(1, 80), take(2, 50), refund(1, 80)), 2)).toBe(50));

  it("charges a slip that arrives after midnight to its own day, and keeps today's", () => {
    const sent = after(take(1, 80), take(2, 50), take(1, 10));
    expect([sentOn(sent, 1), sentOn(sent, 2)]).toEqual([90, 50]);
  });

  it('keeps only a few days, and ignores a refund to one that is gone', () => {
    const sent = after(...[1, 2, 3, 4, 5, 6].map((day) => take(day, day)), refund(1, 1));
    expect(sent).toEqual([3, 4, 5, 6].map((day) => ({ until: day, value: day })));
  });
});
