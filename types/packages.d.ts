// The parts that we use of packages that bring no types.

declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file. False if it is held. */
  export function tryLock(descriptor: number): boolean;
}

declare module 'talisman/metrics/damerau-levenshtein' {
  /** Infinity for a distance above `max`. */
  export function limited(max: number, a: string, b: string): number;
}
