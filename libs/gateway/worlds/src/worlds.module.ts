import { Module } from '@nestjs/common';
import { RunningForecasts } from './forecast';

@Module({ providers: [RunningForecasts] })
export class WorldsModule {}
