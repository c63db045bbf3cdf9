export { missingServers } from './binaries';
export type { LocalServer, LocalServerOptions } from './local-server';
export { lockFolder, type FileLock } from './lock-folder';
export { startLocalNats, type LocalNats, type LocalNatsOptions } from './nats';
export { freePort, requireFreePort } from './ports';
export { startLocalPostgres, type LocalPostgresOptions } from './postgres';
export { StartError, systemCode } from './start-error';
