import { refuse } from '@fragua/contracts';
import { isOutage } from '@fragua/gateway/core';
import type { Refusal } from '@fragua/kernel';
import { type Log, messageOf, systemCode } from '@fragua/runtime';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { PROBLEM_TYPE, problemOf, sendRefusal } from './problem';
import type { Route } from './route';

/** A file is only looked at, unless the route imports it. */
export function changesAnything({ method, takesFile, refusals = [] }: Route): boolean {
  return method !== 'GET' && (!takesFile || refusals.includes('import_incomplete'));
}

/** Whether a `Location` can finish the route's request. It cannot for an import, whose file is not kept. */
export function canDefer(route: Route): boolean {
  return route.mayDefer === true || route.outcome !== undefined || (route.tag === 'tokens' && changesAnything(route));
}

/** @param mayHaveActed whether a change may have been made, as `unavailable` promises that none was */
export function failureOf(log: Log, error: unknown, mayHaveActed: boolean): Refusal {
  if (isOutage(error)) log.warn({ reason: messageOf(error) }, 'a request met an outage');
  else log.error({ err: error }, 'a request failed');
  return refuse(isOutage(error) && !mayHaveActed ? 'unavailable' : 'internal_error', {});
}

/** Gives what Nest and Fastify refuse by themselves the form of every other problem. */
@Catch()
export class ProblemFilter implements ExceptionFilter {
  private readonly patterns: readonly { readonly method: string; readonly pattern: RegExp }[];

  constructor(
    private readonly log: Log,
    routes: readonly { readonly method: string; readonly path: string }[],
  ) {
    this.patterns = routes.map(({ method, path }) => ({
      method,
      pattern: new RegExp(`^${path.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/?]+')}(\\?|$)`),
    }));
  }

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    sendRefusal(reply, this.refusalOf(error, reply.request.url));
  }

  /** Why nothing answers a request for this URL. */
  missing(url: string): Refusal {
    const allowed = this.patterns.filter(({ pattern }) => pattern.test(url)).map(({ method }) => method);
    return allowed.length > 0 ? refuse('method_not_allowed', { allowed }) : refuse('not_found', {});
  }

  private refusalOf(error: unknown, url: string): Refusal {
    const status = error instanceof HttpException ? error.getStatus() : 500;
    if (status === 401) return refuse('unauthorized', {});
    if (status === 404) return this.missing(url);
    if (status === 503) return refuse('unavailable', {});
    return status < 500 ? refuse('malformed_request', { reason: messageOf(error) }) : failureOf(this.log, error, false);
  }
}

const CLIENT_FAULTS: Readonly<Record<string, string>> = {
  HPE_HEADER_OVERFLOW: 'its URL and headers are too long',
  ERR_HTTP_REQUEST_TIMEOUT: 'it took too long to arrive',
};

/** For bytes that never became a request, so that there is no reply object to answer with. */
export function answerClientError(error: Error, socket: Socket): void {
  if (!socket.writable || systemCode(error) === 'ECONNRESET') return void socket.destroy();
  const reason = CLIENT_FAULTS[systemCode(error) ?? ''] ?? 'it is not valid HTTP';
  const problem = problemOf(refuse('malformed_request', { reason }), 'en');
  const body = JSON.stringify(problem);
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}`,
    `Content-Type: ${PROBLEM_TYPE}`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
