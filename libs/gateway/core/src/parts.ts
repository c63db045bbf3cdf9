import type { Bus, Clock, Database, Log } from '@fragua/runtime';
import type { Readable } from 'node:stream';

/** A store in a folder of this process. What cannot be done there is thrown as a `StartError` that says why. */
export interface EmbeddedStore {
  /** Whether writes are being refused. */
  isShortOfDisk(): boolean;
  /** What `fragua audit --json` prints. */
  audit(): Promise<unknown>;
  /** What `fragua backup` writes. */
  backup(): Promise<Readable>;
}

/** What a gateway is given to run on. It is also the token under which Nest provides them. */
export abstract class GatewayParts {
  abstract readonly database: Database;
  abstract readonly bus: Bus;
  abstract readonly log: Log;
  abstract readonly clock: Clock;
  abstract readonly embedded?: EmbeddedStore;
}
