/** A seeded source of random numbers: the same seed gives the same sequence on every machine. */
export class Random {
  private a = 0x6a09e667;
  private b = 0xbb67ae85;
  private c = 0x3c6ef372;
  private counter = 1;

  constructor(seed: string | number) {
    for (const character of String(seed)) {
      this.a ^= Math.imul(character.codePointAt(0) ?? 0, 0x9e3779b1);
      this.word();
    }
    for (let warm = 0; warm < 16; warm++) this.word();
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    return ((this.word() >>> 5) * 2 ** 26 + (this.word() >>> 6)) / 2 ** 53;
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }

  /** A whole number; both ends can come up. */
  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(options: readonly T[]): T | undefined {
    return options[this.int(0, options.length - 1)];
  }

  /** Weights are relative. Gives nothing when none is above zero. */
  weighted<T>(options: readonly T[], weightOf: (option: T) => number): T | undefined {
    const possible = options.filter((option) => weightOf(option) > 0);
    let left = this.next() * possible.reduce((sum, option) => sum + weightOf(option), 0);
    return possible.find((option) => (left -= weightOf(option)) < 0) ?? possible.at(-1);
  }

  shuffle<T>(options: readonly T[]): T[] {
    const shuffled: T[] = [];
    for (const option of options) shuffled.splice(this.int(0, shuffled.length), 0, option);
    return shuffled;
  }

  /** One step of Chris Doty-Humphrey's sfc32 generator. */
  private word(): number {
    const result = (this.a + this.b + this.counter++) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + result) | 0;
    return result >>> 0;
  }
}
