import { readOrder } from './order';

const H = 3600;

it.each([
  ['xp x2 48h', { xp: 2, seconds: 48 * H }],
  ['XP X2 48H', { xp: 2, seconds: 48 * H }],
  ['xpx2 48h', { xp: 2, seconds: 48 * H }],
  ['2xp 48h', { xp: 2, seconds: 48 * H }],
  ['monedas x1,5 2d', { coins: 1.5, seconds: 48 * H }],
  ['2x coins for 2 days', { coins: 2, seconds: 48 * H }],
  ['48 horas botín ×3', { drops: 3, seconds: 48 * H }],
  ['doble de experiencia durante una semana', { xp: 2, seconds: 168 * H }],
  ['xp y monedas 2 1d 12h', { xp: 2, coins: 2, seconds: 36 * H }],
  ['xp x2, drops x 1.25, 1h30min', { xp: 2, drops: 1.25, seconds: 1.5 * H }],
  ['x2 xp x3 oro 1,5h', { xp: 2, coins: 3, seconds: 1.5 * H }],
  ['todo x100 365d «Gran feria»', { xp: 100, coins: 100, drops: 100, seconds: 8760 * H, name: 'Gran feria' }],
  ['xp x2 y oro x3 1mo', { xp: 2, coins: 3, seconds: 720 * H }],
  ['xp x2 1y', { xp: 2, seconds: 8760 * H }],
  ['doblones de oro x2 1m', { coins: 2, seconds: 60 }],
])('reads %s', (typed, order) =>
  expect(readOrder(typed, ['Doblones de oro'])).toEqual({ xp: 1, coins: 1, drops: 1, ...order }),
);

it.each([
  ['x2 48h', 'what'],
  ['xp 48h', 'howMuch'],
  ['xp x2', 'howLong'],
  ['xp x2 48', 'howLong'],
  ['xp x2 30s', 'length'],
  ['xp x2 -1h', 'length'],
  ['xp x2 366d', 'length'],
  ['xp x2 1.2.3h', 'length'],
  ...['x1', 'x0,5', 'x-2', 'x101', 'x1,234', 'x2.000'].map((factor) => [`xp ${factor} 1h`, 'multiplier']),
  ['gemas x2 1h', 'word'],
  ['xp 50% 1h', 'word'],
  ['xp '.repeat(200), 'word'],
])('refuses %s for its %s', (typed, fault) => expect(readOrder(typed)).toMatchObject({ fault }));
