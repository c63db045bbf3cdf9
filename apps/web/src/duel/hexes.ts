import type { Cell } from '../api/duel';

const COLUMNS = 'ABCDE';
const LAST_LEVEL = 12;

export const CELLS: readonly Cell[] = [...COLUMNS].flatMap((letter, column) =>
  Array.from({ length: 7 - Math.abs(column - 2) }, (_, row) => `${letter}${row + 1}` as Cell),
);

/** `level` counts half cells from the top of the screen. */
export interface Spot {
  readonly column: number;
  readonly level: number;
}

/** The second player's board is mirrored, so that each has their own leader at the bottom and left stays left. */
export function spotOf(cell: Cell, mirrored: boolean): Spot {
  const column = COLUMNS.indexOf(cell.charAt(0));
  const level = 2 * (Number(cell.charAt(1)) - 1) + Math.abs(column - 2);
  return { column, level: mirrored ? LAST_LEVEL - level : level };
}

/** The cell to which an arrow key leads. Going sideways zigzags about one line, and so never drifts. */
export function beside(cell: Cell, key: string, mirrored: boolean): Cell | undefined {
  const { column, level } = spotOf(cell, mirrored);
  const at = (columns: number, levels: number): Cell | undefined =>
    CELLS.find((other) => {
      const spot = spotOf(other, mirrored);
      return spot.column === column + columns && spot.level === level + levels;
    });
  if (key === 'ArrowUp' || key === 'ArrowDown') return at(0, key === 'ArrowUp' ? -2 : 2);
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return undefined;
  const [side, zig] = [key === 'ArrowLeft' ? -1 : 1, column % 2 === 0 ? 1 : -1];
  return at(side, zig) ?? at(side, -zig);
}
