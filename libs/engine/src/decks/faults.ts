import type { Language } from '@fragua/kernel';

/** One thing that is wrong with a deck, said in each language. `field` is the last part of its path. */
export interface Fault {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly field: readonly PropertyKey[];
  readonly text: Readonly<Record<Language, string>>;
}

type Field = string | readonly PropertyKey[];

export function error(code: string, field: Field, en: string, es: string): Fault {
  return { severity: 'error', code, field: typeof field === 'string' ? [field] : field, text: { en, es } };
}

export function warning(code: string, field: Field, en: string, es: string): Fault {
  return { ...error(code, field, en, es), severity: 'warning' };
}

const MAX_QUOTED = 60;

/** A value from the file as it is shown in a message: on one line, and short. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'object' && value !== null) return '{…}';
  if (typeof value !== 'string') return String(value);
  const letters = [...value.slice(0, 4 * MAX_QUOTED)];
  return JSON.stringify(letters.length > MAX_QUOTED ? `${letters.slice(0, MAX_QUOTED).join('')}…` : value);
}
