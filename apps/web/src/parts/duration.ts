import type { Language } from '@fragua/kernel';

const UNITS = [
  { unit: 'day', symbol: 'd', size: 86_400, most: Infinity },
  { unit: 'hour', symbol: 'h', size: 3600, most: 24 },
  { unit: 'minute', symbol: 'min', size: 60, most: 60 },
  { unit: 'second', symbol: 's', size: 1, most: 60 },
] as const;

interface Wording {
  /** Spells the units out in this language. */
  readonly language?: Language;
  /** Keeps only so many units, from the largest one that is not zero. */
  readonly units?: number;
}

/** Whole seconds as `2 d 5 h 30 s`, which the chat's parser reads back. */
export function durationText(seconds: number, { language, units = UNITS.length }: Wording = {}): string {
  const parts = UNITS.filter(({ size }) => size <= seconds)
    .slice(0, units)
    .flatMap(({ unit, symbol, size, most }) => {
      const count = Math.floor(seconds / size) % most;
      if (count === 0) return [];
      return language
        ? count.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' })
        : `${count} ${symbol}`;
    });
  return parts.join(' ') || '0 s';
}

/** A wait, rounded up to a second, in its two largest units. */
export function timeSpan(ms: number): string {
  return durationText(Math.ceil(ms / 1000), { units: 2 });
}
