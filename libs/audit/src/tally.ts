/** Exact sums by name. A guild's totals can pass 2^53 even though no single amount does. */
export class Tally {
  private readonly sums = new Map<string, bigint>();

  add(name: string, amount: bigint | number): bigint {
    const sum = this.get(name) + BigInt(amount);
    if (sum === 0n) this.sums.delete(name);
    else this.sums.set(name, sum);
    return sum;
  }

  addAll(other: Tally, sign: 1n | -1n, rename: (name: string) => string = (name) => name): this {
    for (const [name, amount] of other.sums) this.add(rename(name), sign * amount);
    return this;
  }

  clear(): void {
    this.sums.clear();
  }

  renamed(rename: (name: string) => string): Tally {
    return new Tally().addAll(this, 1n, rename);
  }

  get(name: string): bigint {
    return this.sums.get(name) ?? 0n;
  }

  names(): string[] {
    return [...this.sums.keys()];
  }

  /** Whether no sum is above the other's. */
  isWithin(other: Tally): boolean {
    return this.names().every((name) => this.get(name) <= other.get(name));
  }

  equals(other: Tally): boolean {
    return this.isWithin(other) && other.isWithin(this);
  }
}
