import { readEntry } from './read';

const read = (schedule, more = {}) => readEntry('raid', { key: 'a', name: 'A', mob: 'm', schedule, ...more });

it.each([
  ['sábado 20:00', 'saturday 20:00'],
  ['los lunes y jueves a las 9:30, domingo 12h 18.15', 'monday 09:30,thursday 09:30,sunday 12:00,sunday 18:15'],
  [['Sat 8pm', 'every friday at 12:05 am'], 'saturday 20:00,friday 00:05'],
  [{ days: ['mon', 'mié'], time: 7 }, 'monday 07:00,wednesday 07:00'],
  [[{ weekday: 'Domingo', at: '20:00:00' }], 'sunday 20:00'],
  ['', ''],
])('reads the schedule %j', (written, expected) =>
  expect(
    read(written)
      .value.schedule.map(({ day, time }) => `${day} ${time}`)
      .join(),
  ).toBe(expected),
);

it('reads every day as seven', () => expect(read('todos los días 21:00').value.schedule).toHaveLength(7));

it.each([
  ['sábado', 'schedule[0].time'],
  ['sábado 25:00', 'schedule[0].time'],
  ['sábado 20:75', 'schedule[0].time'],
  ['20:00', 'schedule[0].day'],
  ['festivo 20:00', 'schedule[0].day'],
  [[{ day: 'monday', time: 'noon' }], 'schedule[0].time'],
])('names what is wrong with %j', (written, path) => expect(read(written).errors).toMatchObject([{ path }]));

it('warns of a reward that takes more damage than the boss has HP', () =>
  expect(read([], { hp: 10, minDamage: 11 }).warnings).toContainEqual(
    expect.objectContaining({ code: 'unearnable_reward', path: 'minDamage' }),
  ));
