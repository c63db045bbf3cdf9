/** A text's sketch has 256 bits. */
const WORDS = 8;

/**
 * Picks from many texts the few that may be a typo away from another, so that only those need an edit distance. A sketch
 * has a bit for each pair of neighbouring characters, and one edit changes six bits at most.
 */
export class Likeness {
  private readonly sketches: Int32Array;

  constructor(private readonly texts: readonly string[]) {
    this.sketches = new Int32Array(texts.length * WORDS);
    texts.forEach((text, place) => sketch(text, this.sketches, place * WORDS));
  }

  /** The places of the `limit` texts that look most alike, among those whose length is within `reach`. */
  closest(wanted: string, reach: number, limit: number): number[] {
    const { texts, sketches } = this;
    const own = new Int32Array(WORDS);
    sketch(wanted, own, 0);
    return lowest(texts.length, limit, (place, bar) => {
      if (Math.abs((texts[place]?.length ?? 0) - wanted.length) > reach) return undefined;
      let unlike = 0;
      for (let word = 0; word < WORDS && unlike < bar; word++)
        unlike += bitCount((own[word] ?? 0) ^ (sketches[place * WORDS + word] ?? 0));
      return unlike;
    });
  }
}

/**
 * Of the numbers below `count`, the `limit` with the lowest scores, in that order. A tie goes to the earlier. A score that
 * has reached `bar` is out, and need not be finished.
 */
export function lowest(
  count: number,
  limit: number,
  score: (place: number, bar: number) => number | undefined,
): number[] {
  const best: { place: number; points: number }[] = [];
  let bar = Infinity;
  for (let place = 0; place < count; place++) {
    const points = score(place, bar);
    if (points === undefined || points >= bar) continue;
    best.splice(best.findLastIndex((kept) => kept.points <= points) + 1, 0, { place, points });
    if (best.length > limit) best.pop();
    bar = best[limit - 1]?.points ?? Infinity;
  }
  return best.map(({ place }) => place);
}

function sketch(text: string, into: Int32Array, start: number): void {
  let previous = 0;
  for (let place = 0; place <= text.length; place++) {
    const code = place < text.length ? text.charCodeAt(place) : 0;
    const bit = Math.imul(Math.imul(previous, 0x85ebca6b) ^ code, 0x9e3779b1) >>> 24;
    const word = start + (bit >>> 5);
    into[word] = (into[word] ?? 0) | (1 << bit);
    previous = code;
  }
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
