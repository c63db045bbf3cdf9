import { CONTENT_RULES, type ContentRule, MAX_KEY_LENGTH, MAX_LIST } from '@fragua/contracts';
import { foldName } from '@fragua/kernel';
import type { z } from 'zod';
import { nearestName } from './nearest';
import { type Fault, fault, quoted, suggesting, type Words } from './report';
import { isAmbiguousNumber } from './scalars';

const RULES_ES: Readonly<Record<ContentRule, string>> = {
  invalid_key: 'debe tener de 1 a 64 letras, cifras, "_", "." o "-", y empezar por letra o cifra',
  invalid_text: 'no puede contener NUL ni medio par sustituto',
  blank_text: 'no puede quedar en blanco',
  too_many: `puede tener como mucho ${MAX_LIST} entradas`,
  invalid_metadata: 'debe ser JSON simple de 32000 caracteres como mucho',
  invalid_range: 'no puede ser menor que el mínimo',
  reserved_key: 'es un campo de las tablas de botín, así que no puede nombrar un objeto en un mapa simple',
  invalid_date: 'debe ser una fecha como 2025-10-31, o una hora como 2025-10-31T23:59:59Z',
  invalid_window: 'no puede ser anterior a startAt',
  invalid_time: 'debe ser una hora del día como 20:00',
  too_precise: 'debe tener como mucho dos decimales',
  invalid_weights: 'debe tener un peso por cada mob, y al menos uno mayor que 0',
  duplicate_level: 'repite el número de un nivel anterior',
  same_item: 'debe ser distinto de from_item',
  invalid_time_zone: 'debe ser una zona horaria como Europe/Madrid o UTC',
  invalid_prefix: 'debe tener de 1 a 8 caracteres, sin espacios',
  invalid_currency_name: 'debe tener de 1 a 4 palabras, solo de letras y con un espacio entre ellas',
  reserved_word: 'no puede ser el nombre de otros bienes, ni llevar palabras como "y", "por" o "todo"',
  invalid_emoji: 'debe ser un solo emoji o símbolo de moneda',
  invalid_id: 'debe ser el id de un rol o canal de Discord',
  invalid_url: 'debe ser una dirección http o https',
};

const KINDS: Readonly<Record<string, Words>> = {
  string: { en: 'text', es: 'un texto' },
  number: { en: 'a number', es: 'un número' },
  int: { en: 'a whole number', es: 'un número entero' },
  boolean: { en: 'true or false', es: 'true o false' },
  array: { en: 'a list [ … ]', es: 'una lista [ … ]' },
  object: { en: 'an object { … }', es: 'un objeto { … }' },
  record: { en: 'an object { … }', es: 'un objeto { … }' },
};

function isRule(name: unknown): name is ContentRule {
  return typeof name === 'string' && Object.hasOwn(CONTENT_RULES, name);
}

export function ruleFault(rule: ContentRule, field: Words, input?: unknown): Fault {
  const got = typeof input === 'string' && input.trim() ? quoted(input) : undefined;
  return fault(
    rule,
    `${field.en} ${CONTENT_RULES[rule]}${got ? `, not ${got}` : ''}`,
    `${field.es} ${RULES_ES[rule]}${got ? `, no ${got}` : ''}`,
  );
}

export function invalidKey(written: string): Fault {
  const key = quoted(written);
  const guess = foldName(written)
    .replace(/[^\p{L}\p{N}.-]+/gu, '_')
    .replace(/^[_.-]+|_$/g, '');
  const found = ruleFault('invalid_key', { en: `the key ${key}`, es: `la clave ${key}` });
  return suggesting(found, guess && guess.length <= MAX_KEY_LENGTH ? guess : undefined);
}

export function farTooLong(length: number, field: Words): Fault {
  return fault(
    'too_many',
    `${field.en} has ${length} entries, far more than it can hold`,
    `${field.es} tiene ${length} entradas, muchas más de las que admite`,
  );
}

