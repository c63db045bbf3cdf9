import type { ServiceName } from '@fragua/kernel';
import { ErrorCode, type Msg, type NatsConnection, type Subscription } from 'nats';
import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemCode } from '../failure';
import { newId } from '../new-id';
import { InFlight } from '../service/in-flight';
import { readMessage, type Request, requestSchema, type Response } from './messages';

const HEARTBEAT = 1000;
const FORGOTTEN_AFTER = 3 * HEARTBEAT;
/** For a request with no deadline of its own. */
const PATIENCE = 4000;
/** With the broker away there is no confirmation to wait for. */
const LEAVE_LIMIT = 2000;

/**
 * Passes a guild's commands of one name to one replica, chosen by rendezvous hashing, so that replicas do not undo each
 * other's decisions on a stream that all those commands append to. It only saves work: any replica may decide any command.
 */
export class Affinity {
  private readonly id = newId();
  /** When each other replica was last heard. */
  private readonly peers = new Map<string, number>();
  private readonly passing = new InFlight();
  private readonly subscriptions: Subscription[] = [];
  private beating?: NodeJS.Timeout;

  /** @param names of the commands that are passed on */
  constructor(
    private readonly connection: NatsConnection,
    private readonly service: ServiceName,
    private readonly names: ReadonlySet<string>,
    private readonly decide: (request: unknown) => Promise<Response>,
  ) {}

  join(): void {
    const { connection, id } = this;
    if (this.names.size === 0) return;
    const listen = (subject: string, hear: (message: Msg) => void): number =>
      this.subscriptions.push(
        connection.subscribe(subject, { callback: (error, message) => void (error ?? hear(message)) }),
      );
    listen(this.subjectOf(id), (message) => void this.passing.with(() => this.answer(message)));
    listen(this.subjectOf('all'), (message) => this.hear(message.string()));
    const beat = (): void => {
      if (!connection.isClosed()) connection.publish(this.subjectOf('all'), id);
      for (const [peer, heard] of this.peers) if (performance.now() - heard > FORGOTTEN_AFTER) this.peers.delete(peer);
    };
    this.beating = setInterval(beat, HEARTBEAT).unref();
    beat();
  }

  /** Takes nothing more from the others. Their next try finds nobody, and they decide it themselves. */
  async leave(): Promise<void> {
    clearInterval(this.beating);
    const drained = Promise.all(this.subscriptions.map((each) => each.drain().catch(() => undefined)));
    await Promise.race([drained, sleep(LEAVE_LIMIT, undefined, { ref: false })]);
  }

  /** Waits for the requests that it has passed on, or been passed. */
  idle(): Promise<void> {
    return this.passing.idle();
  }

  /** Answers one request off the bus. It never throws. */
  handle(message: unknown): Promise<Response> {
    const request = this.peers.size > 0 ? requestSchema.safeParse(message).data : undefined;
    if (!request || !this.names.has(request.name)) return this.decide(message);
    const owner = this.ownerOf(`${request.guild}/${request.name}`);
    return owner === this.id ? this.decide(message) : this.passing.with(() => this.pass(owner, request));
  }

  private hear(peer: string): void {
    if (peer !== this.id) this.peers.set(peer, performance.now());
  }

  private ownerOf(key: string): string {
    const lot = (replica: string): string => hash('sha256', `${replica}/${key}`, 'base64');
    return [...this.peers.keys()].reduce((best, peer) => (lot(peer) > lot(best) ? peer : best), this.id);
  }

  private async pass(owner: string, request: Request): Promise<Response> {
    try {
      const timeout = request.timeLeft ?? PATIENCE;
      return (
        await this.connection.request(this.subjectOf(owner), JSON.stringify(request), { timeout })
      ).json<Response>();
    } catch (error) {
      this.peers.delete(owner);
      if (systemCode(error) === ErrorCode.NoResponders) return this.decide(request);
      return { status: 'failed', cause: 'outage', mayHaveActed: true };
    }
  }

  private async answer(message: Msg): Promise<void> {
    const response = await this.decide(readMessage(requestSchema, message.string()));
    if (!this.connection.isClosed()) message.respond(JSON.stringify(response));
  }

  /** Under the service's inbox, which its own replicas alone may read. */
  private subjectOf(replica: string): string {
    return `_INBOX.${this.service}.replicas.${replica}`;
  }
}
