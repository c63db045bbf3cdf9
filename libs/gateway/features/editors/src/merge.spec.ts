import { merge } from './merge';

it('keeps both sides of fields that only one changed, removals included', () => {
  const original = { name: 'a', icon: 'x', metadata: { tier: 1 } };
  const { tree, changes } = merge(
    original,
    { name: 'b', icon: 'x' },
    { name: 'a', metadata: { tier: 1, speed: 2 } },
    'mine',
  );
  expect(tree).toEqual({ name: 'b', metadata: { speed: 2 } });
  expect(changes.map(({ path, clash }) => [path, clash])).toEqual([
    ['icon', false],
    ['metadata.speed', false],
  ]);
});

it.each([
  ['mine', { miel: 1 }],
  ['theirs', { items: { cera: {} } }],
])('never mixes two drop formats, preferring %s', (prefer, drops) => {
  const merged = merge({}, { drops: { miel: 1 } }, { drops: { items: { cera: {} } } }, prefer);
  expect(merged).toMatchObject({ changes: [{ path: 'drops', clash: true }] });
  expect(merged.tree).toEqual({ drops });
});

it('joins levels by their number, and keeps weights with their mobs', () => {
  const one = { level: 1, mobs: ['a'], weights: [1] };
  const { tree } = merge(
    { levels: [one, { level: 2 }] },
    { levels: [{ ...one, mobs: ['b'] }, { level: 2 }, { level: 10 }] },
    { levels: [{ level: 1, mobs: ['a', 'c'], weights: [1, 2], bossKey: 'z' }, { level: 3 }] },
    'mine',
  );
  expect(tree).toEqual({
    levels: [{ level: 1, mobs: ['b'], weights: [1], bossKey: 'z' }, { level: 3 }, { level: 10 }],
  });
});

it('calls it a clash when one removes a level that the other changed', () => {
  const { changes } = merge({ levels: [{ level: 1 }] }, {}, { levels: [{ level: 1, bossKey: 'z' }] }, 'mine');
  expect(changes).toMatchObject([{ path: 'levels.1', clash: true }]);
});
