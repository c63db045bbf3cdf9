import { parseSpan, splitSpan } from './span';

it.each([
  ['7d', 604_800, ''],
  ['1h30min spam', 5400, 'spam'],
  ['2 Días, por trampas', 172_800, 'por trampas'],
  ['1,5h 20 cuentas', 5400, '20 cuentas'],
  ['1 año', 31_536_000, ''],
  ['1y spam', 31_536_000, 'spam'],
  ['3 y 4 son suyas', undefined, '3 y 4 son suyas'],
  ['0s', 0, ''],
  ['20 cuentas falsas', undefined, '20 cuentas falsas'],
  ['1.000 d', undefined, '1.000 d'],
  ['spam 7d', undefined, 'spam 7d'],
  ['2 constructor', undefined, '2 constructor'],
])('reads %j', (text, seconds, rest) => expect(splitSpan(text)).toEqual({ seconds, rest }));

it('takes a whole text only if all of it is a time', () =>
  expect(['1 h 30 min', '2 weeks', '48hs', '1h spam', '90', ''].map(parseSpan)).toEqual([
    5400,
    1_209_600,
    172_800,
    undefined,
    undefined,
    undefined,
  ]));
