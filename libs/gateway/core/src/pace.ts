import { setTimeout as sleep } from 'node:timers/promises';

/** Milliseconds that a job may run before it rests, and that one rest may last. */
const STINT = 15;
const LONGEST_REST = 100;

/**
 * Paces a job that comes in many parts. A command takes several turns of the event loop, and would wait for one part in
 * each, so after a stint the job rests for as long as it has worked.
 */
export class Pace {
  private since = performance.now();

  async betweenParts(): Promise<void> {
    const worked = performance.now() - this.since;
    if (worked < STINT) return;
    await sleep(Math.min(worked, LONGEST_REST));
    this.since = performance.now();
  }
}
