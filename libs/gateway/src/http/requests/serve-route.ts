import { refuse } from '@fragua/contracts';
import { type Answer, canonicalJson, done } from '@fragua/kernel';
import { inSpan, invalidInput, metrics, secondsSince, SpanKind, type Trace } from '@fragua/runtime';
import { SpanStatusCode } from '@opentelemetry/api';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import type { Bearer } from '../access/bearer';
import type { Api } from '../api';
import { failureOf } from '../failures';
import { languageOf, problemIn, sendProblem, sendRefusal } from '../problem';
import type { Asked, Deferred, Params, Route } from '../route';
import { deferred, isNoVerdict } from './deferral';
import type { CommandId } from './idempotency';
import { fault, readGiven, readIdempotencyKey, readParams } from './input';

const BEARER = /^Bearer +(\S+)$/i;

type Admitted = Asked & CommandId;

/** Spans are named by the route's template, as its path holds a user id. */
export function serveRoute(api: Api, route: Route, request: FastifyRequest, reply: FastifyReply): Promise<void> {
  const attributes = { 'http.request.method': route.method, 'http.route': route.path };
  const start = { kind: SpanKind.SERVER, parent: traceIn(request.raw.headers), attributes };
  return inSpan(`${route.method} ${route.path}`, start, async (span) => {
    const began = performance.now();
    let acting = false;
    try {
      const admitted = await admit(api, route, request);
      acting = route.method !== 'GET' || route.mayDefer === true;
      if (admitted.status === 'refused') sendRefusal(reply, admitted);
      else await answer(route, admitted.data, reply);
    } catch (error) {
      sendRefusal(reply, failureOf(api.gateway.log, error, acting));
    }
    metrics.httpTime(secondsSince(began), { method: route.method, route: route.path, status: `${reply.statusCode}` });
    span.setAttribute('http.response.status_code', reply.statusCode);
    if (reply.statusCode >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
  });
}

/** Baggage is left behind: it would carry a caller's text into stored events. */
function traceIn({ traceparent, tracestate }: IncomingHttpHeaders): Trace {
  if (typeof traceparent !== 'string') return {};
  return typeof tracestate === 'string' ? { traceparent, tracestate } : { traceparent };
}

/** The cheap checks come first: no body is read for a caller who has no right to send it. */
async function admit(api: Api, route: Route, request: FastifyRequest): Promise<Answer<Admitted>> {
  const { headers } = request.raw;
  const secret = BEARER.exec(headers.authorization ?? '')?.[1];
  const bearer = secret === undefined ? undefined : await api.tokens.bearerOf(secret);
  if (!bearer) return refuse('unauthorized', {});
  const tooMany = bearer.isOperator ? undefined : await api.perToken.count(bearer.allowance);
  if (tooMany) return tooMany;

  const path = readParams(request);
  if (path.status === 'refused') return path;
  const params = path.data;
  const barred = bearer.barredFrom(route.access, params.guild, params.user);
  if (barred) return barred;

  const given = await readGiven(route, request, params, bearer);
  if (given.status === 'refused') return given;
  const parsed = route.input.safeParse(given.data);
  if (!parsed.success) return invalidInput(parsed.error);
  const user = await userOf(api, route, bearer, params, parsed.data);
  if (user.status === 'refused') return user;

  const asked = { api, bearer, params, guild: params.guild ?? '', user: user.data, given: given.data };
  const command = route.method === 'POST' ? await commandIdOf(route, request, asked) : done({ id: '', expires: 0 });
  if (command.status === 'refused') return command;
  const { id, expires } = command.data;
  return done({ ...asked, input: parsed.data, language: languageOf(headers), id, expires });
}

/** Only acting as a player counts against their limit, so nobody can use up another's by reading about them. */
async function userOf(api: Api, route: Route, bearer: Bearer, params: Params, input: unknown): Promise<Answer<string>> {
  if (route.access !== 'play') return done(params.user ?? '');
  const user = params.user ?? route.userIn?.(input) ?? bearer.grant.user;
  if (user === null) return fault('user', "is required with the operator's token");
  const refusal =
    bearer.barredFrom('play', params.guild, user) ?? (await api.perPlayer.count(`${params.guild}/${user}`));
  return refusal ?? done(user);
}

async function commandIdOf(
  route: Route,
  request: FastifyRequest,
  { api, bearer, guild, user, given }: Pick<Asked, 'api' | 'bearer' | 'guild' | 'user' | 'given'>,
): Promise<Answer<CommandId>> {
  const key = readIdempotencyKey(request);
  if (key.status === 'refused') return key;
  if (key.data === undefined) return done(api.keys.fresh());
  const input = given instanceof Uint8Array ? createHash('sha256').update(given).digest('hex') : canonicalJson(given);
  const { gateway } = api;
  return api.keys.claim(gateway.hash(bearer.grant.id, guild, key.data), gateway.hash(route.id, user, input));
}

async function answer(route: Route, asked: Admitted, reply: FastifyReply): Promise<unknown> {
  const { api, guild, language } = asked;
  const tried = await route.run(asked);
  const stillPending =
    route.method === 'POST' && isNoVerdict(route, tried) && (await api.pending.find(guild, asked.id));
  const result = stillPending ? deferred(route, asked.id, language) : tried;
  switch (result.status) {
    case 'streamed':
      return result.start(reply);
    case 'refused':
      return void sendProblem(reply, await problemIn(api.gateway, guild, result, language));
    case 'done':
      return sendJson(reply.code(route.answers === 'created' ? 201 : 200), result.data);
    case 'deferred':
      return sendDeferred(reply, guild, result);
    case 'pending': {
      const { bearer, params, user, given, id } = asked;
      const kept = { token: bearer.grant.id, route: route.id, params, user: user || undefined, given };
      await api.pending.keep(guild, asked, kept);
      return sendDeferred(reply, guild, deferred(route, id, language, result.data));
    }
  }
}

function sendDeferred(reply: FastifyReply, guild: string, { id, body }: Deferred): void {
  sendJson(reply.code(202).header('location', `/v1/guilds/${guild}/requests/${id}`).header('retry-after', 1), body);
}

function sendJson(reply: FastifyReply, body: unknown): void {
  reply.type('application/json; charset=utf-8').header('cache-control', 'no-store').send(JSON.stringify(body));
}
