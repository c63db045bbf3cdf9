import type { Instant, PlayerId } from '@fragua/kernel';

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The lower of the two middle values, so it is one that occurred. */
export function median(values: ArrayLike<number>): number | undefined {
  return Float64Array.from(values).sort()[(values.length - 1) >> 1];
}

/** The width of the narrowest range that holds this share of the values. */
export function spread(values: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(values).sort();
  const highs = sorted.subarray(Math.ceil(share * sorted.length) - 1);
  return highs.reduce((least, high, place) => Math.min(least, high - (sorted[place] ?? high)), Infinity);
}

export function spanOf(happenings: readonly { readonly at: Instant }[]): { first: Instant; last: Instant } {
  return {
    first: happenings.reduce((first, { at }) => Math.min(first, at), Infinity),
    last: happenings.reduce((last, { at }) => Math.max(last, at), -Infinity),
  };
}

export function addTo<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  if (!groups.get(key)?.push(value)) groups.set(key, [value]);
}

/** The same whichever comes first. */
export function pairKey(one: PlayerId, other: PlayerId): string {
  return one < other ? `${one} ${other}` : `${other} ${one}`;
}
