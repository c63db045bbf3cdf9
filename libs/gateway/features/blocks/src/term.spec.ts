import { splitTerm } from './term';

it.each([
  ['7d', 604_800, ''],
  ['1h30min spam', 5400, 'spam'],
  ['2 Días, por trampas', 172_800, 'por trampas'],
  ['1,5h 20 cuentas', 5400, '20 cuentas'],
  ['1 año', 31_536_000, ''],
  ['0s', 0, ''],
  ['20 cuentas falsas', undefined, '20 cuentas falsas'],
  ['1.000 d', undefined, '1.000 d'],
  ['spam 7d', undefined, 'spam 7d'],
  ['2 constructor', undefined, '2 constructor'],
])('reads %j', (text, seconds, rest) => expect(splitTerm(text)).toEqual({ seconds, rest }));
