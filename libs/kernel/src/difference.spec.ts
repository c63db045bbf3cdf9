import { differences } from './difference';

describe('differences', () => {
  it('names each field that was changed, added or removed', () => {
    const before = { name: 'Axe', price: { coins: 5, items: { 'iron.bar': 1 } }, tags: ['a'] };
    const after = { tags: ['a'], price: { coins: 6, items: { constructor: 2 } }, name: 'Axe' };
    expect(differences(before, after)).toEqual([
      { path: 'price.coins', before: 5, after: 6 },
      { path: 'price.items["iron.bar"]', before: 1 },
      { path: 'price.items.constructor', after: 2 },
    ]);
  });

  it.each([
    [[1, 2, 3], [1, 9, 2, 3], [{ path: '[1]', after: 9 }]],
    [[1, 2, 3], [2, 3], [{ path: '[0]', before: 1 }]],
    [[1], [1, 1], [{ path: '[0]', after: 1 }]],
    [[{ hp: 1 }, 2], [{ hp: 3 }, 2], [{ path: '[0].hp', before: 1, after: 3 }]],
    [[1], { 0: 1 }, [{ path: '', before: [1], after: { 0: 1 } }]],
  ])('of %j and %j', (before, after, expected) => expect(differences(before, after)).toEqual(expected));
});
