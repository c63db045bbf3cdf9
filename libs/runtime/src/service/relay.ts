import { HOUR, MINUTE, type Instant, nextStop, type ServiceName, type Slip } from '@fragua/kernel';
import { context, ROOT_CONTEXT } from '@opentelemetry/api';
import { type Bus, publishEntry } from '../bus/bus';
import { type LogEntry, type PublishedEvent, subjects } from '../bus/messages';
import type { Clock } from '../clock';
import { type LogRange, MAX_LOG_PAGE } from '../event-log/event-log';
import { messageOf, Outage } from '../failure';
import type { Log } from '../log';
import { outboxIdOf, type OutboxRow, type Outgoing, type Store } from '../store/store';
import type { Trace } from '../telemetry/tracing';
import type { InFlight } from './in-flight';

const SWEEP_EVERY = 500;
const SWEEP_LIMIT = 200;
/** Published rows are removed together, a moment later. */
const SETTLE_AFTER = 500;

export type TimerRow = OutboxRow & { readonly message: Extract<Outgoing, { kind: 'timer' }> };

export interface RelayParts {
  readonly store: Store;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly log: Log;
  readonly busy: InFlight;
  readonly source: ServiceName;
  fire(timer: TimerRow): Promise<void>;
  /** Puts an event that an earlier version left in the outbox into the log. */
  adopt(row: string, event: PublishedEvent): Promise<void>;
  hourly(): Promise<void>;
  settle(rows: readonly string[]): Promise<void>;
}

/** Empties the outbox: publishes rows as soon as they have committed, and sweeps for those that are due or overdue. */
export class Relay {
  private published: string[] = [];
  private settling?: NodeJS.Timeout;
  private ticking?: NodeJS.Timeout;
  private claiming = false;
  private sweepAgain = false;
  private warnedAt = -Infinity;
  private nextPurge: Instant = 0;
  private stopped = false;

  constructor(private readonly parts: RelayParts) {}

  start(): void {
    this.ticking = setInterval(() => this.wake(), SWEEP_EVERY);
    this.wake();
  }

  /** Starts no more timers. Rows that commit from now on are still published. */
  stop(): void {
    this.stopped = true;
    clearInterval(this.ticking);
  }

  committed(rows: readonly OutboxRow[]): void {
    for (const row of rows) {
      if (row.message.kind !== 'timer') void this.parts.busy.with(() => this.dispatch(row));
      else if (row.due <= this.parts.clock.now()) this.wake();
    }
  }

  logged(range: LogRange, entries: readonly LogEntry[]): void {
    const publishing = (): Promise<void> =>
      this.publish(entries).then(
        () => this.settle(outboxIdOf(range)),
        (error: unknown) => this.report(error),
      );
    void this.parts.busy.with(publishing);
  }

  publishSlip(slip: Slip, trace: Trace): Promise<void> {
    const { bus, store } = this.parts;
    return bus.publish(subjects.slips(nextStop(slip)), JSON.stringify({ slip, epoch: store.epoch, trace }));
  }

  /** Handles everything that is due now. */
  async sweep(): Promise<void> {
    const { store, clock } = this.parts;
    await this.flush();
    let rows: OutboxRow[];
    do {
      rows = await store.claim(clock.now(), SWEEP_LIMIT);
      const handled = Promise.all(rows.map((row) => this.parts.busy.with(() => this.dispatch(row))));
      // Waiting bounds the work in hand during a backlog; otherwise a slow timer must not hold up the next sweep.
      if (rows.length === SWEEP_LIMIT) await handled;
    } while (rows.length === SWEEP_LIMIT && !this.stopped);
    if (clock.now() >= this.nextPurge) {
      this.nextPurge = clock.now() + HOUR;
      await store.forgetReceipts(clock.now());
      // It asks other services, for which timers must not wait.
      void this.parts.busy.with(() => this.parts.hourly().catch((error: unknown) => this.report(error)));
    }
  }

  /** Removes the rows that have been published. If that fails they are published once more, which is harmless. */
  async flush(): Promise<void> {
    clearTimeout(this.settling);
    this.settling = undefined;
    const rows = this.published;
    this.published = [];
    if (rows.length > 0) await this.parts.settle(rows).catch((error: unknown) => this.report(error));
  }

  private wake(): void {
    if (this.stopped) return;
    this.sweepAgain = true;
    if (this.claiming) return;
    this.claiming = true;
    const sweeping = async (): Promise<void> => {
      while (this.sweepAgain && !this.stopped) {
        this.sweepAgain = false;
        await this.sweep().catch((error: unknown) => this.report(error));
      }
      this.claiming = false;
    };
    void context.with(ROOT_CONTEXT, () => this.parts.busy.with(sweeping));
  }

  private async dispatch(row: OutboxRow): Promise<void> {
    const { message, trace } = row;
    try {
      if (message.kind === 'timer') return await this.parts.fire({ ...row, message });
      if (message.kind === 'event') return await this.parts.adopt(row.id, { ...message.event, trace });
      if (message.kind === 'log') await this.publishAgain(message);
      else await this.publishSlip(message.slip, trace);
      if (message.kind === 'log' || !message.untilClosed) this.settle(row.id);
    } catch (error) {
      this.report(error);
    }
  }

  private async publish(entries: readonly LogEntry[]): Promise<void> {
    const { bus, source, store } = this.parts;
    await Promise.all(entries.map((entry) => publishEntry(bus, { ...entry, source, epoch: store.epoch })));
  }

  private async publishAgain({ guild, after, through }: LogRange): Promise<void> {
    while (after < through) {
      const page = await this.parts.store.log.read(guild, { after, limit: Math.min(MAX_LOG_PAGE, through - after) });
      await this.publish(page.entries.filter(({ position }) => position <= through));
      after = page.entries.at(-1)?.position ?? through;
    }
  }

  private settle(row: string): void {
    this.published.push(row);
    this.settling ??= setTimeout(
      () => void context.with(ROOT_CONTEXT, () => this.parts.busy.with(() => this.flush())),
      SETTLE_AFTER,
    );
  }

  private report(error: unknown): void {
    const { log, clock } = this.parts;
    if (!(error instanceof Outage)) return log.error({ err: error }, 'an outbox row failed; it will be tried again');
    // The service that it needed may be stopping with it. The row waits for the next start.
    if (this.stopped) return;
    // An outage fails every sweep, and the log may lie on the very disk that is nearly full.
    if (Math.abs(clock.now() - this.warnedAt) < MINUTE) return;
    this.warnedAt = clock.now();
    log.warn({ reason: messageOf(error) }, 'the outbox will try again');
  }
}
