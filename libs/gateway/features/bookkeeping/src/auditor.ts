import { HOUR, SECOND } from '@fragua/kernel';
import { WorkerPool } from '@fragua/workers';
import { Injectable, Module } from '@nestjs/common';

/** An audit takes as long as the history is, so it has a thread apart from those that guilds share. */
@Injectable()
export class Auditor extends WorkerPool {
  constructor() {
    super({ threads: 1, seconds: (24 * HOUR) / SECOND, turns: 4, idleSeconds: 1 });
  }
}

@Module({ providers: [Auditor] })
export class BookkeepingModule {}
