import { refuse } from '@fragua/contracts';
import { RefusalBook } from '@fragua/gateway/chat';
import { Blocklist, isOutage, isPlayerId, stringsIn, unlessOutage } from '@fragua/gateway/core';
import { type Answer, canonicalJson, done, type Refusal } from '@fragua/kernel';
import { invalidInput, Outage } from '@fragua/runtime';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { createHash } from 'node:crypto';
import type { Bearer } from '../access/bearer';
import type { Api } from '../api';
import { canDefer, changesAnything, failureOf } from '../failures';
import { languageOf, problemIn, sendProblem, sendRefusal } from '../problem';
import { type Asked, type Deferred, hasCommandId, type Params, type Route } from '../route';
import type { Caller } from './caller';
import { deferred, isNoVerdict } from './deferral';
import type { CommandId } from './idempotency';
import { fault, readGiven, readQuery, readIdempotencyKey } from './input';
import { Shape } from './shape';

type Admitted = Asked & CommandId;

/** Answers a request whose caller has been let in, and whose body has been read. */
export async function serveRoute(
  api: Api,
  route: Route,
  caller: Caller,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  let acting: Admitted | undefined;
  try {
    const admitted = await admit(api, route, caller, request);
    if (admitted.status === 'refused') return void sendRefusal(reply, admitted);
    if (changesAnything(route)) await lookAhead(route, admitted.data);
    // A store that takes no writes leaves no doubt that nothing has changed.
    if (changesAnything(route) ? !api.gateway.embedded?.isShortOfDisk() : route.mayDefer) acting = admitted.data;
    await answer(route, admitted.data, reply);
  } catch (error) {
    const failure = failureOf(api.gateway.log, error, acting !== undefined);
    if (acting && isOutage(error) && canDefer(route)) await defer(route, acting, reply);
    else sendRefusal(reply, failure);
  }
}

async function admit(
  api: Api,
  route: Route,
  { bearer, params }: Caller,
  request: FastifyRequest,
): Promise<Answer<Admitted>> {
  const { headers } = request.raw;

  const given = readGiven(route, request, params, bearer);
  if (given.status === 'refused') return given;
  const parsed = route.input.safeParse(given.data);
  if (!parsed.success) return invalidInput(parsed.error);
  const query = readQuery(route, request);
  if (query.status === 'refused') return query;
  const user = await userOf(api, route, bearer, params, parsed.data);
  if (user.status === 'refused') return user;

  const asked = { api, bearer, params, guild: params.guild ?? '', user: user.data, given: given.data };
  const command = hasCommandId(route) ? await commandIdOf(route, request, asked) : done({ id: '', expires: 0 });
  if (command.status === 'refused') return command;
  const { id, expires } = command.data;
  return done({
    ...asked,
    input: parsed.data,
    query: query.data,
    language: languageOf(headers),
    lastEventId: headers['last-event-id']?.toString(),
    id,
    expires,
  });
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

/**
 * Reads what the route needs before it acts, which is then cached. A database that is away is met here, where it is
 * still certain that nothing has changed.
 */
async function lookAhead(route: Route, { api: { gateway }, guild, user, given }: Admitted): Promise<void> {
  // A line of chat may only read, so there it is left to the store to refuse.
  if (route.answers !== 'chat' && gateway.embedded?.isShortOfDisk()) throw new Outage('the disk is nearly full', false);
  if (!route.mayDefer) return void (await sql`select 1`.execute(gateway.database));
  await gateway.get(Blocklist).in(guild);
  await gateway.settings.of(guild);
  if (user !== '') await gateway.people.playerOf(guild, user);
  if (route.answers !== 'chat')
    await Shape.of(route.input).withPlayers(given, (named) => gateway.people.playerOf(guild, named));
}

async function answer(route: Route, asked: Admitted, reply: FastifyReply): Promise<unknown> {
  const { api, guild, language } = asked;
  const tried = await route.run(asked);
  const stillPending =
    hasCommandId(route) && isNoVerdict(route, tried) && (await unlessOutage(api.pending.find(guild, asked.id)));
  const result = stillPending ? deferred(route, asked.id, language) : tried;
  switch (result.status) {
    case 'streamed':
      return result.start(reply);
    case 'refused':
      return sendVerdict(route, asked, reply, result);
    case 'done':
      return sendJson(reply.code(route.answers === 'created' ? 201 : 200), result.data);
    case 'deferred':
      return sendDeferred(reply, guild, result);
    case 'pending':
      return defer(route, asked, reply, result.data);
  }
}

/** Without the database a refusal is worded with the usual prefix, and one that names a player cannot be worded. */
async function sendVerdict(route: Route, asked: Admitted, reply: FastifyReply, refusal: Refusal): Promise<unknown> {
  const problem = await unlessOutage(problemIn(asked.api.gateway, asked.guild, refusal, asked.language));
  if (problem) return void sendProblem(reply, problem);
  if (!stringsIn(refusal.details).some(isPlayerId))
    return void sendRefusal(reply, refusal, { book: asked.api.gateway.get(RefusalBook) });
  return isOutcomeRoute(route) ? defer(route, asked, reply) : void sendRefusal(reply, refuse('unavailable', {}));
}

/** Answers 202. It needs no database. */
async function defer(route: Route, asked: Admitted, reply: FastifyReply, data?: unknown): Promise<void> {
  const { api, bearer, guild, params, user, language } = asked;
  const given = route.outcome ? null : asked.given;
  if (isOutcomeRoute(route)) return sendDeferred(reply, guild, deferred(route, params.id ?? '', language));
  const command = hasCommandId(route) ? asked : api.keys.fresh();
  const kept = { token: bearer.grant.id, route: route.id, params, user: user || undefined, given };
  await api.pending.keep(guild, command, kept);
  sendDeferred(reply, guild, deferred(route, command.id, language, data));
}

function isOutcomeRoute({ method, mayDefer }: Route): boolean {
  return method === 'GET' && mayDefer === true;
}

function sendDeferred(reply: FastifyReply, guild: string, { id, body }: Deferred): void {
  sendJson(reply.code(202).header('location', `/v1/guilds/${guild}/requests/${id}`).header('retry-after', 1), body);
}

function sendJson(reply: FastifyReply, body: unknown): void {
  reply.type('application/json; charset=utf-8').header('cache-control', 'no-store').send(JSON.stringify(body));
}
