export * from './content';
export * from './pursuits';
export * from './resets';
export * from './seasons';
export * from './titles';
export * from './topics';
