// A column of rows as one argument of a statement, and null for no rows.

const NEEDS_ESCAPE = /["\\]/;

/** An array literal. The driver would make the same one, but runs two replacements on every element. */
export function texts<T>(rows: readonly T[], pick: (row: T) => string): string | null {
  if (rows.length === 0) return null;
  const values = rows.map(pick);
  const escaped = NEEDS_ESCAPE.test(values.join('')) ? values.map((text) => text.replace(/["\\]/g, '\\$&')) : values;
  return `{"${escaped.join('","')}"}`;
}

export function numbers<T>(rows: readonly T[], pick: (row: T) => number): string | null {
  return rows.length === 0 ? null : `{${rows.map(pick).join()}}`;
}

/** Neither JSON nor base 64 holds a line break, so a payload needs no escaping, and Postgres parses it only once. */
export function lines<T>(rows: readonly T[], pick: (row: T) => string): string | null {
  return rows.length === 0 ? null : rows.map(pick).join('\n');
}
