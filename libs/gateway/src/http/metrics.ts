import { refuse } from '@fragua/contracts';
import { type Lifetime, metrics, PROMETHEUS_TEXT, sample, scrape } from '@fragua/runtime';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { createHash, timingSafeEqual } from 'node:crypto';
import type { Gateway } from '../gateway';
import { sendRefusal } from './problem';

function digest(secret: string): Buffer {
  return createHash('sha256').update(secret).digest();
}

/** The gateway's own state. `/health/ready` asks the services too, which report for themselves here. */
async function reachesItsOwn({ database, bus }: Gateway): Promise<boolean> {
  return sql`select 1`.execute(database).then(
    () => bus.isConnected(),
    () => false,
  );
}

/** The gateway's port is public, so Prometheus must show one of these tokens. */
export function serveMetrics(
  server: FastifyInstance,
  gateway: Gateway,
  tokens: readonly (string | undefined)[],
  lifetime: Lifetime,
): void {
  const known = tokens.flatMap((token) => (token === undefined ? [] : [digest(token)]));
  lifetime.onEnd(sample(async () => [metrics.ready(Number(await reachesItsOwn(gateway)), { service: 'gateway' })]));
  server.get('/metrics', async (request, reply) => {
    const shown = digest(/^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '');
    if (!known.some((token) => timingSafeEqual(token, shown))) sendRefusal(reply, refuse('unauthorized', {}));
    else
      reply
        .type(PROMETHEUS_TEXT)
        .header('cache-control', 'no-store')
        .send(await scrape());
    return reply;
  });
}
