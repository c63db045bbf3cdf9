import { foldName } from '@fragua/kernel';
import type { z } from 'zod';

const PLAIN = /^[+-]?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([., \u00a0\u202f_'’])\d{3}(?:\1\d{3})*$/;
const PERCENTAGES: readonly unknown[] = ['discount', 'sellPercent', 'marketFee', 'percent'];

/** True for `1.500` and `1,500`, which are thousands to some people and a fraction to others. */
export function isAmbiguousNumber(text: string): boolean {
  return /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(text.trim());
}

/** The number that a text spells, where this field leaves no doubt about it. */
export function numberFrom(written: string, field: z.ZodNumber, name: unknown): number | undefined {
  const text = written.trim().replace('−', '-');
  if (text.endsWith('%')) {
    const percent = text.slice(0, -1).trim();
    if (!PLAIN.test(percent) || /e/i.test(percent)) return undefined;
    // Shifting the exponent keeps 7% at exactly 0.07.
    if (field.maxValue === 1) return Number(`${percent.replace(',', '.')}e-2`);
    return PERCENTAGES.includes(name) ? Number(percent.replace(',', '.')) : undefined;
  }
  if (isAmbiguousNumber(text) && field.format !== 'safeint') return undefined;
  if (GROUPED.test(text)) return Number(text.replace(/[^\d-]/g, ''));
  return PLAIN.test(text) ? Number(text.replace(',', '.')) : undefined;
}

const BOOLEANS = new Map([
  ...['true', 'yes', 'on', 'si', 'verdadero', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', 'falso', '0'].map((word) => [word, false] as const),
]);

export function booleanFrom(written: string | number): boolean | undefined {
  return BOOLEANS.get(foldName(String(written)));
}

const MONTHS = [
  'jan january ene enero',
  'feb february febrero',
  'mar march marzo',
  'apr april abr abril',
  'may mayo',
  'jun june junio',
  'jul july julio',
  'aug august ago agosto',
  'sep sept september septiembre',
  'oct october octubre',
  'nov november noviembre',
  'dec december dic diciembre',
].map((names) => names.split(' '));

/** `31 Oct 2025`, `October 31, 2025` and `31 de octubre de 2025`, as `2025-10-31`. */
function yearFirst(text: string): string {
  const words = text
    .toLowerCase()
    .split(/[\s,./-]+/)
    .filter((word) => word !== 'de');
  const month = MONTHS.findIndex((names) => words.some((word) => names.includes(word))) + 1;
  const day = words.find((word) => /^\d\d?$/.test(word));
  const year = words.find((word) => /^\d{4}$/.test(word));
  return words.length === 3 && month > 0 && day && year ? `${year}-${month}-${day}` : text;
}

/** A date that starts with its year or names its month leaves no doubt. `01/10/2025` does, and is left to be refused. */
export function isoDateFrom(text: string): string {
  const [, year, month, day, time] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ t](\d.*))?$/i.exec(yearFirst(text)) ?? [];
  if (!year || !month || !day) return text;
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (!time) return date;
  const clock = time.toUpperCase().replace(' ', '').replace(/UTC$/, 'Z');
  return `${date}T${clock.replace(/^\d:/, '0$&').replace(/([+-]\d\d)(\d\d)$/, '$1:$2')}`;
}

// eslint-disable-next-line no-control-regex -- Text copied from a terminal holds the escape character.
const COLOUR_CODES = /\u001b\[[\d;]*m/g;

/** Text as it is stored. A name is typed by players and shown in lists, so it is one line with plain spaces. */
export function textFrom(written: string, isName: boolean): string {
  const text = written.replace(COLOUR_CODES, '').normalize('NFC');
  return (isName ? text.replace(/[\s\p{Cc}]+/gu, ' ') : text.replace(/\r\n?/g, '\n')).trim();
}
