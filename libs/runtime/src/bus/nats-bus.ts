import type { ServiceName } from '@fragua/kernel';
import { type ConnectionOptions, ErrorCode, type JetStreamClient, type NatsConnection } from 'nats';
import { firstValueFrom } from 'rxjs';
import { systemCode, messageOf, Outage, StartError } from '../failure';
import type { Log } from '../log';
import type { Bus, Unsubscribe } from './bus';
import { DurableConsumer, ensureStream } from './jetstream';
import { encodeRequest, type Request, type Response, subjects } from './messages';
import { WriteBatcher } from './write-batcher';
import { RequestClient, type Target } from './request-client';

/** The `nats` client ignores credentials in a URL, so they are taken out of it here. */
export function natsOptions(
  url: string,
  app: string,
): Pick<
  ConnectionOptions,
  'name' | 'user' | 'pass' | 'token' | 'inboxPrefix' | 'maxReconnectAttempts' | 'reconnectTimeWait' | 'noAsyncTraces'
> & { servers: string[]; tls?: object } {
  const { protocol, host, username, password } = new URL(url);
  const [user, pass] = [username, password].map(decodeURIComponent);
  return {
    servers: [host],
    name: `fragua-${app}`,
    // An inbox of its own lets the broker keep one program from reading another's replies.
    inboxPrefix: `_INBOX.${app}`,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    // Otherwise every request captures two stack traces, in case it fails.
    noAsyncTraces: true,
    ...(protocol === 'tls:' && { tls: {} }),
    ...(pass ? { user, pass } : user ? { token: user } : {}),
  };
}

/** Requests go through Nest's client. Events go through JetStream on the same connection, as Nest's `emit` can lose them. */
export class NatsBus implements Bus {
  private readonly jetStream: JetStreamClient;
  private readonly consumers = new Set<DurableConsumer>();
  private connected = true;

  private constructor(
    private readonly client: RequestClient,
    private readonly batcher: WriteBatcher,
    private readonly connection: NatsConnection,
    private readonly log: Log,
  ) {
    this.jetStream = connection.jetstream();
    client.on('disconnect', () => (this.connected = false));
    client.on('reconnect', () => {
      this.connected = true;
      for (const consumer of this.consumers) consumer.reattach();
    });
  }

  static async connect(url: string, app: string, log: Log): Promise<NatsBus> {
    const batcher = new WriteBatcher();
    const client = new RequestClient(natsOptions(url, app), batcher);
    try {
      await client.connect();
    } catch (error) {
      throw new StartError(`cannot use the NATS that NATS_URL names: ${messageOf(error)}.`);
    }
    const connection = client.unwrap<NatsConnection>();
    if (!connection.info?.jetstream) {
      await client.close();
      throw new StartError('the NATS that NATS_URL names has JetStream off; start nats-server with --jetstream.');
    }
    return new NatsBus(client, batcher, connection, log);
  }

  async request(service: ServiceName, request: Request, timeout: number): Promise<Response> {
    if (!this.connected) throw new Outage('NATS is not connected', false);
    const target: Target = { subject: subjects.requests(service), timeout };
    const json = encodeRequest(request);
    try {
      return await firstValueFrom(this.client.send<Response>(target, json));
    } catch (error) {
      if (systemCode(error) === ErrorCode.MaxPayloadExceeded)
        throw new Error('a message is larger than the bus allows', { cause: error });
      const nobody = systemCode(error) === ErrorCode.NoResponders;
      throw new Outage(
        nobody ? `${service} is not running` : `${service} did not answer: ${messageOf(error)}`,
        !nobody,
      );
    }
  }

  /** Sets no `Nats-Msg-Id`: the broker would drop a slip that is sent again on purpose. */
  async publish(subject: string, message: string): Promise<void> {
    if (!this.connected) throw new Outage('NATS is not connected', false);
    try {
      await this.batcher
        .send(() => this.jetStream.publish(subject, message))
        .catch(async (error: unknown) => {
          if (systemCode(error) !== ErrorCode.NoResponders) throw error;
          await ensureStream(this.connection, subject);
          await this.jetStream.publish(subject, message);
        });
    } catch (error) {
      throw new Outage(`JetStream did not take a message: ${messageOf(error)}`);
    }
  }

  async consume(name: string, subject: string, handle: (message: string) => Promise<void>): Promise<Unsubscribe> {
    const consumer = new DurableConsumer(this.connection, this.batcher, name, subject, handle, this.log);
    await consumer.start().catch((error: unknown) => {
      throw new StartError(`cannot set up the JetStream consumer "${name}": ${messageOf(error)}.`);
    });
    this.consumers.add(consumer);
    return () => {
      this.consumers.delete(consumer);
      return consumer.stop();
    };
  }

  signal(subject: string, message: string): void {
    if (this.isConnected()) this.connection.publish(subject, message);
  }

  listen(subject: string, hear: (message: string) => void): Unsubscribe {
    const subscription = this.connection.subscribe(subject, {
      callback: (error, message) => {
        if (!error) hear(message.string());
      },
    });
    return () => Promise.resolve(subscription.unsubscribe());
  }

  isConnected(): boolean {
    return this.connected && !this.connection.isClosed();
  }

  async close(): Promise<void> {
    if (this.isConnected()) await this.connection.flush().catch(() => undefined);
    await this.client.close();
  }
}
