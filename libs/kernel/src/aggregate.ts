import { z } from 'zod';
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

/** The schema number under which new events of this type are stored. */
export function schemaOf(aggregate: Aggregate, type: string): number {
  return (aggregate.upcasts?.[type]?.length ?? 0) + 1;
}

/** Brings a stored event to today's schema. */
export function upcast(aggregate: Aggregate, stored: DomainEvent, schema: number): DomainEvent {
  const current = schemaOf(aggregate, stored.type);
  if (schema === current) return stored;
  if (schema > current)
    throw new Error(`${stored.type} was stored with schema ${schema}; this version reads up to ${current}`);
  const steps = aggregate.upcasts?.[stored.type]?.slice(schema - 1) ?? [];
  return steps.reduce<ReturnType<Upcast>>((event, step) => step(event), { ...stored });
}
