import { combatService } from '@fragua/combat';
import { craftingService } from '@fragua/crafting';
import { economyService } from '@fragua/economy';
import { gatewayMigrations, openGateway } from '@fragua/gateway';
import { Gateway, GATEWAY_SCHEMA, type GatewayParts } from '@fragua/gateway/core';
import { inventoryService } from '@fragua/inventory';
import { type Service, type ServiceName, SERVICES } from '@fragua/kernel';
import { matchService } from '@fragua/match';
import { progressService } from '@fragua/progress';
import {
  type Layout,
  type Lifetime,
  type MemoryBus,
  refuseNewer,
  type RuntimeOptions,
  ServiceRuntime,
  SqlStore,
  storeMigrations,
} from '@fragua/runtime';

export * from './automatic-backups';
export * from './data-folder';
export * from './run-fragua';

/** A service that has no rules here does not compile. */
const RULES: Readonly<Record<ServiceName, Service>> = {
  economy: economyService,
  inventory: inventoryService,
  combat: combatService,
  crafting: craftingService,
  match: matchService,
  progress: progressService,
};

export const ALL_SERVICES: readonly Service[] = SERVICES.map((name) => RULES[name]);

export const LAYOUT: Layout = {
  ...Object.fromEntries(ALL_SERVICES.map(({ name }) => [name, storeMigrations(name)])),
  [GATEWAY_SCHEMA]: gatewayMigrations,
};

/** One heap holds the caches of all services. */
const SHARED_PROCESS = { cachedPlayerBytes: 12_000_000 };

export interface Embedded {
  readonly gateway: Gateway;
  readonly runtimes: readonly ServiceRuntime[];
}

/**
 * The services and the gateway in one process. Timers do not run until `startSweeping` is called on the runtimes,
 * which lets the gateway subscribe first to the notices that fell due while it was down.
 */
export async function startEmbedded(
  parts: GatewayParts & Pick<RuntimeOptions, 'hold'> & { readonly bus: MemoryBus },
  lifetime: Lifetime,
): Promise<Embedded> {
  const { database, bus, clock, log, hold } = parts;
  await refuseNewer(database, LAYOUT);
  const runtimes: ServiceRuntime[] = [];
  // Every service finishes its requests before any stops, as a held request may be waiting for another service.
  lifetime.onEnd(async () => {
    await Promise.all(runtimes.map((runtime) => runtime.drain()));
    await Promise.all(runtimes.map((runtime) => runtime.stop()));
  });
  for (const service of ALL_SERVICES) {
    const store = await SqlStore.open(database, service.name);
    const runtime = new ServiceRuntime({
      service,
      store,
      bus,
      clock,
      hold,
      limits: SHARED_PROCESS,
      log: log.child({ service: service.name }),
    });
    runtimes.push(runtime);
    await runtime.listen();
    bus.serve(service.name, (request) => runtime.handle(request));
  }
  return { gateway: await openGateway(parts, lifetime), runtimes };
}
