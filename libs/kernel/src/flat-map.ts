/** For code that every command runs: V8 does not optimise `Array.prototype.flatMap`, which is several times slower. */
export function flatMap<T, U>(items: readonly T[], partsOf: (item: T) => readonly U[]): U[] {
  const parts: U[] = [];
  for (const item of items) for (const part of partsOf(item)) parts.push(part);
  return parts;
}
