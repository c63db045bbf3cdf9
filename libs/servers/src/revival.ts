import { setTimeout as sleep } from 'node:timers/promises';

const FIRST_DELAY_MS = 250;
/** Slow enough that a gateway in a crash loop stays under the 1,000 logins a day at which Discord resets a token. */
const LONGEST_DELAY_MS = 120_000;
/** A process that ran this long was healthy, so its crash starts the delays afresh. */
const STEADY_MS = 60_000;

/** Brings one process back after a crash, waiting twice as long each time that it does not stay up. */
export class Revival {
  private crashes = 0;
  private lastStart = Date.now();
  private attempt = new AbortController();

  constructor(
    private readonly name: string,
    private readonly restart: () => Promise<void>,
    private readonly notify: (line: string) => void,
  ) {}

  crashed(how: string): void {
    this.cancel();
    void this.revive(`${this.name} ended (${how})`, this.attempt.signal);
  }

  cancel(): void {
    this.attempt.abort();
    this.attempt = new AbortController();
  }

  private async revive(cause: string, signal: AbortSignal): Promise<void> {
    if (Date.now() - this.lastStart > STEADY_MS) this.crashes = 0;
    while (!signal.aborted) {
      const delay = Math.min(FIRST_DELAY_MS * 2 ** this.crashes++, LONGEST_DELAY_MS);
      this.notify(`${cause}; starting it again in ${delay / 1000} s.`);
      try {
        await sleep(delay, undefined, { signal });
        this.lastStart = Date.now();
        return await this.restart();
      } catch (error) {
        cause = (error instanceof Error ? error.message : String(error)).replace(/\.$/, '');
      }
    }
  }
}
