import type { UserId } from '@fragua/gateway/core';
import type { GuildId, Language, Need, Reply } from '@fragua/kernel';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import type { Bearer, RouteAccess } from './access/bearer';
import type { Api } from './api';

export const GUILD = '/v1/guilds/{guild}';
export const PLAYER = `${GUILD}/players/{user}`;

export type Params = Readonly<Partial<Record<'guild' | 'user' | 'id' | 'key', string>>>;

/** A request whose token, rights and input have been checked. */
export interface Asked<I = unknown, Q = unknown> {
  readonly api: Api;
  readonly bearer: Bearer;
  readonly params: Params;
  /** Empty on the routes that are not under a guild. */
  readonly guild: GuildId;
  /** Whom the request acts as or is about; empty if nobody. */
  readonly user: UserId;
  readonly input: I;
  /** Of a route that takes a file, its query string. */
  readonly query: Q;
  /** The input before its schema filled in defaults. */
  readonly given: unknown;
  /** The id of its command, the same each time that the request is repeated. */
  readonly id: string;
  readonly language: Language;
  /** Where a stream is to go on. */
  readonly lastEventId?: string;
}

/** Takes the response over, for a reply that is not one JSON value. */
export interface Streamed {
  readonly status: 'streamed';
  start(reply: FastifyReply): void;
}

/** `pending` with the body and the id that its 202 carries. */
export interface Deferred {
  readonly status: 'deferred';
  readonly id: string;
  readonly body: unknown;
}

export type Result = Reply<unknown> | Streamed | Deferred;

/** One entry of the route table. Serving, access checks and the OpenAPI document are derived from it. */
export interface Route<I = unknown, Q = unknown> {
  /** OpenAPI's `operationId`. Pending requests are stored under it, so it stays as it is. */
  readonly id: string;
  readonly method: 'GET' | 'POST' | 'DELETE';
  readonly path: string;
  readonly tag: string;
  readonly summary: string;
  readonly description?: string;
  readonly access: RouteAccess;
  /** With `admin` access, the right that it takes; left out, both. A granting token reaches only `grant`. */
  readonly right?: Need;
  /** The JSON body of a POST, or else the query string. */
  readonly input: z.ZodType<I>;
  /** A DELETE whose fields may also come as a JSON body. Other names there are let be. */
  readonly readsBody?: boolean;
  /** Fields of the input that the path fills, each with its parameter. */
  readonly fromPath?: Readonly<Record<string, keyof Params>>;
  /** The body goes to `run` as bytes, whatever its content type. */
  readonly takesFile?: boolean;
  /** The options that go with a file, in the query string. */
  readonly query?: z.ZodType<Q>;
  /** The media types of a file that is not a world. */
  readonly fileTypes?: readonly string[];
  /** A larger body than usual, which only an admin may send. */
  readonly maxBytes?: number;
  /** A body for the reference to offer. */
  readonly example?: object;
  /** For a route that names its user in the input. */
  userIn?(input: I): UserId | undefined;
  readonly reply: z.ZodType;
  /** The media type of a reply that is a file. */
  readonly replyType?: string;
  readonly answers?: 'created' | 'stream' | 'chat';
  /** Whether it may answer 202. */
  readonly mayDefer?: boolean;
  /** The codes of its own; any route may also give the general ones. */
  readonly refusals?: readonly string[];
  run(asked: Asked<I, Q>): Promise<Result>;
  /** For a request that goes on by itself after an outage. Its input is not kept, and its `Location` asks this. */
  outcome?(api: Api, id: string): Promise<Result>;
}

export function route<I, Q = unknown>(entry: Route<I, Q>): Route {
  return entry;
}

/** Whether its request has an id, which an `Idempotency-Key` repeats: every POST, and a DELETE that sends a command. */
export function hasCommandId({ method, mayDefer }: Route): boolean {
  return method === 'POST' || (method === 'DELETE' && mayDefer === true);
}

/** `/guilds/{guild}` as Fastify writes it. */
export function routerPath(path: string): string {
  return path.replace(/\{(\w+)\}/g, ':$1');
}
