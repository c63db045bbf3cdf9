import { NEWCOMER, pointsOf, skillsAfter } from './rating';

const pointsAfter = (skills, winner) => skillsAfter(skills, winner).map(pointsOf);

describe('a rating', () => {
  it('starts at 1000', () => expect(pointsOf(NEWCOMER)).toBe(1000));

  it('rises with a win and falls with a loss, from either seat alike', () => {
    const [winner, loser] = pointsAfter([NEWCOMER, NEWCOMER], 0);
    expect([winner > 1000, loser < 1000]).toEqual([true, true]);
    expect(pointsAfter([NEWCOMER, NEWCOMER], 1)).toEqual([loser, winner]);
  });

  it('leaves equals equal after a draw', () => expect(new Set(pointsAfter([NEWCOMER, NEWCOMER], null)).size).toBe(1));

  it('gains more from beating a stronger rival', () => {
    const against = (mu) => pointsAfter([NEWCOMER, { mu, sigma: 3 }], 0)[0];
    expect(against(40)).toBeGreaterThan(against(10));
  });
});
