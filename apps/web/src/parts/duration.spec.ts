import { durationText, timeSpan } from './duration';

it.each([
  [0, '0 s'],
  [3600, '1 h'],
  [400 * 86_400 + 61, '400 d 1 min 1 s'],
])('writes %d seconds as %s', (seconds, text) => expect(durationText(seconds)).toBe(text));

it('spells the units out in a language', () =>
  expect(durationText(86_400 + 7200, { language: 'es' })).toBe('1 día 2 horas'));

it.each([
  [-5000, '0 s'],
  [59_001, '1 min'],
  [86_400_000 + 60_000, '1 d'],
  [3_723_000, '1 h 2 min'],
])('gives a wait of %d ms as %s', (ms, text) => expect(timeSpan(ms)).toBe(text));
