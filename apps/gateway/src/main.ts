import { gatewayConfigSchema, openGateway, serve } from '@fragua/gateway';
import { fillDemoGuild } from '@fragua/gateway/worlds';
import {
  createLog,
  loadDotEnv,
  NatsBus,
  openPostgres,
  readConfig,
  required,
  runProgram,
  startTelemetry,
  systemClock,
} from '@fragua/runtime';

runProgram(async (lifetime) => {
  loadDotEnv();
  const config = readConfig(gatewayConfigSchema);
  const log = createLog('gateway', config.LOG_LEVEL);
  await startTelemetry('gateway', lifetime);
  const database = await openPostgres(required(config, 'DATABASE_URL'), log);
  lifetime.onEnd(() => database.destroy());
  const bus = await NatsBus.connect(required(config, 'NATS_URL'), 'gateway', log, config.NATS_CREDS);
  lifetime.onEnd(() => bus.close());
  const gateway = await openGateway({ database, bus, log, clock: systemClock }, lifetime);
  // For its warning of a service that an upgrade has added, where no orchestrator asks.
  await gateway.isReady();
  await fillDemoGuild(gateway);
  console.log(await serve(gateway, config, lifetime));
});
