import { formatPath, type Language, NameIndex } from '@fragua/kernel';
import type { z } from 'zod';
import { error, type Fault, quoted } from './faults';

export interface Fields<T> {
  /** The fields that are valid. */
  readonly valid: Partial<T>;
  /** The names of the fields that the file gives, valid or not. */
  readonly given: ReadonlySet<string>;
  readonly faults: readonly Fault[];
}

/** Reads an object field by field, so that one bad field does not hide the faults that involve the others. */
export function fieldReader<T extends object>(
  whole: z.ZodType<T>,
  partial: z.ZodType<Partial<T>>,
): (value: unknown) => Fields<T> {
  return (value) => {
    const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
    const given = new Set(entries.flatMap(([name, field]) => (field === undefined ? [] : [name])));
    const parsed = whole.safeParse(value, { reportInput: true });
    if (parsed.success) return { valid: parsed.data, given, faults: [] };

    const { issues } = parsed.error;
    const faulty = new Set(issues.map(({ path }) => path[0]));
    const valid = partial.parse(Object.fromEntries(entries.filter(([name]) => !faulty.has(name))));
    // A number beyond the safe integers breaks two bounds, and is still one fault.
    const byPath = new Map(issues.map((issue) => [formatPath(issue.path), issue]));
    const mistyped = issues.filter(({ code }) => code === 'invalid_type');
    for (const issue of mistyped) byPath.set(formatPath(issue.path), issue);
    return { valid, given, faults: [...byPath.values()].map(faultOf) };
  };
}

const KINDS: Readonly<Record<string, Readonly<Record<Language, string>>>> = {
  string: { en: 'text', es: 'un texto' },
  number: { en: 'a whole number', es: 'un número entero' },
  int: { en: 'a whole number', es: 'un número entero' },
  array: { en: 'a list', es: 'una lista' },
  boolean: { en: 'true or false', es: 'true o false' },
  object: { en: 'an object', es: 'un objeto' },
};

function faultOf(issue: z.core.$ZodIssue): Fault {
  const { path, input } = issue;
  const name = formatPath(path);
  const got = quoted(input);
  if (input === undefined && name) return error('missing_field', path, `${name} is missing`, `falta ${name}`);

  switch (issue.code) {
    case 'invalid_type': {
      const { en, es } = KINDS[issue.expected] ?? { en: issue.expected, es: issue.expected };
      return error(
        'wrong_type',
        path,
        `${name || 'it'} must be ${en}, not ${got}`,
        `${name} debe ser ${es}, no ${got}`.trim(),
      );
    }
    case 'invalid_value': {
      const options = issue.values.map(String);
      const [near] = typeof input === 'string' ? nearOptions(options, input) : [];
      const all = options.join(', ');
      return error(
        'unknown_value',
        path,
        `${name} cannot be ${got}; ${near ? `did you mean "${near}"? It` : 'it'} is one of ${all}`,
        `${name} no puede ser ${got}; ${near ? `¿querías decir "${near}"? Los` : 'los'} valores válidos son ${all}`,
      );
    }
    case 'too_small':
      return issue.origin === 'string' || issue.origin === 'array'
        ? error('missing_field', path, `${name} cannot be empty`, `${name} no puede estar vacío`)
        : error(
            'out_of_range',
            path,
            `${name} must be ${issue.minimum} or more, not ${got}`,
            `${name} debe ser ${issue.minimum} o más, no ${got}`,
          );
    case 'too_big':
      return issue.origin === 'string'
        ? error(
            'too_long',
            path,
            `${name} can have at most ${issue.maximum} characters`,
            `${name} puede tener como mucho ${issue.maximum} caracteres`,
          )
        : error(
            'out_of_range',
            path,
            `${name} must be ${issue.maximum} or less, not ${got}`,
            `${name} debe ser ${issue.maximum} o menos, no ${got}`,
          );
    default:
      return error('invalid_value', path, `${name} cannot be ${got}`, `${name} no puede ser ${got}`);
  }
}

function nearOptions(options: readonly string[], typed: string): string[] {
  return new NameIndex(options.map((key) => ({ key, name: key }))).near(typed).map(({ key }) => key);
}
