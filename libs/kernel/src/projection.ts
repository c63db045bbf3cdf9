/**
 * A list that is written together with the events and can be rebuilt from them. Projections answer queries; a decision
 * rests on streams alone.
 */
export interface Projection<T> {
  readonly name: string;
  put(row: Listed<T> & { readonly group?: string }): ProjectionRow;
  remove(key: string): ProjectionRow;
}

export interface Listed<T> {
  /** Unique within the projection and guild. */
  readonly key: string;
  /** Rows are listed by falling rank, then by falling key. */
  readonly rank: number;
  readonly data: T;
}

export interface ProjectionRow extends Listed<unknown> {
  readonly view: string;
  /** Rows are listed one group at a time: a player's history, or the top of one board. */
  readonly group: string;
  readonly removed: boolean;
}

export interface Listing {
  readonly group?: string;
  /** In place of a group: the rows whose key starts with this, by falling key alone. */
  readonly prefix?: string;
  readonly limit: number;
  /** Continues behind this row. */
  readonly after?: { readonly rank: number; readonly key: string };
  readonly offset?: number;
}

export function projection<T>(name: string): Projection<T> {
  return {
    name,
    put: ({ key, rank, data, group = '' }) => ({ view: name, group, key, rank, data, removed: false }),
    remove: (key) => ({ view: name, group: '', key, rank: 0, data: null, removed: true }),
  };
}
