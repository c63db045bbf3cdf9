import 'reflect-metadata';
import { refuse } from '@fragua/contracts';
import { SECOND } from '@fragua/kernel';
import { HealthController, type Lifetime, listen, nestLogger, READINESS, storedSecret } from '@fragua/runtime';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { join } from 'node:path';
import type { GatewayConfig } from '../config';
import type { Gateway } from '../gateway';
import { GATEWAY_SCHEMA } from '../migrations';
import { Api } from './api';
import { offerPanel } from './chat-commands';
import { answerClientError, ProblemFilter } from './failures';
import { howToPlay } from './how-to-play';
import { serveMetrics } from './metrics';
import { sendRefusal } from './problem';
import { OPEN_ROUTES, serveReference } from './reference';
import { serveRoute } from './requests/serve-route';
import { routerPath } from './route';
import { routeTable } from './routes';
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
export async function startHttp(
  gateway: Gateway,
  config: GatewayConfig,
  lifetime: Lifetime,
  webFolder: string = join(__dirname, 'web'),
): Promise<Http> {
  const token = config.FRAGUA_API_TOKEN ?? (await storedSecret(gateway.database, GATEWAY_SCHEMA, 'operator'));
  const api = new Api(gateway, routeTable(), config, token, lifetime);
  const app = await createApp(gateway);
  lifetime.onEnd(() => close(app, api));

  const problems = new ProblemFilter(gateway.log, [...api.routes, ...OPEN_ROUTES]);
  app.useGlobalFilters(problems);
  const server: FastifyInstance = app.getHttpAdapter().getInstance();
  leaveBodiesUnread(server);
  for (const route of api.routes) {
    server.route({
      method: route.method,
      url: routerPath(route.path),
      exposeHeadRoute: route.answers !== 'stream',
      handler: (request, reply) => void serveRoute(api, route, request, reply),
    });
  }
  serveReference(server, api.routes);
  serveMetrics(server, gateway, [token, config.FRAGUA_METRICS_TOKEN], lifetime);
  serveWebPage(server, webFolder, (url) => problems.missing(url));

  const url = await listen(app, config.HOST, config.PORT);
  const publicUrl = config.PUBLIC_URL ?? url;
  offerPanel(gateway, api.tokens, publicUrl);
  return { url, token, howToPlay: howToPlay(url, publicUrl, token) };
}

function createApp(gateway: Gateway): Promise<NestFastifyApplication> {
  @Module({
    controllers: [HealthController],
    providers: [{ provide: READINESS, useValue: { isReady: () => gateway.isReady() } }],
  })
  class HttpModule {}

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
  return NestFactory.create<NestFastifyApplication>(HttpModule, adapter, {
    logger: nestLogger(gateway.log),
    abortOnError: false,
    bodyParser: false,
  });
}

/** Each route reads its own body, after the token has been checked, and judges the content type itself. */
function leaveBodiesUnread(server: FastifyInstance): void {
  for (const method of server.supportedMethods)
    server.addHttpMethod(method, { hasBody: false, overrideExisting: true });
  server.addHook('onRequest', (_request, reply, done) => {
    reply.header('x-content-type-options', 'nosniff');
    done();
  });
}

/** Requests under way are answered; a kept-alive connection is closed as soon as it falls idle. */
async function close(app: NestFastifyApplication, api: Api): Promise<void> {
  await api.streams.close();
  const server = app.getHttpServer();
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const limit = setTimeout(() => server.closeAllConnections(), CLOSING_LIMIT);
  await app.close().finally(() => {
    clearInterval(idle);
    clearTimeout(limit);
  });
}
