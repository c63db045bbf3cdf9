import { messageOf, SCAN_EVERY } from '@fragua/runtime';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { isOutage } from '../outages';
import { GatewayParts } from '../parts';
import { LargeTransfers } from './large-transfers';
import { StaffCommands } from './staff-commands';

/** Keeps the staff log whole while the gateway serves. */
@Injectable()
export class StaffWatch implements OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private looking?: Promise<void>;

  constructor(
    @Inject(GatewayParts) private readonly parts: GatewayParts,
    @Inject(StaffCommands) private readonly commands: StaffCommands,
    @Inject(LargeTransfers) private readonly transfers: LargeTransfers,
  ) {}

  start(): void {
    this.timer = setInterval(() => {
      this.looking ??= this.transfers
        .follow()
        .then(() => this.commands.catchUp())
        .catch((error: unknown) =>
          this.parts.log[isOutage(error) ? 'debug' : 'error'](
            { reason: messageOf(error) },
            'the staff log could not catch up',
          ),
        )
        .finally(() => (this.looking = undefined));
    }, SCAN_EVERY).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.looking;
  }
}
