import { CLOSED, type Fields, REQUIRED } from './fields';

/** Everything that others may rely on, by a name such as `route GET /v1/audit`. */
export type Surface = Record<string, Fields>;

interface Form {
  readonly type: string;
  readonly isLiteral: boolean;
  readonly min: number;
  readonly max: number;
  readonly pattern: string;
}

const FORM = /^(\w+)(?: (\S*?)\.\.(\S*)(?: (.*))?)?$/s;

/** What worked against `before` and would not against `now`. An addition is no loss. */
export function lossesBetween(before: Surface, now: Surface): string[] {
  return Object.entries(before).flatMap(([name, fields]) => {
    const current = now[name];
    return current ? lossesIn(fields, current).map((loss) => `${name}: ${loss}`) : [`${name} was removed`];
  });
}

function lossesIn(before: Fields, now: Fields): string[] {
  const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('.')));
  const changed = Object.entries(before).flatMap(([path, forms]) => {
    const current = now[path];
    if (current) return narrowings(path.startsWith('takes'), forms, current).map((loss) => `${path} ${loss}`);
    const parent = parentOf(path);
    const toldAbove = parent in before && (now[parent]?.includes('any') ?? true);
    return toldAbove ? [] : [`${path} was removed`];
  });
  const demanded = Object.entries(now).filter(
    ([path, forms]) =>
      path.startsWith('takes') &&
      forms.includes(REQUIRED) &&
      !(path in before) &&
      before[parentOf(path)]?.some(isObject),
  );
  return [...changed, ...demanded.map(([path]) => `${path} is new and required`)];
}

function isObject(form: string): boolean {
  return form === 'object' || form === 'any';
}

function narrowings(taken: boolean, before: readonly string[], now: readonly string[]): string[] {
  const isForm = (text: string): boolean => text !== REQUIRED && text !== CLOSED;
  const [old, current] = [before.filter(isForm), now.filter(isForm)];
  const gained = (mark: string): boolean => now.includes(mark) && !before.includes(mark);
  const lost = old.filter((form) => !current.some((other) => covers(other, form)));
  if (taken) {
    return [
      ...lost.map((form) => `no longer takes ${form}`),
      ...(gained(REQUIRED) ? ['is now required'] : []),
      ...(gained(CLOSED) ? ['now refuses unknown fields'] : []),
    ];
  }
  // A reader copes with one more value of an enum, but not with a value of another type.
  const foreign = current.filter((form) => !old.some((other) => holds(read(other).type, read(form).type)));
  return [
    ...lost.filter((form) => read(form).isLiteral).map((form) => `is never ${form.slice(1)} any more`),
    ...foreign.map((form) => `may now be ${form}`),
    ...(before.includes(REQUIRED) && !now.includes(REQUIRED) ? ['may now be missing'] : []),
  ];
}

function holds(wide: string, narrow: string): boolean {
  return wide === narrow || wide === 'any' || (wide === 'number' && narrow === 'integer');
}

/** Two patterns cannot be compared, so any other than the same counts as narrower. */
function covers(wide: string, narrow: string): boolean {
  const [a, b] = [read(wide), read(narrow)];
  if (a.isLiteral) return wide === narrow;
  const fits = a.pattern === '' || (b.isLiteral ? new RegExp(a.pattern).test(b.pattern) : a.pattern === b.pattern);
  return holds(a.type, b.type) && a.min <= b.min && a.max >= b.max && fits;
}

/** A literal's bounds are its own size, and its text stands in for a pattern. */
function read(form: string): Form {
  if (form.startsWith('=')) {
    const value: unknown = JSON.parse(form.slice(1));
    const type = value === null ? 'null' : Number.isInteger(value) ? 'integer' : typeof value;
    const size = typeof value === 'string' ? value.length : Number(value);
    return { type, isLiteral: true, min: size, max: size, pattern: String(value) };
  }
  const [, type = form, min, max, pattern = ''] = FORM.exec(form) ?? [];
  return { type, isLiteral: false, min: min ? Number(min) : -Infinity, max: max ? Number(max) : Infinity, pattern };
}
