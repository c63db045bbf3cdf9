import 'reflect-metadata';
import { refuse } from '@fragua/contracts';
import { type Gateway, GATEWAY_SCHEMA } from '@fragua/gateway/core';
import { SECOND } from '@fragua/kernel';
import { type Lifetime, listen, nestLogger, storedSecret } from '@fragua/runtime';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { join } from 'node:path';
import { Api } from './api';
import type { HttpConfig, HttpOptions } from './config';
import { answerClientError, ProblemFilter } from './failures';
import { howToPlay } from './how-to-play';
import { HttpModule } from './http.module';
import { PageAddress } from './page-address';
import { sendRefusal } from './problem';
import { OPEN_ROUTES, serveReference } from './reference';
import { mountRoute, takeBodiesAsBytes } from './requests/mount';
import type { Route } from './route';
import { serveWebPage } from './web-page';

const REQUEST_TIMEOUT = 60 * SECOND;
/** Longer than any request waits for a service. */
const CLOSING_LIMIT = 10 * SECOND;

export interface Http {
  readonly url: string;
  /** The operator's. */
  readonly token: string;
  readonly howToPlay: string[];
}

/** @param webFolder the built page, which is beside the running bundle */
export async function serveHttp(
  gateway: Gateway,
  routes: readonly Route[],
  config: HttpConfig,
  lifetime: Lifetime,
  webFolder: string = join(__dirname, 'web'),
): Promise<Http> {
  const token = config.FRAGUA_API_TOKEN ?? (await storedSecret(gateway.database, GATEWAY_SCHEMA, 'operator'));
  const app = await createApp(gateway, { config, operatorToken: token });
  lifetime.onEnd(() => close(app));

  const problems = new ProblemFilter(gateway.log, [...routes, ...OPEN_ROUTES]);
  app.useGlobalFilters(problems);
  const server: FastifyInstance = app.getHttpAdapter().getInstance();
  takeBodiesAsBytes(server);
  server.addHook('onRequest', (_request, reply, next) => {
    reply.header('x-content-type-options', 'nosniff');
    next();
  });
  for (const route of routes) mountRoute(server, app.get(Api), route);
  serveReference(server, routes);

  serveWebPage(server, webFolder, (url) => problems.missing(url));

  const url = await listen(app, config.HOST, config.PORT);
  const publicUrl = config.PUBLIC_URL ?? url;
  gateway.get(PageAddress).url = publicUrl;
  return { url, token, howToPlay: howToPlay(url, publicUrl, token) };
}

function createApp(gateway: Gateway, options: HttpOptions): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    requestTimeout: REQUEST_TIMEOUT,
    // A request that arrives while the server closes is served, as the services stop later.
    return503OnClosing: false,
    // An id that is too long is then named as a fault, and not taken for an unknown route.
    routerOptions: { maxParamLength: 4096 },
    clientErrorHandler: answerClientError,
    frameworkErrors: (_error: Error, _request: unknown, reply: FastifyReply) =>
      void sendRefusal(reply, refuse('malformed_request', { reason: 'its URL is not valid' })),
    skipMiddie: true,
  });
  return NestFactory.create<NestFastifyApplication>(HttpModule.for(gateway, options), adapter, {
    logger: nestLogger(gateway.log),
    abortOnError: false,
    bodyParser: false,
  });
}

/** Requests under way are answered; a kept-alive connection is closed as soon as it falls idle. */
async function close(app: NestFastifyApplication): Promise<void> {
  const server = app.getHttpServer();
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const limit = setTimeout(() => server.closeAllConnections(), CLOSING_LIMIT);
  await app.close().finally(() => {
    clearInterval(idle);
    clearTimeout(limit);
  });
}
