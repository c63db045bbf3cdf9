import type { Service, ServiceName } from '@fragua/kernel';
import {
  type Authenticator,
  type ConnectionOptions,
  credsAuthenticator,
  ErrorCode,
  type JetStreamClient,
  type NatsConnection,
} from 'nats';
import { readFileSync } from 'node:fs';
import { firstValueFrom } from 'rxjs';
import { systemCode, messageOf, Outage, StartError } from '../failure';
import type { Log } from '../log';
import { Affinity } from './affinity';
import type { Bus, Unsubscribe } from './bus';
import { DurableConsumer, Streams } from './jetstream';
import { encodeRequest, isOfEvents, type Request, type Response, subjects } from './messages';
import { type NatsAddress, parseNatsUrl } from './nats-url';
import { WriteBatcher } from './write-batcher';
import { RequestClient, type Target } from './request-client';

type NatsSettings = NatsAddress &
  Pick<
    ConnectionOptions,
    | 'name'
    | 'authenticator'
    | 'inboxPrefix'
    | 'maxReconnectAttempts'
    | 'reconnectTimeWait'
    | 'ignoreAuthErrorAbort'
    | 'noAsyncTraces'
  >;

const AFTER_AN_UPGRADE = ' An upgrade may add users and permissions: infra/nats/nats.conf lists those that NATS needs.';

/** @param credsFile the path of a `.creds` file, which holds a user's JWT and key */
export function natsOptions(url: string, app: string, credsFile?: string): NatsSettings {
  return {
    ...parseNatsUrl(url),
    ...(credsFile !== undefined && { authenticator: readCreds(credsFile) }),
    name: `fragua-${app}`,
    // An inbox of its own lets the broker keep one program from reading another's replies.
    inboxPrefix: `_INBOX.${app}`,
    maxReconnectAttempts: -1,
    reconnectTimeWait: 250,
    // Otherwise the client gives up for good when its login is refused twice, and the program stays up without it.
    ignoreAuthErrorAbort: true,
    // Otherwise every request captures two stack traces, in case it fails.
    noAsyncTraces: true,
  };
}

function readCreds(file: string): Authenticator {
  try {
    const authenticator = credsAuthenticator(readFileSync(file));
    // The file is parsed only when it is first used.
    authenticator();
    return authenticator;
  } catch (error) {
    const reason = systemCode(error) === ErrorCode.BadCreds ? 'it holds no JWT and key' : messageOf(error);
    throw new StartError(`cannot use the file that NATS_CREDS names: ${reason}.`);
  }
}

/** Requests go through Nest's client. Events go through JetStream on the same connection, as Nest's `emit` can lose them. */
export class NatsBus implements Bus {
  private readonly jetStream: JetStreamClient;
  private readonly streams: Streams;
  private readonly consumers = new Set<DurableConsumer>();
  private connected = true;

  private constructor(
    private readonly client: RequestClient,
    private readonly batcher: WriteBatcher,
    private readonly connection: NatsConnection,
    private readonly log: Log,
  ) {
    this.jetStream = connection.jetstream();
    this.streams = new Streams(connection);
    client.on('disconnect', () => (this.connected = false));
    client.on('reconnect', () => {
      this.connected = true;
      for (const consumer of this.consumers) consumer.reattach();
    });
  }

  static async connect(url: string, app: string, log: Log, credsFile?: string): Promise<NatsBus> {
    const batcher = new WriteBatcher();
    const client = new RequestClient(natsOptions(url, app, credsFile), batcher);
    try {
      await client.connect();
    } catch (error) {
      const remedy = /authorization/i.test(messageOf(error)) ? AFTER_AN_UPGRADE : '';
      throw new StartError(`cannot use the NATS that NATS_URL names: ${messageOf(error)}.${remedy}`);
    }
    const connection = client.unwrap<NatsConnection>();
    if (!connection.info?.jetstream) {
      await client.close();
      throw new StartError('the NATS that NATS_URL names has JetStream off; start nats-server with --jetstream.');
    }
    return new NatsBus(client, batcher, connection, log);
  }

  /** Sets how much the stream of public events holds. Only a service may. */
  async limitEvents(megabytes: number): Promise<void> {
    await this.streams.limitEvents(megabytes).catch((error: unknown) => {
      throw new StartError(`NATS did not take NATS_EVENTS_MB: ${messageOf(error)}.`);
    });
  }

  affinityOf({ name, handlers }: Service, decide: (request: unknown) => Promise<Response>): Affinity {
    const names = handlers.flatMap(({ contract }) => (contract.contended ? contract.name : []));
    return new Affinity(this.connection, name, new Set(names), decide);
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
    const write = (): Promise<unknown> => this.jetStream.publish(subject, message);
    try {
      await (isOfEvents(subject) ? this.batcher.sendUnhurried(write) : this.batcher.send(write)).catch(
        async (error: unknown) => {
          if (systemCode(error) !== ErrorCode.NoResponders) throw error;
          await this.streams.ensure(subject);
          await write();
        },
      );
    } catch (error) {
      throw new Outage(`JetStream did not take a message: ${messageOf(error)}`);
    }
  }

  async consume(name: string, subject: string, handle: (message: string) => Promise<void>): Promise<Unsubscribe> {
    const consumer = new DurableConsumer(this.connection, this.streams, this.batcher, name, subject, handle, this.log);
    await consumer.start().catch((error: unknown) => {
      const remedy = /permission|timeout/i.test(messageOf(error)) ? AFTER_AN_UPGRADE : '';
      throw new StartError(`cannot set up the JetStream consumer "${name}": ${messageOf(error)}.${remedy}`);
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
