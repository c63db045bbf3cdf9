import type { Bus, Clock, Database, Log } from '@fragua/runtime';

/** What a gateway is given to run on. It is also the token under which Nest provides them. */
export abstract class GatewayParts {
  abstract readonly database: Database;
  abstract readonly bus: Bus;
  abstract readonly log: Log;
  abstract readonly clock: Clock;
}
