import type { DomainEvent } from '@fragua/kernel';

/** An event's `data` column. Its type has a column of its own; only rows of earlier versions repeat it here. */
export type Payload = Readonly<Record<string, unknown>>;

export function payloadOf(event: DomainEvent): string {
  return JSON.stringify({ ...event, type: undefined });
}

export function eventIn(type: string, payload: Payload): DomainEvent {
  return { type, ...payload };
}
