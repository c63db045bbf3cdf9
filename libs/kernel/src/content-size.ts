/** Of the entries of one kind that a guild has in play. */
export const MAX_CONTENT_SIZE = 16_000_000;
/** With the retired ones, which stay in memory too: they lie in bags, and can be looked up. */
export const MAX_KEPT_SIZE = 2 * MAX_CONTENT_SIZE;

const VALUE = 8;
const CONTAINER = 64;

/** Roughly the bytes that a JSON value takes in memory. Its length as text would not do: `{}` takes twenty times that. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return VALUE + value.length;
  if (typeof value !== 'object' || value === null) return VALUE;
  let size = CONTAINER;
  if (Array.isArray(value)) for (const part of value) size += sizeOf(part);
  else for (const [name, part] of Object.entries(value)) if (part !== undefined) size += name.length + sizeOf(part);
  return size;
}
