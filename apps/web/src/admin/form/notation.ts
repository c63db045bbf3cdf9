import type { NumberNotation } from '@fragua/contracts';
import { fold } from '../../chat/suggestions';
import { durationText } from '../../parts/duration';

const MAX_KEY_LENGTH = 64;

/** A stored number as one would type it, so that the server reads it back the same. What was typed stays as it is. */
export function numberText(value: unknown, as: NumberNotation): string {
  if (typeof value !== 'number') return String(value ?? '');
  if (as === 'seconds' && Number.isInteger(value) && value >= 0) return durationText(value);
  const percent = Number((value * 100).toPrecision(15));
  if (as === 'chance' && Number(`${percent}e-2`) === value) return `${percent} %`;
  // `1.125` could be thousands, and `1.1250` cannot.
  return String(value).replace(/^-?[1-9]\d{0,2}\.\d{3}$/, (text) => `${text}0`);
}

/** The day and the time of a written date, on the clocks of the guild's zone. */
export function localParts(written: string, timeZone: string): [day: string, time: string] {
  const isZoned = /T.*(?:Z|[+-]\d\d:\d\d)$/.test(written) && !Number.isNaN(Date.parse(written));
  // Swedish writes dates as ISO 8601 does.
  const local = isZoned ? new Date(written).toLocaleString('sv-SE', { timeZone }) : written;
  return [local.slice(0, 10), local.slice(11, 16)];
}

export function keyFrom(name: unknown): string {
  return fold(String(name ?? ''))
    .normalize()
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .slice(0, MAX_KEY_LENGTH)
    .replace(/^_|_$/g, '');
}
