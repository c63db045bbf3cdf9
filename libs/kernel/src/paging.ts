import { z } from 'zod';
import type { Listed, Projection } from './projection';
import type { Work } from './work';

/** A reply must fit in one message on the bus, with room to spare. */
export const PAGE_CHARACTERS = 200_000;
const REPLY_BYTES = 1_040_000;

/** Spread into a query's input. A cursor is the `next` of an earlier page, or a number of rows to skip. */
export const pagingFields = {
  cursor: z
    .string()
    .regex(/^\d{1,9}$|^-?\d+(\.\d+)?(e[+-]\d{1,2})?:[\w./-]{1,200}$/, 'must be the "next" of an earlier page')
    .max(256)
    .optional(),
  limit: z.int().min(1).max(500).default(50),
};

export interface Paging {
  readonly cursor?: string;
  readonly limit: number;
}

export interface Page<T> {
  rows: T[];
  next: string | null;
}

type PageFields<T extends z.ZodType> = { rows: z.ZodArray<T>; next: z.ZodNullable<z.ZodString> };

/** Spread into a query's reply. */
export function pageFields<T extends z.ZodType>(row: T): PageFields<T> {
  return { rows: z.array(row), next: z.string().nullable() };
}

/** One page of a list that is held in memory. It may hold fewer rows than asked for, when they are large. */
export function pageOf<T>(all: readonly T[], paging: Paging): Page<T> & { total: number } {
  return mappedPageOf(all, paging, (row) => row);
}

/** As `pageOf`, for rows that cost something to make: only those of the page are. */
export function mappedPageOf<T, R>(
  all: readonly T[],
  { cursor, limit }: Paging,
  rowOf: (value: T) => R,
): Page<R> & { total: number } {
  const start = Number(cursor ?? 0) || 0;
  const [rows = []] = inParts(all.slice(start, start + limit).map(rowOf));
  return { rows, next: start + rows.length < all.length ? String(start + rows.length) : null, total: all.length };
}

/** Splits rows into runs that each fit in one message. */
export function inParts<T>(rows: readonly T[]): T[][] {
  const parts: T[][] = [];
  let size = Infinity;
  for (const row of rows) {
    const length = JSON.stringify(row).length;
    size += length;
    if (size > PAGE_CHARACTERS) {
      parts.push([]);
      size = length;
    }
    parts.at(-1)?.push(row);
  }
  return parts;
}

/** The first rows that fit in a message beside all else that it holds, when `lists` such lists share the room. */
export function fitting<T>(rows: readonly T[], beside: unknown, lists: number): T[] {
  let room = (REPLY_BYTES - bytesOf(beside)) / lists;
  return rows.filter((row) => (room -= bytesOf(row) + 1) >= 0);
}

function bytesOf(value: unknown): number {
  return new TextEncoder().encode(JSON.stringify(value)).length;
}

/** One page of a projection's group or prefix. Following `next` costs the same on every page, and skips no row when new ones arrive. */
export async function pageOfProjection<T>(
  work: Work,
  projection: Projection<T>,
  which: string | { readonly prefix: string },
  { cursor = '0', limit }: Paging,
): Promise<Page<Listed<T>>> {
  const [place = '0', key] = cursor.split(':');
  const from = key === undefined ? { offset: Number(place) } : { after: { rank: Number(place), key } };
  const found = await work.list(projection, {
    ...(typeof which === 'string' ? { group: which } : which),
    limit: limit + 1,
    ...from,
  });
  const rows = found.slice(0, limit);
  const last = rows.at(-1);
  return { rows, next: last && found.length > limit ? `${last.rank}:${last.key}` : null };
}
