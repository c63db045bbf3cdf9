/** Bounds work by a count and not by the clock, so that a result is the same on every machine. */
export class Budget {
  private hasSkipped = false;

  constructor(private left: number) {}

  get isSpent(): boolean {
    return this.left <= 0;
  }

  /** Whether any work was left undone. */
  get fellShort(): boolean {
    return this.isSpent || this.hasSkipped;
  }

  /** Notes that a piece was too large, while the rest goes on. */
  skip(): void {
    this.hasSkipped = true;
  }

  spend(amount: number): void {
    this.left -= amount;
  }
}