/** Words what zod found. */
export function faultOf(issue: z.core.$ZodIssue, field: Words): Fault {
  const { input } = issue;
  const got = quoted(input);
  if (input === undefined && issue.code !== 'custom')
    return fault('missing_field', `${field.en} is missing`, `falta ${field.es}`);

  switch (issue.code) {
    case 'invalid_type':
      return wrongType(issue.expected, input, field);
    case 'invalid_value': {
      const options = issue.values.map(String);
      const all = options.join(', ');
      const found = fault(
        'unknown_value',
        `${field.en} cannot be ${got} (it can be ${all})`,
        `${field.es} no puede ser ${got} (puede ser ${all})`,
      );
      return suggesting(found, typeof input === 'string' ? nearestName(input, options) : undefined);
    }
    case 'too_small':
      return typeof input === 'number'
        ? outOfRange(
            field,
            got,
            issue.inclusive
              ? { en: `${issue.minimum} or more`, es: `${issue.minimum} o más` }
              : { en: `more than ${issue.minimum}`, es: `mayor que ${issue.minimum}` },
          )
        : fault('missing_field', `${field.en} cannot be empty`, `${field.es} no puede estar vacío`);
    case 'too_big':
      return tooBig(Number(issue.maximum), input, field);
    case 'invalid_format':
      return issue.message === CONTENT_RULES.invalid_key
        ? invalidKey(String(input))
        : ruleFault('invalid_id', field, input);
    case 'custom': {
      const rule: unknown = issue.params?.['rule'];
      if (isRule(rule)) return ruleFault(rule, field, input);
      return fault(
        'invalid_ability',
        `${field.en}: ${issue.message}`,
        `${field.es}: ${abilityRuleInSpanish(issue.message)}`,
      );
    }
    default:
      return fault('invalid_value', `${field.en} cannot be ${got}`, `${field.es} no puede ser ${got}`);
  }
}

function wrongType(expected: string, input: unknown, field: Words): Fault {
  const got = quoted(input);
  if (expected === 'number' && typeof input === 'string' && isAmbiguousNumber(input))
    return fault(
      'ambiguous_number',
      `${field.en} is ${got}, which can be thousands or a fraction; write it as 1500 or 1.5`,
      `${field.es} es ${got}, que pueden ser miles o decimales; escríbelo como 1500 o 1.5`,
    );
  const { en, es } = KINDS[expected] ?? { en: expected, es: expected };
  const hint = expected === 'string' ? { en: '; put it in quotes', es: '; ponlo entre comillas' } : { en: '', es: '' };
  return fault(
    'wrong_type',
    `${field.en} must be ${en}, not ${got}${hint.en}`,
    `${field.es} debe ser ${es}, no ${got}${hint.es}`,
  );
}

function outOfRange(field: Words, got: string, bound: Words): Fault {
  return fault(
    'out_of_range',
    `${field.en} must be ${bound.en}, not ${got}`,
    `${field.es} debe ser ${bound.es}, no ${got}`,
  );
}

function tooBig(maximum: number, input: unknown, field: Words): Fault {
  if (typeof input === 'string')
    return fault(
      'too_long',
      `${field.en} can have at most ${maximum} characters`,
      `${field.es} puede tener como mucho ${maximum} caracteres`,
    );
  if (typeof input !== 'number')
    return fault(
      'too_many',
      `${field.en} can have at most ${maximum} entries`,
      `${field.es} puede tener como mucho ${maximum} entradas`,
    );
  const found = outOfRange(field, quoted(input), { en: `${maximum} or less`, es: `${maximum} o menos` });
  if (maximum !== 1 || input > 100) return found;
  const share = Number(`${input}e-2`);
  return fault(
    found.code,
    `${found.en}; for ${input}% write ${share}`,
    `${found.es}; para un ${input}% escribe ${share}`,
  );
}

/** The engine words the rules of a mob's own abilities in English only. */
function abilityRuleInSpanish(message: string): string {
  return message
    .replace(' takes no ', ' no lleva ')
    .replace(' needs a value or a percent other than 0', ' necesita un value o un percent distinto de 0')
    .replace(' needs an attribute', ' necesita attribute')
    .replace(/^the (\w+) of (\w+) cannot be negative$/, 'el $1 de $2 no puede ser negativo');
}
