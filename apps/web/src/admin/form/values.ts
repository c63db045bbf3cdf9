import type { Definition } from '../sections';

export type Path = readonly (string | number)[];

export function isDefinition(value: unknown): value is Definition {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function objectOf(value: unknown): Definition {
  return isDefinition(value) ? value : {};
}

export function valueAt(within: unknown, path: Path): unknown {
  return path.reduce(
    (part, name) =>
      typeof part === 'object' && part !== null && Object.hasOwn(part, name) ? Reflect.get(part, name) : undefined,
    within,
  );
}

export function isEmpty(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return (value ?? '') === '';
  return Object.values(value).every((part) => part === null);
}

export function without(object: Definition, name: string | number): Definition {
  return Object.fromEntries(Object.entries(object).filter(([own]) => own !== name));
}

/** A copy with that value at the path. `undefined` removes it, and each object that this empties below the first `kept`. */
export function withValue(within: unknown, [name, ...rest]: Path, value: unknown, kept: number = Infinity): unknown {
  if (name === undefined) return value;
  const part = withValue(valueAt(within, [name]), rest, value, kept - 1);
  if (typeof name === 'number') return listOf(within).map((row, place) => (place === name ? part : row));
  const isGone = part === undefined || (value === undefined && kept <= 0 && isEmpty(part));
  return isGone ? without(objectOf(within), name) : { ...objectOf(within), [name]: part };
}

export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const names = new Set([...Object.keys(a), ...Object.keys(b)]);
  return (
    Array.isArray(a) === Array.isArray(b) && [...names].every((name) => isSame(valueAt(a, [name]), valueAt(b, [name])))
  );
}

/** What `mine` changed in `base`, laid over `theirs`. A list counts as one value. */
export function merged(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(base, mine)) return theirs;
  if (!isDefinition(base) || !isDefinition(mine) || !isDefinition(theirs)) return mine;
  const parts = Object.keys({ ...theirs, ...mine }).map(
    (name) => [name, merged(valueAt(base, [name]), valueAt(mine, [name]), valueAt(theirs, [name]))] as const,
  );
  return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
}

/** As the server writes the path of a finding. */
export function pathText(path: Path): string {
  return path.reduce<string>((text, part) => {
    if (typeof part === 'number') return `${text}[${part}]`;
    if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(part)) return `${text}[${JSON.stringify(part)}]`;
    return text ? `${text}.${part}` : part;
  }, '');
}
