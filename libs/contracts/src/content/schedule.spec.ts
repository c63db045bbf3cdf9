import { firstTimeFrom, scheduleDayOf } from './schedule';

const first = (day, time, zone, from) => new Date(firstTimeFrom([{ day, time }], zone, Date.parse(from))).toISOString();

it.each([
  ['the very instant', 'saturday', '20:00', 'UTC', '2030-03-30T20:00:00.000Z', '2030-03-30T20:00'],
  ['a moment too late', 'saturday', '20:00', 'UTC', '2030-03-30T20:00:00.001Z', '2030-04-06T20:00'],
  ['yesterday', 'friday', '20:00', 'UTC', '2030-03-30T01:00Z', '2030-04-05T20:00'],
  ['another date than in UTC', 'sunday', '08:00', 'Pacific/Auckland', '2030-06-15T12:30Z', '2030-06-15T20:00'],
  [
    'the same hour after the clocks go on',
    'saturday',
    '20:00',
    'Europe/Madrid',
    '2030-03-30T19:01Z',
    '2030-04-06T18:00',
  ],
  ['an hour that is skipped', 'sunday', '02:30', 'Europe/Madrid', '2030-03-30T12:00Z', '2030-03-31T01:30'],
  ['an hour that is repeated', 'sunday', '02:30', 'Europe/Madrid', '2030-10-26T12:00Z', '2030-10-27T00:30'],
  ['that hour, the second time', 'sunday', '02:30', 'Europe/Madrid', '2030-10-27T00:31Z', '2030-11-03T01:30'],
])('finds a weekly time from %s', (_what, day, time, zone, from, expected) =>
  expect(first(day, time, zone, from)).toBe(`${expected}:00.000Z`),
);

it('takes the soonest of several, and none of none', () => {
  const schedule = [
    { day: 'monday', time: '09:00' },
    { day: 'sunday', time: '23:59' },
  ];
  expect(firstTimeFrom(schedule, 'UTC', Date.parse('2030-03-30T00:00Z'))).toBe(Date.parse('2030-03-31T23:59Z'));
  expect(firstTimeFrom([], 'UTC', 0)).toBeNull();
});

it('knows a day in either language', () =>
  expect(['Sábados', 'sat', 'mié.', 'MARTES', 'ma', 'sabadete'].map(scheduleDayOf)).toEqual([
    'saturday',
    'saturday',
    'wednesday',
    'tuesday',
    undefined,
    undefined,
  ]));
