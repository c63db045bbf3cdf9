import type { Difference } from '@fragua/kernel';

const VALUE_LENGTH = 60;
const PATH_LENGTH = 60;

export function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text;
}

/** One change as a line. Left without a length, the values are whole. */
export function differenceLine({ path, before, after }: Difference, length: number = Infinity): string {
  const shown = (value: unknown): string => (value === undefined ? '—' : cut(JSON.stringify(value), length));
  return `${path}: ${shown(before)} → ${shown(after)}`;
}

/** As many lines as fit in a number of characters, and how many more there are. */
export function within(all: readonly string[], room: number): string[] {
  let used = 0;
  const shown = all.filter((line) => (used += line.length + 1) <= room);
  return shown.length < all.length ? [...shown, `… (+${all.length - shown.length})`] : shown;
}

export function shortDifference(change: Difference): string {
  return differenceLine({ ...change, path: cut(change.path, PATH_LENGTH) }, VALUE_LENGTH);
}
