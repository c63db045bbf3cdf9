/** `flatMap` for code that every command runs: V8 does not optimise its own, which is several times slower. */
export function gather<T, U>(items: readonly T[], partsOf: (item: T) => readonly U[]): U[] {
  const parts: U[] = [];
  for (const item of items) for (const part of partsOf(item)) parts.push(part);
  return parts;
}
