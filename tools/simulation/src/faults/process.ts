import { never, sleep } from '../virtual-time';

/** One life of a program. Once it has crashed, nothing that it waits for ever comes, and nothing more leaves it. */
export class Process {
  alive = true;

  constructor(
    readonly name: string,
    private readonly onCrash: () => void = () => undefined,
  ) {}

  /** Never returns, so that a caller can await its own end. */
  crash(): Promise<never> {
    if (this.alive) {
      this.alive = false;
      this.onCrash();
    }
    return never();
  }

  /** Makes a call to the outside. What has left goes on if the process dies meanwhile. */
  async reach<T>(call: () => Promise<T>): Promise<T> {
    if (!this.alive) return never();
    try {
      return await call();
    } finally {
      if (!this.alive) await never();
    }
  }

  sleep(milliseconds: number): Promise<void> {
    return this.reach(() => sleep(milliseconds));
  }
}
