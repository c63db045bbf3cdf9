import { economy, refuse } from '@fragua/contracts';
import { type Answer, done, formatPath, idSchema, type Refusal } from '@fragua/kernel';
import { invalidInput } from '@fragua/runtime';
import type { FastifyRequest } from 'fastify';
import { unescape } from 'node:querystring';
import { z } from 'zod';
import type { Bearer } from '../access/bearer';
import type { Params, Route } from '../route';
import { bodyLimitOf, jsonOf } from './body';
import { isRecord, Shape } from './shape';

const MAX_FAULTS = 20;
const MAX_ECHO = 100;
export const MAX_KEY_LENGTH = 255;

export const paramsSchema = z.object({
  guild: idSchema.optional(),
  user: idSchema.optional(),
  id: idSchema.optional(),
  key: z.string().optional(),
});

export function fault(path: string, message: string): Refusal {
  return refuse('invalid_input', { faults: [{ path, message }] });
}

export function readParams({ params }: FastifyRequest): Answer<Params> {
  const parsed = paramsSchema.safeParse(params);
  return parsed.success ? done(parsed.data) : invalidInput(parsed.error);
}

export function readIdempotencyKey({ raw }: FastifyRequest): Answer<string | undefined> {
  const key = raw.headers['idempotency-key'];
  if (key === undefined) return done(undefined);
  return typeof key === 'string' && key.length > 0 && key.length <= MAX_KEY_LENGTH
    ? done(key)
    : fault('Idempotency-Key', `must be 1 to ${MAX_KEY_LENGTH} characters`);
}

export const REASON_HEADER = 'Fragua-Reason';

/** It may be UTF-8 as it is, or percent-encoded. */
export function readReason({ raw }: FastifyRequest): Answer<string | undefined> {
  const given = raw.headers[REASON_HEADER.toLowerCase()]?.toString();
  const reason = given && unescape(Buffer.from(given, 'latin1').toString());
  return reason && reason.length > economy.MAX_REASON
    ? fault(REASON_HEADER, `must be at most ${economy.MAX_REASON} characters`)
    : done(reason);
}

/** The options beside a file. Other names are let be, as they are on a route that has no options. */
export function readQuery({ query: schema }: Route, request: FastifyRequest): Answer<unknown> {
  if (!schema) return done(undefined);
  const parsed = schema.safeParse(Shape.of(schema).fromQuery(isRecord(request.query) ? request.query : {}));
  return parsed.success ? done(parsed.data) : invalidInput(parsed.error);
}

/** The route's input as it was written: the body or the query string, and the fields that the path fills. */
export function readGiven(route: Route, request: FastifyRequest, params: Params, bearer: Bearer): Answer<unknown> {
  const bytes = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  const limit = bodyLimitOf(route, bearer);
  if (bytes.length > limit) return refuse('too_large', { limit });
  if (route.takesFile) return done(bytes);

  const shape = Shape.of(route.input);
  const query = isRecord(request.query) ? request.query : {};
  const [misplaced] = route.method === 'POST' ? Object.keys(query) : [];
  if (misplaced !== undefined) return fault(misplaced.slice(0, MAX_ECHO), 'belongs in the body, not in the URL');
  const body = jsonOf(bytes, request.raw.headers['content-type']);
  if (body.status === 'refused') return body;
  if (!isRecord(body.data)) return fault('', 'the body must be a JSON object');
  const known = Object.entries(body.data).filter(([name]) => shape.fields.has(name));
  const given = route.method === 'POST' ? body.data : { ...Object.fromEntries(known), ...shape.fromQuery(query) };

  // A misspelt `quantity` must not buy one in silence.
  const { fromPath = {} } = route;
  const isOpen = (name: string): boolean => shape.fields.has(name) && !Object.hasOwn(fromPath, name);
  const unknown = Object.keys(given).filter((name) => !isOpen(name));
  if (unknown.length > 0) {
    const open = [...shape.fields.keys()].filter(isOpen);
    const message = `is not a field of this route, which takes ${open.join(', ') || 'none'}`;
    const faults = unknown
      .slice(0, MAX_FAULTS)
      .map((name) => ({ path: formatPath([name.slice(0, MAX_ECHO)]), message }));
    return refuse('invalid_input', { faults });
  }
  const filled = Object.entries(fromPath).map(([field, param]) => [field, params[param]]);
  return done({ ...given, ...Object.fromEntries(filled) });
}
