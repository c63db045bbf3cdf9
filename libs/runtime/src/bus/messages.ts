import {
  actorSchema,
  chatHintsSchema,
  idSchema,
  refusalSchema,
  type Reply,
  type ServiceName,
  memberFactsSchema,
  slipSchema,
  transferRulesSchema,
} from '@fragua/kernel';
import { z } from 'zod';
import { traceSchema } from '../telemetry/tracing';

/** NATS's own limit on a message, which the bus in memory keeps too. */
export const MAX_MESSAGE_BYTES = 1024 * 1024 - 4096;

/** A request that does not fit, and so was not sent. */
export class TooLarge extends Error {
  override readonly name = 'TooLarge';
}

export function fits(message: string): boolean {
  // No character takes more than three bytes for each of its UTF-16 units.
  return message.length * 3 <= MAX_MESSAGE_BYTES || Buffer.byteLength(message) <= MAX_MESSAGE_BYTES;
}

export function encodeRequest(request: Request): string {
  const text = JSON.stringify(request);
  if (!fits(text)) throw new TooLarge('a request is larger than the bus allows');
  return text;
}

export const requestSchema = z.object({
  name: z.string(),
  guild: idSchema,
  actor: actorSchema,
  /** A command's id. Sending it again is safe, and gets the same answer. */
  id: idSchema.optional(),
  input: z.unknown(),
  /** The command is not run: this is its answer, unless its id already has one. */
  veto: refusalSchema.optional(),
  transferRules: transferRulesSchema.optional(),
  member: memberFactsSchema.optional(),
  chat: chatHintsSchema.optional(),
  /** The deadline, in milliseconds from its arrival, so that no two clocks need agree. Without it there is none. */
  timeLeft: z.number().optional(),
  trace: traceSchema.default({}),
});
export type Request = z.input<typeof requestSchema>;

/** `failed` is an outage or a bug, and is never stored. */
export type Response =
  Reply<unknown> | { readonly status: 'failed'; readonly cause: 'outage' | 'bug'; readonly mayHaveActed: boolean };

export const slipMessageSchema = z.object({
  slip: slipSchema,
  epoch: z.string().optional(),
  trace: traceSchema.default({}),
});

export const publishedEventSchema = z.object({
  /** The same in every delivery of one event. */
  id: z.string(),
  type: z.string(),
  version: z.int(),
  guild: idSchema,
  at: z.number(),
  data: z.unknown(),
  trace: traceSchema.optional(),
});
export type PublishedEvent = z.infer<typeof publishedEventSchema>;

/** An event in a log. Positions rise within one source and guild, by one but for a leap at each restore. */
export const logEntrySchema = publishedEventSchema.extend({ position: z.int() });
export type LogEntry = z.infer<typeof logEntrySchema>;

/** As it goes over the bus. `epoch` changes with each restore, which voids the positions that were sent before it. */
export const eventMessageSchema = logEntrySchema.extend({ source: z.string(), epoch: z.string().optional() });
export type EventMessage = z.infer<typeof eventMessageSchema>;

/** Subjects hold ids and fixed names only: a content key may have a dot in it. */
export const subjects = {
  requests: (service: ServiceName): string => `fragua.rpc.${service}`,
  slips: (service: ServiceName | '*'): string => `fragua.slips.${service}`,
  closings: (service: ServiceName): string => `fragua.closed.${service}`,
  event: ({ type, version, guild }: Pick<PublishedEvent, 'type' | 'version' | 'guild'>): string =>
    `fragua.events.v${version}.${type}.${guild}`,
  eventsOf: (guild: string): string => `fragua.events.*.*.${guild}`,
  eventsNamed: (type: string): string => `fragua.events.*.${type}.*`,
  events: 'fragua.events.>',
};

export function isOfEvents(subject: string): boolean {
  return subject.startsWith(subjects.events.slice(0, -1));
}

/** Reads a message off the bus; nothing if it is not JSON of that shape. */
export function readMessage<S extends z.ZodType>(schema: S, text: string): z.output<S> | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
