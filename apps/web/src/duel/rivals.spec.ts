import { bareName, meantBy } from './rivals';

const people = [
  { user: '1', name: 'Ana' },
  { user: '2', name: 'ana' },
  { user: 'carlos', name: null },
  { user: '3', name: 'Carlos Ruiz' },
  { user: '4', name: 'Bea' },
  { user: 'Bea', name: 'Beatriz' },
];

it.each([
  ['CARLOS', '9', ['carlos']],
  [' @carlos ruiz ', '9', ['3']],
  ['<@3>', '9', ['3']],
  ['Bea', '9', ['Bea']],
  ['ANA', '9', ['1', '2']],
  ['ANA', '1', ['2']],
  ['carlos', 'carlos', ['carlos']],
  ['carl', '9', []],
  ['carlso', '9', []],
])('%j, typed by %s, means %j', (typed, self, users) => {
  expect(meantBy(bareName(typed), people, self).map(({ user }) => user)).toEqual(users);
});
