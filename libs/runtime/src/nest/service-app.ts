import 'reflect-metadata';
import type { Service } from '@fragua/kernel';
import { Controller, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { MessagePattern, Payload } from '@nestjs/microservices';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { type Response, subjects } from '../bus/messages';
import { NatsBus } from '../bus/nats-bus';
import { type Config, configSchema, loadDotEnv, readConfig, required } from '../config';
import { openPostgres } from '../database/postgres';
import { type Lifetime, runProgram } from '../lifetime';
import { createLog, type Log } from '../log';
import { ServiceRuntime } from '../service/service-runtime';
import { SqlStore } from '../store/sql-store';
import { startTelemetry } from '../telemetry/sdk';
import { HealthController, READINESS } from './health';
import { listen, nestLogger } from './http';
import { MetricsController } from './metrics';
import { RequestServer } from './request-server';

/** The whole of a service's app. */
export function runService(service: Service): void {
  runProgram(async (lifetime) => {
    loadDotEnv();
    const config = readConfig(configSchema);
    await startTelemetry(service.name, lifetime);
    await startService(service, config, createLog(service.name, config.LOG_LEVEL), lifetime);
  });
}

/** A Nest microservice on NATS, with health routes and metrics over HTTP. Returns the URL of those. */
export async function startService(service: Service, config: Config, log: Log, lifetime: Lifetime): Promise<string> {
  const natsUrl = required(config, 'NATS_URL');
  const database = await openPostgres(required(config, 'DATABASE_URL'), log);
  lifetime.onEnd(() => database.destroy());
  const store = await SqlStore.open(database, service.name);
  const bus = await NatsBus.connect(natsUrl, service.name, log, config.NATS_CREDS);
  lifetime.onEnd(() => bus.close());
  if (config.NATS_EVENTS_MB !== undefined) await bus.limitEvents(config.NATS_EVENTS_MB);
  const runtime = new ServiceRuntime({ service, store, bus, log });
  const affinity = bus.affinityOf(service, (request) => runtime.handle(request));

  @Controller()
  class RequestController {
    @MessagePattern(subjects.requests(service.name))
    handle(@Payload() request: unknown): Promise<Response> {
      return affinity.handle(request);
    }
  }
  @Module({
    controllers: [RequestController, HealthController, MetricsController],
    providers: [{ provide: READINESS, useValue: { isReady: () => runtime.isReady() } }],
  })
  class ServiceModule {}

  const app = await NestFactory.create<NestFastifyApplication>(ServiceModule, new FastifyAdapter(), {
    logger: nestLogger(log),
    abortOnError: false,
  });
  const requests = new RequestServer(natsUrl, service.name, config.NATS_CREDS);
  app.connectMicroservice({ strategy: requests });
  lifetime.onEnd(() => app.close());
  lifetime.onEnd(() => runtime.stop());
  lifetime.onEnd(() => affinity.idle());
  lifetime.onEnd(() => Promise.all([requests.leave(), affinity.leave()]));

  await runtime.listen();
  await app.startAllMicroservices();
  affinity.join();
  const url = await listen(app, config.HOST, config.PORT);
  runtime.startSweeping();
  log.info({ url }, 'ready');
  return url;
}
