export { startNats, startPostgres } from './start';
export { describeWithLocalServers, describeWithLocalServersAnd, describeWithServers } from './suites';
export type { TestPostgres, TestServer } from './test-server';
