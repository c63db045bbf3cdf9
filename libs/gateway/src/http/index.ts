import 'reflect-metadata';
import { HealthController, type Lifetime, listen, nestLogger, READINESS, storedSecret } from '@fragua/runtime';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { GatewayConfig } from '../config';
import { Gateway } from '../gateway';
import { GATEWAY_SCHEMA } from '../migrations';
import { GameController } from './game-controller';

export interface Http {
  readonly url: string;
  readonly token: string;
  readonly howToPlay: string[];
}

export async function startHttp(gateway: Gateway, config: GatewayConfig, lifetime: Lifetime): Promise<Http> {
  const token = config.FRAGUA_API_TOKEN ?? (await storedSecret(gateway.database, GATEWAY_SCHEMA, 'operator'));

  @Module({
    controllers: [HealthController, GameController],
    providers: [
      { provide: Gateway, useValue: gateway },
      { provide: READINESS, useValue: { isReady: () => gateway.isReady() } },
    ],
  })
  class HttpModule {}

  const app = await NestFactory.create<NestFastifyApplication>(HttpModule, new FastifyAdapter(), {
    logger: nestLogger(gateway.log),
    abortOnError: false,
  });
  lifetime.onEnd(() => app.close());
  const url = await listen(app, config.HOST, config.PORT);
  return { url, token, howToPlay: [`API token: ${token}`] };
}
