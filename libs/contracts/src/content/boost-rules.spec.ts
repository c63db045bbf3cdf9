import { boostSchema } from './boost';
import { boostedDrops, boostedGoods, boostsOn, dependsOnZone, spanFrom, UNBOOSTED } from './boost-rules';
import { dropsSchema } from './drops';

const boost = (more) => boostSchema.parse({ key: 'b', name: 'B', xp: 2, ...more });
const MADRID = 'Europe/Madrid';

it.each([
  [10, 1.15, 12],
  [50, 1.13, 57],
  [1, 1.49, 1],
  [999_999_999_999, 1.01, 1e12],
  [9_999_999_999, 99.99, 999_899_999_900],
  [1e12, 100, 1e12],
])('%d times %d is %d', (quantity, coins, paid) => {
  const gems = { asset: 'gems', quantity: 3 };
  const goods = boostedGoods([{ asset: 'coins', quantity }, gems], { ...UNBOOSTED, coins });
  expect(goods).toEqual([{ asset: 'coins', quantity: paid }, gems]);
});

it('takes every multiplier of two decimals from 1 to 100, and no other', () => {
  const takes = (xp) => boostSchema.safeParse({ key: 'b', name: 'B', xp }).success;
  expect(Array.from({ length: 9901 }, (_, step) => (100 + step) / 100).every(takes)).toBe(true);
  expect([0, 0.99, 1.005, 100.01, Infinity].filter(takes)).toEqual([]);
});

it('raises the chances of a table up to certainty, and leaves a list as it is', () => {
  const tripled = (drops) => boostedDrops(dropsSchema.parse(drops), { ...UNBOOSTED, drops: 3 });
  const { items } = tripled({ items: { a: { chance: 0.25 }, b: { chance: 0.5 } } });
  expect(items).toEqual({ a: { chance: 0.75, min: 1, max: 1 }, b: { chance: 1, min: 1, max: 1 } });
  expect(tripled({ a: 1 })).toEqual({ a: 1 });
});

it('makes one stretch of a weekend, also when the clocks change in it', () => {
  const weekend = boost({ weekdays: ['sunday', 'saturday'] });
  const span = { start: Date.parse('2025-10-24T22:00Z'), end: Date.parse('2025-10-26T23:00Z') };
  for (const from of [Date.parse('2025-10-20T00:00Z'), span.start, span.end - 1])
    expect(spanFrom(weekend, MADRID, from)).toEqual(span);
  expect(spanFrom(weekend, MADRID, span.end).start).toBe(Date.parse('2025-10-31T23:00Z'));
});

it.each([
  [MADRID, { startAt: '2025-09-06', endAt: '2025-09-09' }],
  ['America/Santiago', { weekdays: ['sunday', 'monday'] }],
  ['Pacific/Kiritimati', { weekdays: ['friday'], startAt: '2025-09-05T10:00', endAt: '2025-09-12T10:00' }],
])('is on in %s exactly within its stretches', (zone, more) => {
  const each = boost(more);
  const hours = Array.from({ length: 12 * 24 }, (_, hour) => Date.parse('2025-09-03T00:00Z') + hour * 3_600_000);
  const on = hours.filter((at) => boostsOn([each], zone, at).length > 0);
  expect(hours.filter((at) => spanFrom(each, zone, at)?.start <= at)).toEqual(on);
  expect(on.length).toBe({ [MADRID]: 96, 'America/Santiago': 68, 'Pacific/Kiritimati': 24 }[zone]);
});

it('needs the zone only for local dates and weekdays', () => {
  const all = [{}, { endAt: '2025-01-01T00:00Z' }, { endAt: '2025-01-01T00:00:00-03:00' }, { endAt: '2025-01-01' }];
  expect([...all, { weekdays: ['monday'] }].map((more) => dependsOnZone(boost(more)))).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});
