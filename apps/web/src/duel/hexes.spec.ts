import { beside, CELLS, spotOf } from './hexes';

it("puts each player's own leader at the bottom", () => {
  expect(spotOf('C7', false)).toEqual({ column: 2, level: 12 });
  expect(spotOf('C1', true)).toEqual({ column: 2, level: 12 });
  expect(beside('C4', 'ArrowUp', true)).toBe('C5');
});

it.each([false, true])('reaches all 29 cells with the arrow keys (mirrored: %s)', (mirrored) => {
  const reached = new Set(['C4']);
  for (const cell of reached)
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'])
      reached.add(beside(cell, key, mirrored) ?? cell);
  expect([...reached].sort()).toEqual(CELLS);
  expect(CELLS).toHaveLength(29);
});

it('comes back left to where it went right from', () => {
  expect(beside(beside('C4', 'ArrowRight', false)!, 'ArrowLeft', false)).toBe('C4');
});
