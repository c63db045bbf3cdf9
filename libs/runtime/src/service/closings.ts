import type { Answer, ServiceName } from '@fragua/kernel';
import type { Bus, Unsubscribe } from '../bus/bus';
import { subjects } from '../bus/messages';

export type Outcome = Answer<Record<string, unknown>>;

type Waiter = (outcome?: Outcome) => void;

/** Wakes the requests that are held for an exchange, in this replica or in another. */
export class Closings {
  private readonly waiters = new Map<string, Set<Waiter>>();
  private unsubscribe?: Unsubscribe;

  constructor(
    private readonly bus: Bus,
    private readonly home: ServiceName,
  ) {}

  async stop(): Promise<void> {
    await this.unsubscribe?.();
  }

  /** Gives the outcome if this replica closed the exchange. Otherwise, and after `limit` ms, the caller looks it up. */
  wait(exchange: string, limit: number): { readonly woken: Promise<Outcome | undefined>; cancel(): void } {
    // A service whose exchanges all come from reactions holds no request, and need not hear that they closed.
    this.unsubscribe ??= this.bus.listen(subjects.closings(this.home), (closed) => this.wake(closed));
    const waiters = this.waiters.get(exchange) ?? new Set();
    this.waiters.set(exchange, waiters);
    let resolve: Waiter = () => undefined;
    const woken = new Promise<Outcome | undefined>((settle) => (resolve = settle));
    const wake: Waiter = (outcome) => {
      clearTimeout(timer);
      if (waiters.delete(wake) && waiters.size === 0) this.waiters.delete(exchange);
      resolve(outcome);
    };
    const timer = setTimeout(wake, limit);
    waiters.add(wake);
    return { woken, cancel: () => wake() };
  }

  closed(exchange: string, outcome: Outcome): void {
    if (!this.wake(exchange, outcome)) this.bus.signal(subjects.closings(this.home), exchange);
  }

  private wake(exchange: string, outcome?: Outcome): boolean {
    const waiters = [...(this.waiters.get(exchange) ?? [])];
    for (const wake of waiters) wake(outcome);
    return waiters.length > 0;
  }
}
