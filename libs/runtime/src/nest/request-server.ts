import type { ServiceName } from '@fragua/kernel';
import { ServerNats } from '@nestjs/microservices';
import type { Msg, NatsConnection, NatsError, Subscription } from 'nats';
import { setTimeout as sleep } from 'node:timers/promises';
import { subjects } from '../bus/messages';
import { natsOptions } from '../bus/nats-bus';

/** With the broker away there is no confirmation to wait for. */
const LEAVE_LIMIT = 2000;
/** How long the connection is kept at the end, for the last replies to go out. */
const GRACE = 100;

/** Nest's NATS server, able to stop taking requests while it still answers those in hand. */
export class RequestServer extends ServerNats {
  private taking?: Subscription;

  constructor(
    url: string,
    private readonly service: ServiceName,
    credsFile?: string,
  ) {
    super({ ...natsOptions(url, service, credsFile), gracefulShutdown: true, gracePeriod: GRACE });
  }

  override bindEvents(connection: NatsConnection): void {
    const subject = subjects.requests(this.service);
    const handle = this.getMessageHandler(subject);
    // Without a queue group every replica would act on every request.
    this.taking = connection.subscribe(subject, {
      queue: this.service,
      callback: (error: NatsError | null, message: Msg) => void handle(error, message),
    });
  }

  /** Nest's own tries to read each request's subject as JSON, and so throws and catches an error for every one. */
  protected override getRouteFromPattern(pattern: string): string {
    return pattern;
  }

  /**
   * Leaves the queue group, having taken all that the broker had sent. A stopping replica that stayed in it could draw
   * every try of a request.
   */
  async leave(): Promise<void> {
    await Promise.race([this.taking?.drain().catch(() => undefined), sleep(LEAVE_LIMIT, undefined, { ref: false })]);
  }
}
