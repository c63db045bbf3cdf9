import { CELLS, cellsOf, DIRECTIONS, distance, neighbour, neighboursOf, parseCell, reach, setOf } from './hex';

it('gives C4 its six neighbours, with up and down swapped for the second player', () => {
  expect(DIRECTIONS.map((way) => neighbour('C4', way))).toEqual(['C3', 'C5', 'B3', 'D3', 'B4', 'D4']);
  expect(DIRECTIONS.map((way) => neighbour('C4', way, true))).toEqual(['C5', 'C3', 'B4', 'D4', 'B3', 'D3']);
});

it('measures distance as the fewest steps between neighbours', () => {
  const next = (cell) => DIRECTIONS.flatMap((way) => neighbour(cell, way) ?? []);
  for (const from of CELLS) {
    const steps = new Map([[from, 0]]);
    for (const [cell, count] of steps) for (const near of next(cell)) if (!steps.has(near)) steps.set(near, count + 1);
    expect(CELLS.map((to) => distance(from, to))).toEqual(CELLS.map((to) => steps.get(to)));
    expect(cellsOf(neighboursOf(from))).toEqual(next(from).sort());
  }
});

it('walks around taken cells and never through them', () => {
  expect(cellsOf(reach('C7', 2, setOf(['C6', 'D6'])))).toEqual(['A5', 'B5', 'B6']);
});

it('reads cells as they are typed', () => {
  expect(['c4', ' E 5 ', 'ｂ６', 'A6', 'C', ''].map(parseCell)).toEqual([
    'C4',
    'E5',
    'B6',
    undefined,
    undefined,
    undefined,
  ]);
});
