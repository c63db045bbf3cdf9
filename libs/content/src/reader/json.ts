import { printParseErrorCode, visit } from 'jsonc-parser';
import { MAX_NESTING } from './limits';
import { straightened } from './pasted';
import { type Fault, type Place, quoted, type Words } from './report';
import { MAX_SYNTAX_ERRORS, numberOf, setField, syntaxFault, TOO_DEEP } from './syntax';

const CAUSES: Readonly<Record<string, Words>> = {
  InvalidSymbol: {
    en: 'this is neither a number, true, false, null nor text in quotes',
    es: 'esto no es un número, true, false, null ni un texto entre comillas',
  },
  InvalidNumberFormat: { en: 'this is not a number', es: 'esto no es un número' },
  PropertyNameExpected: { en: 'a field name in quotes is missing', es: 'falta un nombre de campo entre comillas' },
  ValueExpected: { en: 'a value is missing', es: 'falta un valor' },
  ColonExpected: { en: 'a colon is missing', es: 'faltan los dos puntos' },
  CommaExpected: { en: 'a comma is missing before this', es: 'falta una coma antes de esto' },
  CloseBraceExpected: { en: 'a closing } is missing', es: 'falta una } de cierre' },
  CloseBracketExpected: { en: 'a closing ] is missing', es: 'falta un ] de cierre' },
  EndOfFileExpected: { en: 'there is more after the end of the JSON', es: 'hay algo más tras el final del JSON' },
  UnexpectedEndOfComment: { en: 'a comment is never closed', es: 'un comentario no se cierra' },
  UnexpectedEndOfString: { en: 'a closing quote is missing', es: 'faltan las comillas de cierre' },
  UnexpectedEndOfNumber: { en: 'a number is cut short', es: 'un número está incompleto' },
  InvalidUnicode: { en: '\\u needs four hexadecimal digits', es: '\\u necesita cuatro cifras hexadecimales' },
  InvalidEscapeCharacter: { en: 'write a backslash as \\\\', es: 'una barra invertida se escribe \\\\' },
  InvalidCharacter: { en: 'a text holds a control character', es: 'un texto contiene un carácter de control' },
};
const UNREADABLE: Words = { en: 'this is not JSON', es: 'esto no es JSON' };

/** The parser recurses and has no way to stop, so a limit stops it by throwing. */
class Stop extends Error {}

/** Reads JSON with comments and trailing commas. After a syntax error there is no value. */
export function parseJson(text: string, file: Place): unknown {
  // Sound JSON is never rewritten, so the repairs cannot change what it means.
  if (syntaxFaults(text, 1).length === 0) return build(text, file);
  const source = straightened(text);
  const faults = syntaxFaults(source, MAX_SYNTAX_ERRORS);
  for (const found of faults) file.error(found);
  return faults.length > 0 ? undefined : build(source, file);
}

function syntaxFaults(text: string, limit: number): Fault[] {
  const faults: Fault[] = [];
  let depth = 0;
  let lastLine = -1;
  const enter = (): void => {
    if (++depth <= MAX_NESTING) return;
    if (faults.length === 0) faults.push(TOO_DEEP);
    throw new Stop();
  };
  const leave = (): void => void depth--;
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onError: (code, offset, length, line, column) => {
          if (line === lastLine) return;
          lastLine = line;
          const { en, es } = CAUSES[printParseErrorCode(code)] ?? UNREADABLE;
          const at = length > 0 ? ` (${quoted(text.slice(offset, offset + length))})` : '';
          if (faults.push(syntaxFault(line + 1, column + 1, { en: en + at, es: es + at })) >= limit) throw new Stop();
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
  return faults;
}

interface Open {
  readonly parts: unknown[] | Map<string, unknown>;
  name: string;
  line: number;
}

function build(text: string, file: Place): unknown {
  const open: Open[] = [];
  let result: unknown;
  const here = (): Place => file.at(...open.map(({ parts, name }) => (Array.isArray(parts) ? parts.length : name)));
  const put = (value: unknown): void => {
    const parent = open.at(-1);
    if (!parent) result = value;
    else if (Array.isArray(parent.parts)) parent.parts.push(value);
    else setField(parent.parts, parent.name, value, parent.line, here);
  };
  const close = (): void => {
    const parts = open.pop()?.parts;
    put(parts instanceof Map ? Object.fromEntries(parts) : parts);
  };
  visit(
    text,
    {
      onObjectBegin: () => void open.push({ parts: new Map(), name: '', line: 0 }),
      onArrayBegin: () => void open.push({ parts: [], name: '', line: 0 }),
      onObjectProperty: (name, _offset, _length, line) => Object.assign(open.at(-1) ?? {}, { name, line: line + 1 }),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (value: unknown, offset, length, line) =>
        put(typeof value === 'number' ? numberOf(text.slice(offset, offset + length), value, line + 1, here) : value),
    },
    { allowTrailingComma: true },
  );
  return result;
}
