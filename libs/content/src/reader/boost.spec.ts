import { readEntry, readWorld } from './read';

const read = (more) => readEntry('boost', { key: 'a', name: 'A', xp: 2, ...more });
const first = (more) => readWorld(JSON.stringify({ key: 'a', name: 'A', ...more })).world.boosts[0];

it.each([
  ['sábado y domingo', ['saturday', 'sunday']],
  ['fines de semana', ['saturday', 'sunday']],
  ['de viernes a lunes', ['friday', 'saturday', 'sunday', 'monday']],
  ['mon-wed, Tue', ['monday', 'tuesday', 'wednesday']],
  [
    [6, 0, 7],
    ['saturday', 'sunday'],
  ],
])('reads the weekdays %j', (weekdays, days) => expect(first({ xp: 2, weekdays }).weekdays).toEqual(days));

it('knows a lone boost, and multipliers as they are typed', () => {
  expect(first({ xp: 'x2', coins: '1,5x' })).toMatchObject({ xp: 2, coins: 1.5, drops: 1 });
  expect(first({ drops: 3 })).toMatchObject({ drops: 3 });
});

it.each([
  [{ xp: 0.5 }, 'xp'],
  [{ coins: 101 }, 'coins'],
  [{ drops: 1.234 }, 'drops'],
  [{ weekdays: 'festivos' }, 'weekdays[0]'],
  [{ startAt: '2030-02-01', endAt: '2030-01-01' }, 'endAt'],
])('refuses %j', (more, path) => expect(read(more).errors).toMatchObject([{ path }]));

it('warns of one that multiplies nothing', () =>
  expect(read({ xp: 1 }).warnings).toMatchObject([{ code: 'idle_boost' }]));
