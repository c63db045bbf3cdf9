import { type Instant, SECOND } from '@fragua/kernel';
import type { Clock } from '@fragua/runtime';

/** Stands still until a test moves it. */
export class TestClock implements Clock {
  private time: Instant = Date.parse('2030-01-15T12:00:00Z');

  now(): Instant {
    return this.time;
  }

  advance(seconds: number): void {
    this.time += seconds * SECOND;
  }

  set(iso: string): void {
    this.time = Date.parse(iso);
  }
}
