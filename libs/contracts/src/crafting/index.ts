export * from './content';
export * from './jobs';
export * from './mutating';
export * from './recipes';
