import type { Menu } from '@fragua/contracts';

export const MAX_OPTIONS = 25;

export type MenuOption = Menu['options'][number];

export function shortened(text: string, max: number): string {
  return text.length > max ? `${text.slice(0, max - 1).toWellFormed()}…` : text;
}

/** As many of the lines as fit in `max` characters, and how many did not. */
export function firstLines(all: readonly string[], max: number): { shown: string[]; left: number } {
  let length = 0;
  const shown = all.filter((line) => (length += line.length + 1) <= max);
  return { shown, left: all.length - shown.length };
}

/** A row for each menu that the options take; none for no options. The board's 29 cells take two. */
export function menuRows(label: string, options: readonly MenuOption[]): Menu[][] {
  const count = Math.ceil(options.length / MAX_OPTIONS);
  return Array.from({ length: count }, (_, row) => [
    {
      kind: 'menu',
      label: count > 1 ? `${label} (${row + 1}/${count})` : label,
      options: options.slice(row * MAX_OPTIONS, (row + 1) * MAX_OPTIONS),
    },
  ]);
}
