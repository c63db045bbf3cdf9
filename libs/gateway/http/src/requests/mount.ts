import { refuse } from '@fragua/contracts';
import type { Refusal } from '@fragua/kernel';
import { inSpan, metrics, SpanKind, type Trace } from '@fragua/runtime';
import { SpanStatusCode } from '@opentelemetry/api';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { IncomingHttpHeaders } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Api } from '../api';
import { failureOf } from '../failures';
import { sendRefusal } from '../problem';
import { type Route, routerPath } from '../route';
import { bodyLimitOf, MAX_BODY_BYTES } from './body';
import { type Caller, identifyCaller } from './caller';
import { serveRoute } from './serve-route';

/** Fastify collects a body's bytes, up to its route's limit. What they mean is for the route to say. */
export function takeBodiesAsBytes(server: FastifyInstance): void {
  for (const method of server.supportedMethods.filter((name) => name !== 'POST'))
    server.addHttpMethod(method, { hasBody: false, overrideExisting: true });
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, body, parsed) => parsed(null, body));
}

/** Fastify reads only those of a POST. The length has been held to the limit by now, so one without any is left unread. */
async function readDeclaredBody(request: FastifyRequest): Promise<void> {
  if (Number(request.raw.headers['content-length']) > 0) request.body = await buffer(request.raw);
}

/** The caller is checked in a hook and not in a Nest guard, which would run only after the body had been read. */
export function mountRoute(server: FastifyInstance, api: Api, route: Route): void {
  const callers = new WeakMap<FastifyRequest, Caller>();
  const refuseEarly = (request: FastifyRequest, reply: FastifyReply, refusal: Refusal): Promise<void> =>
    measured(route, request, reply, () => Promise.resolve(void sendRefusal(reply, refusal)));

  server.route({
    method: route.method,
    url: routerPath(route.path),
    exposeHeadRoute: route.answers !== 'stream' && route.replyType === undefined,
    bodyLimit: route.maxBytes ?? MAX_BODY_BYTES,
    onRequest(request, reply, next) {
      void identifyCaller(api, route, request)
        .catch((error: unknown) => failureOf(api.gateway.log, error, false))
        .then((caller) => {
          if (caller.status === 'refused') return refuseEarly(request, reply, caller);
          callers.set(request, caller.data);
          // A file is read whatever its content type, even one that Fastify would not take for a type.
          request.headers = { 'content-type': 'application/octet-stream' };
          return next();
        });
    },
    preHandler: route.readsBody ? [readDeclaredBody] : [],
    errorHandler(error, request, reply) {
      const limit = bodyLimitOf(route, callers.get(request)?.bearer);
      // Closing on a client that is still sending would hide the refusal, so the rest is read and dropped.
      reply.removeHeader('connection');
      request.raw.resume();
      const isTooLarge = error.code === 'FST_ERR_CTP_BODY_TOO_LARGE';
      void refuseEarly(
        request,
        reply,
        isTooLarge ? refuse('too_large', { limit }) : refuse('malformed_request', { reason: 'the body was cut short' }),
      );
    },
    handler(request, reply) {
      const caller = callers.get(request);
      if (!caller) throw new Error('a request came past its hook unchecked');
      void measured(route, request, reply, () => serveRoute(api, route, caller, request, reply));
    },
  });
}

/** Spans are named by the route's template, as its path holds a user id. */
function measured(
  route: Route,
  request: FastifyRequest,
  reply: FastifyReply,
  answer: () => Promise<void>,
): Promise<void> {
  const attributes = { 'http.request.method': route.method, 'http.route': route.path };
  const start = { kind: SpanKind.SERVER, parent: traceIn(request.raw.headers), attributes };
  return inSpan(`${route.method} ${route.path}`, start, async (span) => {
    await answer();
    metrics.httpTime(reply.elapsedTime / 1000, {
      method: route.method,
      route: route.path,
      status: `${reply.statusCode}`,
    });
    span.setAttribute('http.response.status_code', reply.statusCode);
    if (reply.statusCode >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
  });
}

/** Baggage is left behind: it would carry a caller's text into stored events. */
function traceIn({ traceparent, tracestate }: IncomingHttpHeaders): Trace {
  if (typeof traceparent !== 'string') return {};
  return typeof tracestate === 'string' ? { traceparent, tracestate } : { traceparent };
}
