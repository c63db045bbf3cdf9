import { ClientNats, type NatsOptions, type ReadPacket, type WritePacket } from '@nestjs/microservices';
import type { NatsConnection } from 'nats';
import { newId } from '../new-id';
import type { WriteBatcher } from './write-batcher';

/** The pattern of a request, with how long to wait for its reply, in milliseconds. */
export interface Target {
  readonly subject: string;
  readonly timeout: number;
}

/**
 * Nest's NATS client, with the same messages on the wire. Nest's own subscribes to a new inbox for every request and
 * has no deadline; here all replies share the connection's one inbox. It takes a `Target`, and data that is already JSON.
 */
export class RequestClient extends ClientNats {
  constructor(
    options: NonNullable<NatsOptions['options']>,
    private readonly batcher: WriteBatcher,
  ) {
    super(options);
  }

  protected override publish(
    { pattern, data }: ReadPacket<string>,
    callback: (packet: WritePacket) => void,
  ): () => void {
    const { subject, timeout }: Target = pattern;
    const packet = `{"pattern":"${subject}","id":"${newId()}","data":${data}}`;
    this.batcher
      .send(() => this.unwrap<NatsConnection>().request(subject, packet, { timeout }))
      .then((reply) => reply.json<WritePacket>())
      .then(
        ({ err, response }) => callback({ err, response, isDisposed: true }),
        (err: unknown) => callback({ err }),
      );
    return () => undefined;
  }
}
