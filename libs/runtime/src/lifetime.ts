import { Lifetime, spawnTethered } from '@fragua/servers';
import { setFlagsFromString } from 'node:v8';
import { StartError } from './failure';

export { Lifetime, spawnTethered };

const SHUTDOWN_LIMIT = 20_000;

export function reportFailure(error: unknown): void {
  console.error(error instanceof StartError ? `fragua: ${error.message}` : error);
}

/** Left to itself on a large machine, V8 lets the heap grow to four times what is alive before it collects. */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=30');
}

/**
 * For a program that stays up on PGlite, before it opens it. V8's optimiser of WebAssembly leaves 50 MB behind, and the
 * short statements of commands run no faster for it.
 */
export function keepPgliteSmall(): void {
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
}

/** Starts a long-running program, and stops it cleanly on SIGINT or SIGTERM. */
export function runProgram(start: (lifetime: Lifetime) => Promise<void>): void {
  keepHeapSmall();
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
