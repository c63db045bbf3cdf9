import { Gateway } from '@fragua/gateway/core';
import { metrics, PROMETHEUS_TEXT, sample, scrape } from '@fragua/runtime';
import {
  type CanActivate,
  Controller,
  type ExecutionContext,
  Get,
  Header,
  Inject,
  Injectable,
  type OnModuleDestroy,
  UnauthorizedException,
  UseGuards,
} from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { sql } from 'kysely';
import { timingSafeEqual } from 'node:crypto';
import { digest, shownSecret } from './access/bearer';
import { HttpOptions } from './config';

/** The gateway's port is public, so Prometheus must show its own token or the operator's. */
@Injectable()
class MetricsGuard implements CanActivate {
  private readonly known: readonly Buffer[];

  constructor(@Inject(HttpOptions) { config, operatorToken }: HttpOptions) {
    this.known = [operatorToken, config.FRAGUA_METRICS_TOKEN ?? operatorToken].map(digest);
  }

  canActivate(context: ExecutionContext): boolean {
    const shown = digest(shownSecret(context.switchToHttp().getRequest<FastifyRequest>().headers) ?? '');
    if (this.known.some((token) => timingSafeEqual(token, shown))) return true;
    throw new UnauthorizedException();
  }
}

@Controller('metrics')
@UseGuards(MetricsGuard)
export class MetricsController implements OnModuleDestroy {
  private readonly stopSampling: () => void;

  constructor(@Inject(Gateway) private readonly gateway: Gateway) {
    this.stopSampling = sample(async () => [metrics.ready(Number(await this.reachesItsOwn()), { service: 'gateway' })]);
  }

  @Get()
  @Header('content-type', PROMETHEUS_TEXT)
  @Header('cache-control', 'no-store')
  read(): Promise<string> {
    return scrape();
  }

  onModuleDestroy(): void {
    this.stopSampling();
  }

  /** The gateway's own state. `/health/ready` asks the services too, which report for themselves here. */
  private reachesItsOwn(): Promise<boolean> {
    const { database, bus } = this.gateway;
    return sql`select 1`.execute(database).then(
      () => bus.isConnected(),
      () => false,
    );
  }
}
