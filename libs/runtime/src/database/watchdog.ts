import { Outage } from '../failure';
import type { Log } from '../log';

/** Silence is counted in ticks, not by the clock, so that a stall of this process is not blamed on the server. */
const TICK = 250;
const PROBE_AFTER = 4;
const GIVE_UP_AFTER = 20;
const SILENT = `Postgres has not answered for ${(GIVE_UP_AFTER * TICK) / 1000} s`;

/** Ends a wait with this error. */
type Cut = (error: Outage) => void;

/**
 * Notices a server that keeps its connections open and says nothing, as when it is frozen or cut off. A time limit on
 * statements would also end those that are only long. Here a wait goes on for as long as the server answers anything.
 */
export class Watchdog {
  private readonly waits = new Set<Cut>();
  private readonly timer = setInterval(() => this.tick(), TICK).unref();
  private silence = 0;
  private probing = false;

  /** @param probe asks on a connection of its own whether the server answers, and never rejects */
  constructor(
    private readonly probe: () => Promise<boolean>,
    private readonly log: Log,
  ) {}

  /** Once it has given up on the server, nothing is started until a probe is answered. */
  async watch<T>(start: () => Promise<T>, cut: Cut): Promise<T> {
    if (this.silence >= GIVE_UP_AFTER) {
      const error = new Outage(SILENT);
      cut(error);
      throw error;
    }
    this.waits.add(cut);
    try {
      return await start();
    } finally {
      this.waits.delete(cut);
    }
  }

  heard(): void {
    if (this.silence >= GIVE_UP_AFTER) this.log.info('Postgres answers again');
    this.silence = 0;
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private tick(): void {
    this.silence = this.waits.size > 0 || this.silence >= PROBE_AFTER ? this.silence + 1 : 0;
    if (this.silence >= PROBE_AFTER && !this.probing) void this.ask();
    if (this.silence !== GIVE_UP_AFTER) return;
    this.log.warn(`${SILENT}; whatever needs it fails until it does`);
    for (const cut of this.waits) cut(new Outage(SILENT));
  }

  private async ask(): Promise<void> {
    this.probing = true;
    if (await this.probe()) this.heard();
    this.probing = false;
  }
}
