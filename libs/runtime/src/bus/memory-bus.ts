import type { ServiceName } from '@fragua/kernel';
import { setImmediate } from 'node:timers/promises';
import { Outage } from '../failure';
import type { Bus, Unsubscribe } from './bus';
import { encodeRequest, fits, type Request, type Response } from './messages';

type Server = (request: unknown) => Promise<Response>;

interface Consumer {
  readonly name: string;
  readonly subjects: RegExp;
  handle(message: string): Promise<void>;
}

interface Listener {
  readonly subjects: RegExp;
  hear(message: string): void;
}

/**
 * The bus of the one-process mode. Everything passes through JSON, as it would through NATS. It keeps no queue:
 * `publish` resolves when the consumers have handled the message, so until then the outbox holds it.
 */
export class MemoryBus implements Bus {
  private readonly servers = new Map<ServiceName, Set<Server>>();
  private readonly consumers = new Set<Consumer>();
  private readonly listeners = new Set<Listener>();
  private delivery?: Promise<void>;

  serve(service: ServiceName, server: Server): Unsubscribe {
    const replicas = this.servers.get(service) ?? new Set();
    this.servers.set(service, replicas);
    return join(replicas, server);
  }

  async request(service: ServiceName, request: Request, timeout: number): Promise<Response> {
    const replicas = this.servers.get(service) ?? new Set<Server>();
    const [server] = replicas;
    if (!server) throw new Outage(`${service} is not running`, false);
    if (replicas.size > 1) toBack(replicas, server);

    const answered = server(JSON.parse(encodeRequest(request)));
    let timer: NodeJS.Timeout | undefined;
    try {
      const response = await new Promise((resolve, reject) => {
        timer = setTimeout(() => reject(new Outage(`${service} did not answer in time`)), timeout);
        answered.then(resolve, reject);
      });
      return JSON.parse(fitting(JSON.stringify(response))) as Response;
    } finally {
      clearTimeout(timer);
    }
  }

  async publish(subject: string, message: string): Promise<void> {
    fitting(message);
    await (this.delivery ??= this.nextDelivery());
    this.signal(subject, message);
    const matching = [...this.consumers].filter(({ subjects }) => subjects.test(subject));
    const chosen = matching.filter((consumer) => matching.find(({ name }) => name === consumer.name) === consumer);
    for (const consumer of chosen) toBack(this.consumers, consumer);
    await Promise.all(chosen.map((consumer) => consumer.handle(message)));
  }

  consume(name: string, subject: string, handle: Consumer['handle']): Promise<Unsubscribe> {
    return Promise.resolve(join(this.consumers, { name, subjects: matcherOf(subject), handle }));
  }

  signal(subject: string, message: string): void {
    for (const listener of this.listeners) if (listener.subjects.test(subject)) listener.hear(message);
  }

  listen(subject: string, hear: Listener['hear']): Unsubscribe {
    return join(this.listeners, { subjects: matcherOf(subject), hear });
  }

  isConnected(): boolean {
    return true;
  }

  /** Two turns, so that a commit that this turn brings about leaves first, and Postgres works while these are heard. */
  private async nextDelivery(): Promise<void> {
    await setImmediate();
    this.delivery = undefined;
    await setImmediate();
  }
}

function join<T>(members: Set<T>, member: T): Unsubscribe {
  members.add(member);
  return () => Promise.resolve(void members.delete(member));
}

/** A set keeps its order, so this makes its members take turns. */
function toBack<T>(members: Set<T>, member: T): void {
  members.delete(member);
  members.add(member);
}

function fitting(message: string): string {
  if (!fits(message)) throw new Error('a message is larger than the bus allows');
  return message;
}

/** NATS wildcards: `*` is one token, and `>` all the rest. */
function matcherOf(pattern: string): RegExp {
  const tokens = pattern
    .split('.')
    .map((token) => (token === '*' ? '[^.]*' : token === '>' ? '.*' : token.replace(/[^\w-]/g, '\\$&')));
  return new RegExp(`^${tokens.join('\\.')}$`);
}
