export * from './config';
export * from './features';
export * from './gateway.module';
export * from './serve';
