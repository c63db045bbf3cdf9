/**
 * Holds what is to be sent until the end of this turn of the event loop. The `nats` client then writes all of it with
 * one system call, which also wakes the broker only once.
 */
export class WriteBatcher {
  private turnEnd?: Promise<void>;

  send<T>(write: () => T | Promise<T>): Promise<T> {
    this.turnEnd ??= new Promise((resolve) =>
      setImmediate(() => {
        this.turnEnd = undefined;
        resolve();
      }),
    );
    return this.turnEnd.then(write);
  }
}
