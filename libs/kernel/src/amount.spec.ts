import fc from 'fast-check';
import { parseAmount, resolveAmount } from './amount';

const seeded = { seed: 20_261_225 };
const valid = fc.oneof(fc.integer({ min: 1, max: 2000 }), fc.integer({ min: 1, max: 1e12 }));

describe('parseAmount', () => {
  it.each([
    ['1000', 1000],
    ['1.000', 1000],
    ['1,000', 1000],
    ['1k', 1000],
    ['1,5k', 1500],
    ['1.5K', 1500],
    ['2 mil', 2000],
    ['2mil', 2000],
    ['0.001k', 1],
    ['4.35k', 4350],
    ['x3', 3],
    ['×3', 3],
    ['3x', 3],
    ['MAX', 'all'],
    ['007', 7],
    ['１２', 12],
    ['1.000.000.000.000', 1e12],
    ['todo', 'all'],
    ['ALL', 'all'],
    ['Mitad', 'half'],
    [' half ', 'half'],
  ])('reads %j as %j', (text, amount) => expect(parseAmount(text)).toBe(amount));

  it.each([
    '',
    '0',
    '0k',
    '-1',
    '+1',
    '1.5',
    '0,5',
    '0.500',
    '1.00',
    '1,000.000',
    '1.0001k',
    '1.500k',
    '3abc',
    '1e3',
    '0x10',
    '1kk',
    'x3x',
    'k',
    'x',
    '.',
    '1.',
    '1000000000001',
    '1000000001k',
    'NaN',
    'Infinity',
    'constructor',
    '9'.repeat(400),
    '2²',
  ])('refuses %j', (text) => expect(parseAmount(text)).toBeUndefined());

  it('reads back any amount as either language prints it', () =>
    fc.assert(
      fc.property(valid, fc.constantFrom('es', 'en'), fc.constantFrom('', 'x'), (amount, language, mark) => {
        expect(parseAmount(mark + new Intl.NumberFormat(language, { useGrouping: 'always' }).format(amount))).toBe(
          amount,
        );
      }),
      seeded,
    ));

  it('never gives a number that is not a whole one from 1 to 10^12', () =>
    fc.assert(
      fc.property(
        fc.oneof(fc.string({ unit: fc.constantFrom(...'0159.,kx -e') }), fc.string({ unit: 'binary' })),
        (text) => {
          const amount = parseAmount(text);
          return typeof amount !== 'number' || (Number.isInteger(amount) && amount >= 1 && amount <= 1e12);
        },
      ),
      { ...seeded, numRuns: 5000 },
    ));
});

describe('resolveAmount', () => {
  it.each([
    ['all', 7, 7],
    ['half', 7, 3],
    ['half', 1, 0],
    [9, 7, 9],
    ['all', 1e15, 1e12],
  ])('makes %j of %i into %i', (amount, available, quantity) =>
    expect(resolveAmount(amount, available)).toBe(quantity),
  );
});
