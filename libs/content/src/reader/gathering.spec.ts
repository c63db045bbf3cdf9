import { readEntry } from './read';

const read = (level, known?) => readEntry('area', { key: 'era', name: 'Era', levels: [level] }, { known });

it.each([
  [{ trigo: '2' }, { trigo: 2 }],
  [[{ itemKey: 'trigo' }], [{ itemKey: 'trigo', qty: 1, weight: 1 }]],
  [
    { items: { trigo: { chance: '50%' } } },
    { coins: null, gems: null, items: { trigo: { chance: 0.5, min: 1, max: 1 } } },
  ],
])('reads the drops %j of a level that has only gathering', (written, drops) => {
  const { value, warnings } = read({ gather: { tool: 'hoz', drops: written } });
  expect([value.levels[0].gather, warnings]).toEqual([{ tool: 'hoz', minTier: 0, drops, rolls: 1, cooldown: 60 }, []]);
});

it('leaves out the fields of a level that are unset or null', () => {
  const { value } = read({ mobs: ['topo'], gather: null, bossCooldown: '', firstWin: null });
  expect(Object.keys(value.levels[0])).toEqual(['level', 'mobs', 'weights', 'bossKey', 'requirements', 'coins']);
});

it('names what gathering lacks or has too much of', () =>
  expect(read({ gather: { rolls: 101 } }).errors).toMatchObject([
    { code: 'missing_field', path: 'levels[0].gather.drops' },
    { code: 'out_of_range', path: 'levels[0].gather.rolls' },
  ]));

it('warns of items that are gathered or won, and not defined', () => {
  const { warnings } = read(
    { gather: { drops: { trigo: 1, paja: 1 } }, firstWin: { items: { copa: 1 } } },
    { items: ['trigo'] },
  );
  expect(warnings.filter(({ code }) => code === 'unknown_reference').map(({ path }) => path)).toEqual([
    'levels[0].gather.drops.paja',
    'levels[0].firstWin.items.copa',
  ]);
});
