import { refusal, type ServiceName } from '@fragua/kernel';
import {
  type Bus,
  Outage,
  publishedEventSchema,
  readMessage,
  type Request,
  type Response,
  subjects,
  type Unsubscribe,
} from '@fragua/runtime';
import { count } from '../checks/records';
import { never, sleep } from '../virtual-time';
import type { Fate } from './fate';
import type { Process } from './process';

const ACK_WAIT = 10_000;
const RETRY = 1000;
/** Far more than resending and repeating explain. */
const MOST_COPIES = 300;

interface Member<T> {
  readonly process: Process;
  readonly subject: string;
  handle(message: string): T;
}

/** The living members of one kind of subscription. */
class Members<T> {
  private members: Member<T>[] = [];

  join(member: Member<T>): Unsubscribe {
    this.members = [...this.members.filter(({ process }) => process.alive), member];
    return () => Promise.resolve(void (this.members = this.members.filter((other) => other !== member)));
  }

  on(subject: string): Member<T>[] {
    return this.members.filter((member) => member.process.alive && member.subject === subject);
  }
}

/** NATS with JetStream, and worse: it also loses and repeats messages that it has confirmed. */
export class Broker {
  readonly servers = new Members<Promise<Response>>();
  readonly consumers = new Members<Promise<void>>();
  readonly listeners = new Members<void>();
  /** The ids of the public events that reached it. */
  readonly published = new Set<string>();
  /** By consumer, the subject that it takes. */
  readonly eventConsumers = new Map<string, string>();
  down = false;
  /** A slip goes round in a circle, and its copies would multiply without end. */
  swamped = false;
  private readonly copies = new Map<string, number>();
  /** Messages that are not acknowledged yet. */
  private readonly stored = new Set<object>();

  constructor(private readonly fate: Fate) {}

  get isEmpty(): boolean {
    return this.stored.size === 0;
  }

  wipe(): void {
    this.stored.clear();
  }

  store(subject: string, text: string): void {
    const { fate } = this;
    if (subject.startsWith(subjects.events.slice(0, -1))) return this.storeEvent(text);
    count(this.copies, text);
    if (!this.swamped && this.copies.get(text) === MOST_COPIES) {
      this.swamped = true;
      fate.report(`hang: a slip was sent ${MOST_COPIES} times: ${text}`);
    }
    if (this.swamped || fate.strikes('message dropped', subject)) return;
    do void this.deliver(subject, text);
    while (fate.strikes('message repeated', subject));
  }

  /** Each consumer has a copy of its own, with a fate of its own. */
  private storeEvent(text: string): void {
    const { id = '', type = '' } = readMessage(publishedEventSchema, text) ?? {};
    this.published.add(id);
    for (const [consumer, filter] of this.eventConsumers) {
      if (filter !== subjects.events && filter !== subjects.eventsNamed(type)) continue;
      if (this.fate.strikes('message dropped', consumer)) continue;
      do void this.deliver(consumer, text);
      while (this.fate.strikes('message repeated', consumer));
    }
  }

  private async deliver(subject: string, text: string): Promise<void> {
    const { fate } = this;
    const message = {};
    this.stored.add(message);
    await sleep(fate.strikes('message delayed', subject) ? fate.random.int(100, 15_000) : fate.latency());
    while (this.stored.has(message)) {
      const consumer = this.down ? undefined : fate.random.pick(this.consumers.on(subject));
      if (!consumer) {
        await sleep(fate.random.int(100, RETRY));
        continue;
      }
      const { process, handle } = consumer;
      fate.note(`${process.name} receives ${text}`);
      const handled = handle(text).then(
        () =>
          fate.strikes('crash before acknowledgement', process.name) ? process.crash() : this.stored.delete(message),
        () => sleep(RETRY),
      );
      await Promise.race([handled, sleep(ACK_WAIT)]);
    }
  }
}

/** One process's connection to the broker. */
export class FaultyBus implements Bus {
  constructor(
    private readonly broker: Broker,
    private readonly process: Process,
    private readonly fate: Fate,
  ) {}

  serve(service: ServiceName, answer: (request: unknown) => Promise<Response>): void {
    const subject = subjects.requests(service);
    this.broker.servers.join({ process: this.process, subject, handle: (text) => answer(JSON.parse(text)) });
  }

  request(service: ServiceName, request: Request, timeout: number): Promise<Response> {
    return this.process.reach(async () => {
      const server = this.broker.down
        ? undefined
        : this.fate.random.pick(this.broker.servers.on(subjects.requests(service)));
      if (!server) throw new Outage(`${service} is not running`, false);
      let timer: NodeJS.Timeout | undefined;
      const late = new Promise<never>((_, reject) => {
        timer = setTimeout(() => reject(new Outage(`${service} did not answer in time`)), timeout);
      });
      return Promise.race([this.carry(server, JSON.stringify(request)), late]).finally(() => clearTimeout(timer));
    });
  }

  publish(subject: string, message: string): Promise<void> {
    const { broker, process, fate } = this;
    return process.reach(async () => {
      await sleep(fate.latency());
      if (broker.down || fate.strikes('publication refused', subject)) throw new Outage('the broker is not answering');
      broker.store(subject, message);
      if (fate.strikes('crash after publish', process.name)) await process.crash();
      if (fate.strikes('publication unconfirmed', subject)) throw new Outage('the broker is not answering');
    });
  }

  consume(name: string, filter: string, handle: (message: string) => Promise<void>): Promise<Unsubscribe> {
    const subject = filter.startsWith(subjects.events.slice(0, -1)) ? name : filter;
    if (subject === name) this.broker.eventConsumers.set(name, filter);
    return Promise.resolve(this.broker.consumers.join({ process: this.process, subject, handle }));
  }

  signal(subject: string, message: string): void {
    const { broker, process, fate } = this;
    if (!process.alive || broker.down || fate.strikes('message dropped', subject)) return;
    setTimeout(() => broker.listeners.on(subject).forEach(({ handle }) => handle(message)), fate.latency());
  }

  listen(subject: string, hear: (message: string) => void): Unsubscribe {
    return this.broker.listeners.join({ process: this.process, subject, handle: hear });
  }

  isConnected(): boolean {
    return !this.broker.down;
  }

  private async carry({ process, handle }: Member<Promise<Response>>, text: string): Promise<Response> {
    const { broker, fate } = this;
    await sleep(fate.strikes('request delayed', process.name) ? fate.random.int(500, 7000) : fate.latency());
    if (broker.down || fate.strikes('request lost', process.name)) return never();
    if (fate.strikes('replica overloaded', process.name)) return refusal('overloaded');
    const response = JSON.stringify(await process.reach(() => handle(text)));
    await sleep(fate.latency());
    return broker.down || fate.strikes('reply lost', process.name) ? never() : (JSON.parse(response) as Response);
  }
}
