import { Controller, Get, Header } from '@nestjs/common';
import { PROMETHEUS_TEXT, scrape } from '../telemetry/prometheus';

/** For a service, whose port is private. The gateway's asks for a token. */
@Controller('metrics')
export class MetricsController {
  @Get()
  @Header('content-type', PROMETHEUS_TEXT)
  read(): Promise<string> {
    return scrape();
  }
}
