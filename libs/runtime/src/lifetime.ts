import { StartError } from './failure';

const SHUTDOWN_LIMIT = 20_000;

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

export function reportFailure(error: unknown): void {
  console.error(error instanceof StartError ? `fragua: ${error.message}` : error);
}

/** Starts a long-running program, and stops it cleanly on SIGINT or SIGTERM. */
export function runProgram(start: (lifetime: Lifetime) => Promise<void>): void {
  const lifetime = new Lifetime();
  const exit = async (code: number): Promise<never> => {
    await lifetime.end().catch((error: unknown) => {
      reportFailure(error);
      code = 1;
    });
    process.exit(code);
  };
  const started = start(lifetime).catch((error: unknown) => {
    reportFailure(error);
    return exit(1);
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      setTimeout(() => process.exit(1), SHUTDOWN_LIMIT);
      void started.then(() => exit(0));
    });
  }
}
