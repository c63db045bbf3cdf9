import { z } from 'zod';
import type { Packing } from './packing';
import type { ProjectionRow } from './projection';
import type { Instant } from './time';

/** Plain JSON, in the past tense. It records what came of a command, never an input to be run again. */
export interface DomainEvent {
  readonly type: string;
}

/** One type of stored event. Its schema describes what is written today; `upcasts` bring older ones to it. */
export function storedEvent<T extends string, F extends z.ZodRawShape>(
  type: T,
  fields: F,
): z.ZodObject<{ type: z.ZodLiteral<T> } & F> {
  return z.object({ type: z.literal(type), ...fields });
}

/** A schema for each type of event in a stream. */
export type EventSchemas<E> = readonly (z.ZodType<E> & { readonly shape: { readonly type: z.ZodLiteral<string> } })[];

export type EventOf<S extends EventSchemas<unknown>> = Readonly<z.output<S[number]>>;

export interface Past<E> {
  readonly version: number;
  readonly at: Instant;
  readonly event: E;
}

/** One event as it lands in its stream, with the states before and after it. */
export interface Change<S, E> extends Past<E> {
  readonly id: string;
  readonly before: S;
  readonly state: S;
}

export type Upcast = (event: DomainEvent & Record<string, unknown>) => DomainEvent & Record<string, unknown>;

export type Packings<E extends DomainEvent> = { readonly [T in E['type']]?: Packing<Extract<E, { type: T }>> };

/** A kind of stream. The state is shared through a cache, so `evolve` copies and never mutates; it may hold maps and sets. */
export interface Aggregate<S = unknown, E extends DomainEvent = DomainEvent> {
  /** The stream of one instance is `guild/name/id`. */
  readonly name: string;
  readonly initial: S;
  /** Tests and the compatibility record hold what is stored to these. Commands do not pay for parsing them. */
  readonly events: EventSchemas<E>;
  /** Raise it when `evolve` or the state's shape changes: snapshots of another version are ignored. Defaults to 1. */
  readonly snapshotVersion?: number;
  /** By event type, the steps from schema 1 to 2, 2 to 3, and so on. */
  readonly upcasts?: Readonly<Record<string, readonly Upcast[]>>;
  /** The shapes that `upcasts` read and `events` no longer take, the oldest first. The compatibility record keeps each. */
  readonly formerEvents?: EventSchemas<DomainEvent>;
  /** By event type, the short form in which it is stored: `Packings<E>`, which here would tie the aggregate to one `E`. */
  readonly packings?: object;
  /** `at` is when the event was stored. Only a replay of bare events, as in a rule's test, has none. */
  evolve(state: S, event: E, at?: Instant): S;
  /** True once the stream is unlikely to be read again, which frees its place in the cache. */
  isSpent?(state: S): boolean;
  /** The view rows that this change writes. A row belongs to one stream, whose version guards it. */
  project?(change: Change<S, E>): readonly ProjectionRow[];
}

export function replay<S, E extends DomainEvent>(
  aggregate: Aggregate<S, E>,
  events: readonly E[],
  from: S = aggregate.initial,
): S {
  return events.reduce((state, event) => aggregate.evolve(state, event), from);
}

/** An event as the store holds it. */
export interface Stored {
  readonly schema: number;
  readonly at: Instant;
  readonly event: DomainEvent;
}

/** Added to the schema number of an event that is packed. A version without packings refuses such a number. */
const PACKED = 100;

function packingOf({ packings }: Aggregate, type: string): Packing<DomainEvent> | undefined {
  return (packings as Record<string, Packing<DomainEvent>> | undefined)?.[type];
}

/** The schema number under which new events of this type are stored. */
export function schemaOf(aggregate: Aggregate, type: string): number {
  return (aggregate.upcasts?.[type]?.length ?? 0) + 1 + (packingOf(aggregate, type) ? PACKED : 0);
}

export function toStored(aggregate: Aggregate, event: DomainEvent, at: Instant): Stored {
  const packed = packingOf(aggregate, event.type)?.pack(event, at) as DomainEvent | undefined;
  return { schema: schemaOf(aggregate, event.type), at, event: packed ?? event };
}

/** Spells a stored event out, and brings it to today's schema. */
export function fromStored(aggregate: Aggregate, { schema, at, event: stored }: Stored): DomainEvent {
  const { type } = stored;
  const packing = schema > PACKED ? packingOf(aggregate, type) : undefined;
  const behind = (packing ? schema - PACKED : schema) - 1;
  const upcasts = aggregate.upcasts?.[type] ?? [];
  if (behind > upcasts.length)
    throw new Error(`${type} was stored with schema ${schema}; this version reads up to ${schemaOf(aggregate, type)}`);
  const event = packing ? packing.unpack(stored, at) : stored;
  if (behind === upcasts.length) return event;
  return upcasts.slice(behind).reduce<ReturnType<Upcast>>((older, step) => step(older), { ...event });
}
