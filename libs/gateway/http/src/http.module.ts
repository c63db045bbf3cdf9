import { Gateway } from '@fragua/gateway/core';
import { HealthController, READINESS } from '@fragua/runtime';
import { type DynamicModule, Module } from '@nestjs/common';
import { Api } from './api';
import { HttpOptions } from './config';
import { MetricsController } from './metrics';
import { NoticeStreams } from './notice-streams';
import { IdempotencyKeys } from './requests/idempotency';
import { PendingRequests } from './requests/pending';

@Module({
  controllers: [HealthController, MetricsController],
  providers: [Api, IdempotencyKeys, PendingRequests, NoticeStreams],
})
export class HttpModule {
  static for(gateway: Gateway, options: HttpOptions): DynamicModule {
    return {
      module: HttpModule,
      providers: [
        { provide: HttpOptions, useValue: options },
        { provide: READINESS, useValue: { isReady: () => gateway.isReady() } },
        { provide: Gateway, useValue: gateway },
      ],
    };
  }
}
