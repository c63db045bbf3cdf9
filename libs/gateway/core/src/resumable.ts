import { SECOND } from '@fragua/kernel';
import { messageOf } from '@fragua/runtime';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import type { CleanUps } from './clean-ups';
import type { GatewayParts } from './parts';

const RETRY_EVERY = 2 * SECOND;

/** Work that a table says is due. It is taken up within seconds where this process knows of it, and else within the hour. */
export abstract class Resumable implements OnModuleInit, OnModuleDestroy {
  protected abstract readonly parts: GatewayParts;
  /** At first it is, as the last process may have died in the middle of it. */
  private mayBeBehind = true;
  private catchingUp?: Promise<void>;
  private timer?: NodeJS.Timeout;

  /** @param failure the log's line for a `catchUp` that throws */
  constructor(
    cleanUps: CleanUps,
    private readonly failure: string,
  ) {
    cleanUps.add({ hourly: () => this.resume() });
  }

  onModuleInit(): void {
    this.timer = setInterval(() => {
      if (!this.mayBeBehind) return;
      this.catchingUp ??= this.resume()
        .catch((error: unknown) => this.parts.log.warn({ reason: messageOf(error) }, this.failure))
        .finally(() => (this.catchingUp = undefined));
    }, RETRY_EVERY).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.catchingUp;
  }

  /** Has the next look come within seconds. */
  expectWork(): void {
    this.mayBeBehind = true;
  }

  /** Does what is due, and calls `expectWork` if any is left. */
  protected abstract catchUp(): Promise<void>;

  private resume(): Promise<void> {
    this.mayBeBehind = false;
    return this.catchUp();
  }
}
