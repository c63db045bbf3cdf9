export * from './dump';
export * from './test-bot';
export * from './test-clock';
export * from './test-game';
export * from './test-guild';
export * from './tour';
export * from './tour-world';
