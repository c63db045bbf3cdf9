import { checkFile } from './check';
import { item, worldOf } from './worlds.fixture';

const NOW = Date.parse('2030-06-15T12:00:00Z');
const loopsIn = (world, language?) =>
  checkFile({ world: worldOf(world), shape: 'world' }, { language, now: NOW }).filter(
    ({ code }) => code === 'money_loop',
  );
const offer = (itemKey, price, more = {}) => ({
  itemKey,
  price: typeof price === 'number' ? { coins: price } : price,
  ...more,
});
const forge = (price, more = {}, smelting = {}) => ({
  items: [item('mena', 0, { smelts_into: 'barra', ...smelting }), item('barra', 30), item('carbon')],
  offers: [offer('mena', price, more), offer('carbon', 2)],
});

it('names the steps and the profit, in each language', () => {
  const message =
    'Offer "mena": buy 1 mena → smelt 1 mena → sell 1 barra makes 5 coins a round on average, without end.';
  expect(loopsIn(forge(10))).toEqual([{ code: 'money_loop', path: 'offers[0].price', message }]);
  expect(loopsIn(forge(10), 'es')[0]!.message).toContain(
    'comprar 1 mena → fundir 1 mena → vender 1 barra deja de media 5 monedas',
  );
});

// Each world is a loop with the first figure, and at best breaks even with the second.
it.each<[string, (figure) => object, unknown, unknown, string]>([
  ['buying and selling', (coins) => ({ items: [item('sal', 21)], offers: [offer('sal', coins)] }), 9, 10, '1 coins'],
  ['a discount', (discount) => forge(20, { metadata: { discount } }), 30, 29, '1 coins'],
  ['fuel', (fuel_cost) => forge(11, {}, { fuel_cost }), 1, 2, '2 coins'],
  ['sellPercent', (sellPercent) => ({ ...forge(15), settings: { sellPercent } }), 54, 53, '1 coins'],
  ['a switch', (smeltable) => forge(10, {}, { smeltable }), true, false, '5 coins'],
  ['a disabled offer', (enabled) => forge(10, { enabled }), true, false, '5 coins'],
  ['an offer that ends', (endAt) => forge(10, { endAt }), '2030-06-15', '2030-06-14', '5 coins'],
  ['stock', (stock) => forge(10, { stock }), 2000, 1999, 'up to 10,000 coins'],
  ['a limit', (perUserLimit) => forge(10, { perUserLimit }), 5000, 3, 'up to 25,000 coins'],
  [
    'a success rate',
    (success_rate) => ({
      items: [item('lana'), item('manta', 100, { recipe: { lana: 3 }, success_rate })],
      offers: [offer('lana', 10)],
    }),
    0.7,
    0.6,
    'buy 3 lana → craft 1 manta → sell 0.7 manta makes 5 coins',
  ],
  [
    'a bundle whose parts make one thing',
    (coins) => ({
      items: [item('palo'), item('hoja'), item('hoz', 100, { recipe: { palo: 1, hoja: 1 } })],
      offers: [offer('palo', coins, { metadata: { bundle: ['hoja'] } })],
    }),
    49,
    50,
    'buy 1 palo → craft 1 hoz → sell 1 hoz makes 1 coins',
  ],
  [
    'a chest',
    (chance) => ({
      items: [
        item('perla', 200),
        item('ostra', 0, { loot: { coins: { min: 0, max: 10 }, items: { perla: { chance } } } }),
      ],
      offers: [offer('ostra', 15)],
    }),
    0.11,
    0.1,
    'open 1 ostra → sell 0.11 perla makes 1 coins',
  ],
  [
    'a mutation that keeps the item',
    (keep_on_fail) => ({
      items: [item('vara'), item('cetro', 120)],
      offers: [offer('vara', 40)],
      mutations: [{ from_item: 'vara', to_item: 'cetro', requirements: { coins: 5 }, success_rate: 0.5, keep_on_fail }],
    }),
    true,
    false,
    'buy 1 vara → mutate 2 vara>cetro → sell 1 cetro makes 10 coins',
  ],
  [
    'a price in items',
    (count) => ({
      items: [item('ficha'), item('copa', 100)],
      offers: [offer('ficha', 10), offer('copa', { items: { ficha: count } })],
    }),
    4,
    5,
    'buy 4 ficha → buy 1 copa → sell 1 copa makes 10 coins',
  ],
  [
    'coins through gems and back',
    (coins) => ({
      items: [item('jade', 0, {}, { value: { gems: 2 } }), item('copa', 100)],
      offers: [offer('jade', coins), offer('copa', { gems: 2 })],
    }),
    24,
    25,
    'makes 2 coins',
  ],
  [
    'gems alone',
    (gems) => ({ items: [item('jade', 0, {}, { value: { gems: 6 } })], offers: [offer('jade', { gems })] }),
    2,
    3,
    '1 gems',
  ],
  [
    'an item that multiplies',
    (qty) => ({ items: [item('grano', 10), item('saco', 0, { recipe: { grano: 3 }, loot: { grano: qty } })] }),
    4,
    3,
    'craft 1 saco → open 1 saco → sell 1 grano makes 5 coins',
  ],
  [
    'a key item, which cannot be sold',
    (type) => ({ items: [item('sello', 100, {}, { type })], offers: [offer('sello', 10)] }),
    'material',
    'key_item',
    '40 coins',
  ],
])('minds %s', (_, worldWith, faulty, sound, words) => {
  expect(loopsIn(worldWith(faulty))).toMatchObject([{ message: expect.stringContaining(words) }]);
  expect(loopsIn(worldWith(sound))).toEqual([]);
});

it('tells of each loop, and a bargain hides none', () => {
  const { items, offers } = forge(10);
  const found = loopsIn({
    items: [...items, item('sal', 100)],
    offers: [offer('mena', 1, { id: 'regalo', perUserLimit: 1 }), ...offers, offer('sal', 20)],
  });
  expect(found.map(({ path }) => path).sort()).toEqual(['offers[1].price', 'offers[3].price']);
});

it('follows a chain of 300 steps', () => {
  const chain = (coins) => ({
    items: Array.from({ length: 300 }, (_, n) =>
      item(`p${n}`, n === 299 ? coins : 0, n ? { recipe: { [`p${n - 1}`]: 1 } } : {}),
    ),
    offers: [offer('p0', 10)],
  });
  expect(loopsIn(chain(22))).toMatchObject([{ message: expect.stringContaining('… → sell 1 p299 makes 1 coins') }]);
  expect(loopsIn(chain(20))).toEqual([]);
});
