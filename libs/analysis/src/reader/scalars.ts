import { foldName } from '@fragua/kernel';
import type { z } from 'zod';

const PLAIN = /^[+-]?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?[1-9]\d{0,2}([., \u00a0\u202f_'’])\d{3}(?:\1\d{3})*$/;
const PERCENTAGES: readonly unknown[] = ['discount', 'sellPercent', 'percent'];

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

/** Year-first dates leave no doubt, whatever their separators. Day-first and month-first ones are left to be refused. */
export function isoDateFrom(text: string): string {
  const [, year, month, day, time] = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ t](\d.*))?$/i.exec(text) ?? [];
  if (!year || !month || !day) return text;
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  if (!time) return date;
  const clock = time.toUpperCase().replace(' ', '').replace(/UTC$/, 'Z');
  return `${date}T${clock.replace(/^\d:/, '0$&').replace(/([+-]\d\d)(\d\d)$/, '$1:$2')}`;
}
