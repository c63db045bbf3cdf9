/** In milliseconds. */
export const BEAT = 100;

/**
 * Holds what is to be sent until the end of this turn of the event loop. The `nats` client then writes all of it with
 * one system call, which also wakes the broker only once.
 */
export class WriteBatcher {
  private turnEnd?: Promise<void>;
  private beatEnd?: Promise<void>;
  private lastUnhurried = -Infinity;

  send<T>(write: () => T | Promise<T>): Promise<T> {
    this.turnEnd ??= new Promise((resolve) =>
      setImmediate(() => {
        this.turnEnd = undefined;
        resolve();
      }),
    );
    return this.turnEnd.then(write);
  }

  /**
   * For what no reply waits for. After a quiet beat it goes at once, and otherwise at the end of this one. Beats go by
   * the clock, so that all programs send together and a reader of all their events commits once for them.
   */
  sendUnhurried<T>(write: () => T | Promise<T>): Promise<T> {
    const wasQuiet = performance.now() - this.lastUnhurried > BEAT;
    this.lastUnhurried = performance.now();
    if (wasQuiet && !this.beatEnd) return this.send(write);
    this.beatEnd ??= new Promise((resolve) =>
      setTimeout(
        () => {
          this.beatEnd = undefined;
          resolve();
        },
        BEAT - (Date.now() % BEAT),
      ),
    );
    return this.beatEnd.then(write);
  }
}
