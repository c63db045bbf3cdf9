import type { ServiceName } from '@fragua/kernel';
import { type EventMessage, type Request, type Response, subjects } from './messages';

export type Unsubscribe = () => Promise<void>;

/** How processes reach each other. It may lose, repeat and reorder messages: Postgres is the only truth. */
export interface Bus {
  /** One replica of the service answers. Throws `Outage` when none does within `timeout` milliseconds, or `TooLarge`. */
  request(service: ServiceName, request: Request, timeout: number): Promise<Response>;
  /** Resolves once the message is safe to forget. After a rejection the outbox publishes it again. */
  publish(subject: string, message: string): Promise<void>;
  /** Each message goes to one of the consumers of this name, and counts as handled once `handle` has resolved. */
  consume(name: string, subject: string, handle: (message: string) => Promise<void>): Promise<Unsubscribe>;
  /** Reaches whoever is listening right now, and nobody later. */
  signal(subject: string, message: string): void;
  /** Hears every signal and published message on the subject while connected. */
  listen(subject: string, hear: (message: string) => void): Unsubscribe;
  isConnected(): boolean;
}

export function publishEntry(bus: Bus, message: EventMessage): Promise<void> {
  return bus.publish(subjects.event(message), JSON.stringify(message));
}
