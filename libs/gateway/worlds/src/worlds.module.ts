import { WorkerPool } from '@fragua/workers';
import { Module } from '@nestjs/common';
import { RunningForecasts } from './forecast';

@Module({ providers: [RunningForecasts, { provide: WorkerPool, useFactory: () => new WorkerPool() }] })
export class WorldsModule {}
