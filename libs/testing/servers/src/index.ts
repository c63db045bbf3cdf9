export { startNats, startPostgres } from './start';
export { describeWithLocalServers, describeWithServers } from './suites';
export type { TestPostgres, TestServer } from './test-server';
