import { z } from 'zod';

// prettier-ignore
export const CELLS = [
  'A1', 'A2', 'A3', 'A4', 'A5',
  'B1', 'B2', 'B3', 'B4', 'B5', 'B6',
  'C1', 'C2', 'C3', 'C4', 'C5', 'C6', 'C7',
  'D1', 'D2', 'D3', 'D4', 'D5', 'D6',
  'E1', 'E2', 'E3', 'E4', 'E5',
] as const;
export const cellSchema = z.enum(CELLS);
export type Cell = z.infer<typeof cellSchema>;

/** Where the first and the second player's leaders start. */
export const HOMES = { first: 'C7', second: 'C1' } as const;

export const DIRECTIONS = ['up', 'down', 'top_left', 'top_right', 'bottom_left', 'bottom_right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Some of the 29 cells, one bit each, which keeps listing moves free of allocations. */
export type CellSet = number;

/** `level` counts half cells from the top, so that neighbouring columns interleave: C1 is 0, B1 is 1, A1 and C2 are 2. */
export interface Place {
  readonly column: number;
  readonly level: number;
}

const STEPS: Readonly<Record<Direction, Place>> = {
  up: { column: 0, level: -2 },
  down: { column: 0, level: 2 },
  top_left: { column: -1, level: -1 },
  top_right: { column: 1, level: -1 },
  bottom_left: { column: -1, level: 1 },
  bottom_right: { column: 1, level: 1 },
};

const COLUMN_STARTS = [0, 5, 11, 18, 24];
const LETTER_A = 65;
const DIGIT_1 = 49;

// Computed from the two characters, as looking a name up in an object costs several times more.
function indexOf(cell: Cell): number {
  return (COLUMN_STARTS[cell.charCodeAt(0) - LETTER_A] ?? 0) + cell.charCodeAt(1) - DIGIT_1;
}

export function placeOf(cell: Cell): Place {
  const column = cell.charCodeAt(0) - LETTER_A;
  return { column, level: 2 * (cell.charCodeAt(1) - DIGIT_1) + Math.abs(column - 2) };
}

export function bitOf(cell: Cell): CellSet {
  return 1 << indexOf(cell);
}

const DISTANCES = CELLS.map(placeOf).flatMap((from, _index, places) =>
  places.map((to) => {
    const columns = Math.abs(from.column - to.column);
    return columns + Math.max(0, (Math.abs(from.level - to.level) - columns) >> 1);
  }),
);

export function distance(from: Cell, to: Cell): number {
  return DISTANCES[indexOf(from) * CELLS.length + indexOf(to)] ?? 0;
}

const NEIGHBOURS = CELLS.map((cell) => setOf(CELLS.filter((other) => distance(cell, other) === 1)));

export function neighboursOf(cell: Cell): CellSet {
  return NEIGHBOURS[indexOf(cell)] ?? 0;
}

/** `mirrored` is the second player's view, in which up and down swap and left stays left. */
export function neighbour(cell: Cell, direction: Direction, mirrored = false): Cell | undefined {
  const column = placeOf(cell).column + STEPS[direction].column;
  const level = placeOf(cell).level + STEPS[direction].level * (mirrored ? -1 : 1);
  return cellAt(column, (level - Math.abs(column - 2)) / 2);
}

const COLUMNS = [0, 1, 2, 3, 4].map((column) => CELLS.filter((cell) => placeOf(cell).column === column));

/** Column and row count from 0. */
export function cellAt(column: number, row: number): Cell | undefined {
  return COLUMNS[column]?.[row];
}

/** Reads a cell as a player types it: `c4`, ` C 4 `, `c-4`. */
export function parseCell(text: string): Cell | undefined {
  const typed = text.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return CELLS.find((cell) => cell === typed);
}

/** The given cells, and all that at most `steps` steps through free cells lead to from them. */
export function spread(from: CellSet, steps: number, taken: CellSet = 0): CellSet {
  let reached = from;
  let frontier = from;
  for (let step = 0; step < steps && frontier !== 0; step++) {
    let next = 0;
    for (let left = frontier; left !== 0; left &= left - 1) next |= NEIGHBOURS[lowestIndex(left)] ?? 0;
    frontier = next & ~taken & ~reached;
    reached |= frontier;
  }
  return reached;
}

/** Where a unit can move to. */
export function reach(from: Cell, steps: number, taken: CellSet): CellSet {
  return spread(bitOf(from), steps, taken) & ~bitOf(from);
}

export function setOf(cells: readonly Cell[]): CellSet {
  return cells.reduce((set, cell) => set | bitOf(cell), 0);
}

export function cellsOf(set: CellSet): Cell[] {
  const cells: Cell[] = [];
  for (let left = set; left !== 0; left &= left - 1) {
    const cell = CELLS[lowestIndex(left)];
    if (cell) cells.push(cell);
  }
  return cells;
}

function lowestIndex(set: CellSet): number {
  return 31 - Math.clz32(set & -set);
}
