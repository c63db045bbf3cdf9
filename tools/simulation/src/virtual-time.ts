import { install } from '@sinonjs/fake-timers';

const realImmediate = setImmediate;

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** What a process that has been killed gets from every call. */
export function never<T>(): Promise<T> {
  return new Promise(() => undefined);
}

/**
 * Runs `body` with every timer of this process faked. Timers fire one at a time, in order, each after all that the last
 * one set off has run. With no I/O in the body, nothing is left to chance.
 */
export async function inVirtualTime<T>(body: () => Promise<T>): Promise<T> {
  const timers = install({
    now: 0,
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'setImmediate', 'performance'],
  });
  try {
    let running = true;
    const result = body();
    const finish = (): void => void (running = false);
    result.then(finish, finish);
    for (;;) {
      await new Promise((resolve) => realImmediate(resolve));
      if (!running) return await result;
      if (timers.countTimers() === 0) throw new Error('the simulation waits for something that no timer will bring');
      timers.next();
    }
  } finally {
    timers.uninstall();
  }
}
