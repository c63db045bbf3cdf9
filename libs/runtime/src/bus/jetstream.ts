import { DAY, HOUR } from '@fragua/kernel';
import {
  AckPolicy,
  type ConsumerMessages,
  type JsMsg,
  nanos,
  type NatsConnection,
  NatsError,
  RetentionPolicy,
  type StreamConfig,
} from 'nats';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../failure';
import type { Log } from '../log';
import { sample } from '../telemetry/instruments';
import { metrics } from '../telemetry/metrics';
import { isOfEvents, subjects } from './messages';
import type { WriteBatcher } from './write-batcher';

const MEGABYTE = 1024 * 1024;
const ACK_WAIT = 10_000;
const RETRY = 1000;
const MAX_UNACKNOWLEDGED = 1000;
/** From 2.10 on, NATS answers so when a consumer of that name has other options. Before, it updated it. */
const CONSUMER_DIFFERS = 10148;

/** Both may drop what is old: home sends a lost slip again. */
const SLIPS = {
  name: 'FRAGUA_SLIPS',
  subjects: [subjects.slips('*')],
  retention: RetentionPolicy.Workqueue,
  max_age: nanos(HOUR),
  max_bytes: 256 * MEGABYTE,
};
const EVENTS = {
  name: 'FRAGUA_EVENTS',
  subjects: [subjects.events],
  retention: RetentionPolicy.Limits,
  max_age: nanos(7 * DAY),
  max_bytes: 512 * MEGABYTE,
};

function streamOf(subject: string): Partial<StreamConfig> & { name: string } {
  return isOfEvents(subject) ? EVENTS : SLIPS;
}

export class Streams {
  private events = EVENTS;

  constructor(private readonly connection: NatsConnection) {}

  /** Makes the subject's stream if it is missing. One that an operator has tuned is left as it is. */
  async ensure(subject: string): Promise<StreamConfig> {
    const { streams } = await this.connection.jetstreamManager({ checkAPI: false });
    const config = streamOf(subject) === EVENTS ? this.events : SLIPS;
    return (await streams.info(config.name).catch(() => streams.add(config))).config;
  }

  /** The limit also holds for a stream that has to be made again. */
  async limitEvents(megabytes: number): Promise<void> {
    const limit = { max_bytes: megabytes * MEGABYTE };
    this.events = { ...EVENTS, ...limit };
    if ((await this.ensure(subjects.events)).max_bytes === limit.max_bytes) return;
    const { streams } = await this.connection.jetstreamManager({ checkAPI: false });
    await streams.update(EVENTS.name, limit);
  }
}

/** A durable pull consumer that makes itself, and its stream, again when the broker has lost them. */
export class DurableConsumer {
  private readonly stopping = new AbortController();
  private readonly handling = new Set<Promise<void>>();
  private messages?: ConsumerMessages;
  private running?: Promise<void>;
  private stopSampling?: () => void;

  constructor(
    private readonly connection: NatsConnection,
    private readonly streams: Streams,
    private readonly batcher: WriteBatcher,
    private readonly name: string,
    private readonly subject: string,
    private readonly handle: (message: string) => Promise<void>,
    private readonly log: Log,
  ) {}

  async start(): Promise<void> {
    this.messages = await this.attach();
    this.running = this.run();
    this.stopSampling = sample(async () => [metrics.consumerLag(await this.lag(), { consumer: this.name })]);
  }

  /** After a reconnection the broker may be a new one, and has forgotten our pull in any case. */
  reattach(): void {
    this.messages?.stop();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    this.stopSampling?.();
    this.messages?.stop();
    await this.running;
    await Promise.all(this.handling);
  }

  private async lag(): Promise<number> {
    const { consumers } = await this.connection.jetstreamManager({ checkAPI: false });
    const info = await consumers.info(streamOf(this.subject).name, this.name);
    return info.num_pending + info.num_ack_pending;
  }

  private async attach(): Promise<ConsumerMessages> {
    // The services make the events' stream too: whoever may make a stream could have it republish as slips.
    if (streamOf(this.subject) === SLIPS) await this.streams.ensure(subjects.events);
    const { name: stream } = await this.streams.ensure(this.subject);
    const { consumers } = await this.connection.jetstreamManager({ checkAPI: false });
    const config = {
      durable_name: this.name,
      filter_subject: this.subject,
      ack_policy: AckPolicy.Explicit,
      ack_wait: nanos(ACK_WAIT),
      max_ack_pending: MAX_UNACKNOWLEDGED,
    };
    await consumers.add(stream, config).catch((error: unknown) => {
      if (!(error instanceof NatsError) || error.api_error?.err_code !== CONSUMER_DIFFERS) throw error;
      return consumers.update(stream, this.name, config);
    });
    const consumer = await this.connection.jetstream().consumers.get(stream, this.name);
    return consumer.consume({ max_messages: 256, expires: 10_000, abort_on_missing_resource: true });
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      try {
        this.messages ??= await this.attach();
        if (signal.aborted) this.messages.stop();
        for await (const message of this.messages) this.deliver(message);
      } catch (error) {
        this.log.warn({ consumer: this.name, reason: messageOf(error) }, 'cannot read from JetStream; trying again');
        await sleep(RETRY, undefined, { signal }).catch(() => undefined);
      }
      this.messages = undefined;
    }
  }

  private deliver(message: JsMsg): void {
    const handled: Promise<void> = this.handle(message.string())
      .then(
        () => this.batcher.sendUnhurried(() => message.ack()),
        () => message.nak(Math.min(60, message.info.deliveryCount) * RETRY),
      )
      // With the connection closed there is nobody to tell, and the broker delivers it again.
      .catch(() => undefined)
      .finally(() => this.handling.delete(handled));
    this.handling.add(handled);
  }
}
