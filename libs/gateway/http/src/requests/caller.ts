import { refuse } from '@fragua/contracts';
import { type Answer, done } from '@fragua/kernel';
import type { FastifyRequest } from 'fastify';
import { Bearer, shownSecret } from '../access/bearer';
import type { Api } from '../api';
import type { Params, Route } from '../route';
import { whyNotRead } from './body';
import { readParams, readReason } from './input';

/** Whose token a request has shown, and what its path names. */
export interface Caller {
  readonly bearer: Bearer;
  readonly params: Params;
}

/** The checks that need no body, so that none is read for a caller who has no right to send it. */
export async function identifyCaller(api: Api, route: Route, request: FastifyRequest): Promise<Answer<Caller>> {
  const secret = shownSecret(request.raw.headers);
  const bearer = secret === undefined ? undefined : await api.bearerOf(secret);
  if (!bearer) return refuse('unauthorized', {});
  const tooMany = bearer.isOperator ? undefined : await api.perToken.count(bearer.allowance);
  if (tooMany) return tooMany;

  const path = readParams(request);
  if (path.status === 'refused') return path;
  const params = path.data;
  const refusal =
    bearer.barredFrom(route.access, params.guild, params.user, route.right) ??
    whyNotRead(route, bearer, request.raw.headers);
  if (refusal) return refusal;
  const reason = readReason(request);
  return reason.status === 'refused'
    ? reason
    : done({ bearer: new Bearer(bearer.grant, bearer.secret, reason.data), params });
}
