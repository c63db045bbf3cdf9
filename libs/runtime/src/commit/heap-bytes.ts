const SLOT = 8;
const HEADER = 16;
/** What V8 gives an empty object. */
const OBJECT = 56;

/** About how much heap plain data takes, maps and sets included. What is reached twice counts twice. */
export function heapBytes(data: unknown): number {
  let bytes = 0;
  const pending = [data];
  while (pending.length > 0) {
    const value = pending.pop();
    bytes += SLOT;
    if (typeof value === 'string') bytes += HEADER + 2 * value.length;
    if (typeof value !== 'object' || value === null) continue;
    bytes += OBJECT;
    if (value instanceof Map) for (const [key, member] of value) pending.push(key, member);
    else if (Array.isArray(value) || value instanceof Set) for (const member of value) pending.push(member);
    else for (const name in value) pending.push((value as Record<string, unknown>)[name]);
  }
  return bytes;
}
