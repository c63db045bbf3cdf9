import { Controller, Get, Inject, ServiceUnavailableException } from '@nestjs/common';

/** The token of a `Readiness`. */
export const READINESS = Symbol('readiness');

export interface Readiness {
  /** Whether commands will be served. */
  isReady(): Promise<boolean>;
}

@Controller('health')
export class HealthController {
  constructor(@Inject(READINESS) private readonly readiness: Readiness) {}

  @Get('live')
  live(): { status: string } {
    return { status: 'live' };
  }

  @Get('ready')
  async ready(): Promise<{ status: string }> {
    if (!(await this.readiness.isReady()))
      throw new ServiceUnavailableException('Commands cannot be served right now.');
    return { status: 'ready' };
  }
}
