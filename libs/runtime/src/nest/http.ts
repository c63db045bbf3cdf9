import { urlFor } from '@fragua/servers';
import type { DynamicModule, INestApplication, INestApplicationContext, LoggerService } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { Server } from 'node:http';
import { messageOf, StartError, systemCode } from '../failure';
import type { Lifetime } from '../lifetime';
import type { Log } from '../log';

/** Nest's own messages, as JSON lines. Its start-up chatter is for debugging only. */
export function nestLogger(log: Log): LoggerService {
  return {
    log: (message: unknown) => log.debug(messageOf(message)),
    warn: (message: unknown) => log.warn(messageOf(message)),
    error: (message: unknown) => log.error(messageOf(message)),
  };
}

/** Listens, and returns the URL at which the app is reached from this machine. */
export async function listen(app: INestApplication<Server>, host: string, port: number): Promise<string> {
  await app.init();
  try {
    // `app.listen` would log the failure itself, before it could be put into plain words.
    await new Promise<void>((listening, fail) => {
      app.getHttpAdapter().listen(port, host, (error?: unknown) => (error ? fail(error) : listening()));
    });
  } catch (error) {
    if (systemCode(error) === 'EADDRINUSE')
      throw new StartError(`port ${port} on ${host} is taken; choose another with --port or PORT.`);
    throw new StartError(`cannot listen on ${host}:${port}: ${messageOf(error)}.`);
  }
  const address = app.getHttpServer().address();
  return urlFor(host, typeof address === 'object' && address ? address.port : port);
}

/** Starts modules that serve no HTTP. They are closed with the lifetime. */
export async function openModules(root: DynamicModule, log: Log, lifetime: Lifetime): Promise<INestApplicationContext> {
  const modules = await NestFactory.createApplicationContext(root, { logger: nestLogger(log), abortOnError: false });
  lifetime.onEnd(() => modules.close());
  return modules;
}
