import { economySettingsSchema } from '@fragua/contracts';
import { replay } from '@fragua/kernel';
import { claimDaily, rewards } from './rewards';

/** Tries a claim at each time, in each zone. Gives the streak of each one, or `no`. */
function claims(...tries) {
  let state = rewards.initial;
  return tries.map(([time, timeZone = 'Europe/Madrid']) => {
    const decision = claimDaily(state, economySettingsSchema.parse({ timeZone }), Date.parse(time));
    if (decision.status === 'refused') return 'no';
    state = replay(rewards, decision.events, state);
    return decision.events[0].streak;
  });
}

describe('the daily reward', () => {
  it("goes by the guild's calendar, not by 24 hours", () =>
    expect(
      claims(
        ['2030-01-10T23:59+01:00'],
        ['2030-01-11T00:01+01:00'],
        ['2030-01-11T23:59+01:00'],
        ['2030-01-12T23:59+01:00'],
      ),
    ).toEqual([1, 2, 'no', 3]));

  it('starts again after a missed day', () =>
    expect(claims(['2030-01-10T23:59+01:00'], ['2030-01-12T00:00+01:00'])).toEqual([1, 1]));

  it('is not barred by a claim that a wrong clock dated ahead, and does not pay that day twice', () =>
    expect(
      claims(
        ['2031-01-10T12:00Z'],
        ['2030-01-10T12:00Z'],
        ['2030-01-10T13:00Z'],
        ['2030-01-11T12:00Z'],
        ['2031-01-10T09:00Z'],
        ['2031-01-11T09:00Z'],
      ),
    ).toEqual([1, 2, 'no', 3, 'no', 1]));

  it('gives no extra claim when the clock goes back within the day, or two clocks differ at midnight', () => {
    expect(claims(['2030-01-10T20:00Z'], ['2030-01-10T08:00Z'])).toEqual([1, 'no']);
    expect(claims(['2030-01-11T00:00:10+01:00'], ['2030-01-10T23:59:50+01:00'])).toEqual([1, 'no']);
  });

  it('keeps a streak over both clock changes', () => {
    expect(claims(['2030-03-30T00:00+01:00'], ['2030-03-31T23:59+02:00'], ['2030-04-01T00:00+02:00'])).toEqual([
      1, 2, 3,
    ]);
    expect(
      claims(
        ['2030-10-26T00:00+02:00'],
        ['2030-10-27T00:00+02:00'],
        ['2030-10-27T23:30+01:00'],
        ['2030-10-28T23:59+01:00'],
      ),
    ).toEqual([1, 2, 'no', 3]);
  });

  it('gives no extra claim when the zone moves east or west, and keeps the streak', () => {
    expect(
      claims(['2030-01-10T12:00Z', 'UTC'], ['2030-01-10T16:00Z', 'Asia/Tokyo'], ['2030-01-11T00:00Z', 'Asia/Tokyo']),
    ).toEqual([1, 'no', 2]);
    expect(
      claims(
        ['2030-01-10T01:00Z', 'UTC'],
        ['2030-01-10T09:00Z', 'America/Lima'],
        ['2030-01-11T01:00Z', 'America/Lima'],
        ['2030-01-11T05:00Z', 'America/Lima'],
      ),
    ).toEqual([1, 'no', 'no', 2]);
  });

  it('grows by a tenth a day up to double, with a gem every seventh day', () => {
    let state = rewards.initial;
    const paid = Array.from({ length: 14 }, (_, day) => {
      state = replay(
        rewards,
        claimDaily(state, economySettingsSchema.parse({ dailyCoins: 55 }), Date.UTC(2030, 0, day + 1)).events,
        state,
      );
      return state.daily;
    });
    expect(paid.map(({ coins }) => coins)).toEqual([55, 60, 66, 71, 77, 82, 88, 93, 99, 104, 110, 110, 110, 110]);
    expect(paid.filter(({ gems }) => gems === 1).map(({ streak }) => streak)).toEqual([7, 14]);
  });
});
