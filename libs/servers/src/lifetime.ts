type Step = () => unknown;

/** What a process has started, so that it can be stopped in the opposite order, also after a start that failed. */
export class Lifetime {
  private readonly steps: Step[] = [];
  private ending?: Promise<void>;

  onEnd(step: Step): void {
    this.steps.push(step);
  }

  /** Runs every step, even after one has failed; the first failure is thrown at the end. */
  end(): Promise<void> {
    return (this.ending ??= this.unwind());
  }

  private async unwind(): Promise<void> {
    const failures: unknown[] = [];
    for (let step = this.steps.pop(); step; step = this.steps.pop()) {
      try {
        await step();
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }
}
