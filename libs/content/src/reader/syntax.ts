import { sameJson } from '@fragua/kernel';
import { MAX_NESTING } from './limits';
import { type Fault, fault, type Place, quoted, type Words } from './report';

/** Later syntax errors mostly follow from the first ones. */
export const MAX_SYNTAX_ERRORS = 20;

export const TOO_DEEP: Fault = fault(
  'too_deep',
  `The file nests more than ${MAX_NESTING} levels deep`,
  `El archivo tiene más de ${MAX_NESTING} niveles de anidamiento`,
);

export function syntaxFault(line: number, column: number, { en, es }: Words): Fault {
  return fault(
    'syntax',
    `Syntax error on line ${line}, column ${column}: ${en}`,
    `Error de sintaxis en la línea ${line}, columna ${column}: ${es}`,
  );
}

/** Sets a field of an object that is being parsed. Parsers let the last of two win, and that would hide a mistake. */
export function setField(
  fields: Map<string, unknown>,
  name: string,
  value: unknown,
  line: number,
  field: () => Place,
): void {
  if (fields.has(name)) {
    const twice = fault(
      'duplicate_field',
      `${quoted(name)} is written a second time on line ${line}; keep one`,
      `${quoted(name)} aparece por segunda vez en la línea ${line}; deja solo uno`,
    );
    if (sameJson(fields.get(name), value)) field().warn(twice);
    else field().error(twice);
  }
  fields.set(name, value);
}

/** A number as written. Digits that a number would lose, such as those of a Discord id, are kept as text. */
export function numberOf(source: string, value: number, line: number, place: () => Place): number | string {
  if (/^-?\d+$/.test(source) && (!Number.isSafeInteger(value) || /^0\d/.test(source))) return source;
  if (/^[1-9]\d{0,2}\.000$/.test(source))
    place().warn(
      fault(
        'ambiguous_number',
        `${source} on line ${line} is read as ${value}; for thousands write ${value}000`,
        `${source}, en la línea ${line}, se lee como ${value}; para miles escribe ${value}000`,
      ),
    );
  return value;
}

export function nestsTooDeep(value: unknown, levels: number = MAX_NESTING): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsTooDeep(part, levels - 1));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
